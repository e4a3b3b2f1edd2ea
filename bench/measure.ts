export interface Row {
  readonly workload: string;
  readonly measured: string;
  readonly target: string;
  readonly met: boolean;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] as number;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median time of `work`, after as many runs again to warm it up. */
export function warmMilliseconds(work: () => unknown, runs: number): number {
  return median(Array.from({ length: runs * 2 }, () => millisecondsOf(work)).slice(runs));
}

const rounds = { warming: 5, timed: 9 };
const millisecondsOfTurn = 100;

/**
 * The median time of each of several jobs, which `deal` makes afresh for every call. They take short turns, so that a
 * change in the machine's load favors none.
 */
export function mediansInTurn<Job extends string>(deal: () => Record<Job, () => unknown>): Record<Job, number> {
  const jobs = (Object.keys(deal()) as Job[]).map((name) => ({ name, times: [] as number[] }));
  for (let round = -rounds.warming; round < rounds.timed; round++) {
    for (const { name, times } of jobs) {
      const end = performance.now() + millisecondsOfTurn;
      do {
        const taken = millisecondsOf(deal()[name]);
        if (round >= 0) times.push(taken);
      } while (performance.now() < end);
    }
  }
  return Object.fromEntries(jobs.map(({ name, times }) => [name, median(times)])) as Record<Job, number>;
}

export function ms(milliseconds: number): string {
  return `${Number(milliseconds.toPrecision(3))} ms`;
}
