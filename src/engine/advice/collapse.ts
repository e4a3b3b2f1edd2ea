/** Where one cast can leave its caster, with the chance of each. No state is a collapse. States are plain JSON. */
export type Turns<State> = readonly (readonly [state: State | undefined, chance: number])[];

export function chanceToDrop(turns: Turns<unknown>): number {
  return turns.reduce((sum, [state, chance]) => sum + (state === undefined ? chance : 0), 0);
}

/** The casts from a state until the caster collapses, or comes back to a state that is still being solved. */
interface Journey {
  casts: number;
  collapses: number;
  readonly returns: Map<string, number>;
}

/**
 * Solves the Markov chain of a cast that is repeated until its caster collapses, by eliminating one state at a time.
 * `next` gives the turns of every cast but the first, and the returned function takes those of the first.
 */
export function collapseChain<State>(
  next: (state: State) => Turns<State>,
): (first: Turns<State>) => { readonly collapse: number; readonly castsUntilCollapse: number } {
  const met = new Map<string, Journey | undefined>();

  function continueFrom(key: string, chance: number, journey: Journey): void {
    const onward = met.get(key);
    if (!onward) {
      journey.returns.set(key, (journey.returns.get(key) ?? 0) + chance);
      return;
    }
    journey.casts += chance * onward.casts;
    journey.collapses += chance * onward.collapses;
    for (const [earlier, share] of onward.returns) continueFrom(earlier, chance * share, journey);
  }

  function journeyOf(turns: Turns<State>): Journey {
    const journey: Journey = { casts: 1, collapses: 0, returns: new Map() };
    for (const [state, chance] of turns.filter(([, chance]) => chance > 0)) {
      if (state === undefined) journey.collapses += chance;
      else continueFrom(solve(state), chance, journey);
    }
    return journey;
  }

  function solve(state: State): string {
    const key = JSON.stringify(state);
    if (met.has(key)) return key;
    met.set(key, undefined);
    const { casts, collapses, returns } = journeyOf(next(state));
    returns.delete(key);
    // Summing the ways out keeps the precision that 1 less the ways back would lose.
    const leaves = [...returns.values()].reduce((sum, share) => sum + share, collapses);
    for (const [earlier, share] of returns) returns.set(earlier, share / leaves);
    met.set(key, { casts: casts / leaves, collapses: leaves > 0 ? collapses / leaves : 1, returns });
    return key;
  }

  return (first) => ({
    collapse: chanceToDrop(first),
    castsUntilCollapse: journeyOf(first).casts,
  });
}

/** A mean number of casts or turns, to the two digits that anyone would say. */
export function roughCount(mean: number): string {
  if (!Number.isFinite(mean)) return "never";
  return mean > 1000 ? "over 1,000" : String(Number(mean.toPrecision(2)));
}
