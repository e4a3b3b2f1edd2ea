/** The figures that Leyline and a peer must agree on. One that is left out is 0. */
export type Answer = Record<string, number>;

export function addTo(answer: Answer, figure: string, amount: number): void {
  answer[figure] = (answer[figure] ?? 0) + amount;
}

export function named(name: string, distribution: Readonly<Record<string, number>>): Answer {
  return Object.fromEntries(Object.entries(distribution).map(([value, chance]) => [`${name} ${value}`, chance]));
}

const tolerance = 1e-9;

export function checkAgreement(workload: string, ours: Answer, peers: Answer): void {
  for (const figure of Object.keys({ ...ours, ...peers })) {
    const [our, their] = [ours[figure] ?? 0, peers[figure] ?? 0];
    if (!(Math.abs(our - their) <= tolerance)) {
      throw new Error(`${workload}: Leyline gives ${our} for "${figure}", and the peer gives ${their}.`);
    }
  }
}
