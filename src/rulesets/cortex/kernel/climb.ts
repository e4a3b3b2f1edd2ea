import type { Arithmetic, Counts } from "../../../dice/arithmetic.js";
import type { HandKind } from "./hands.js";
import type { Rung } from "./ladder.js";

/** Calls `visit` for each way that the large dice can fall, with what they add to each rung's total. */
function forEachLarge(
  { large }: HandKind<unknown>,
  rungs: readonly Rung[],
  visit: (totals: readonly number[], ways: number) => void,
): void {
  const zeros = (): number[] => rungs.map(() => 0);
  const levels = large.map(({ runs }, depth) => ({
    runs,
    drawn: rungs.map(({ fromLarge }) => fromLarge[depth] as number),
    totals: zeros(),
  }));
  const descend = (depth: number, above: readonly number[], ways: number): void => {
    const level = levels[depth];
    if (!level) {
      visit(above, ways);
      return;
    }
    const { runs, drawn, totals } = level;
    for (const { sums, ways: runWays } of runs) {
      for (let i = 0; i < totals.length; i++) totals[i] = (above[i] as number) + (sums[drawn[i] as number] as number);
      descend(depth + 1, totals, ways * runWays);
    }
  };
  descend(0, zeros(), 1);
}

/**
 * Walks every hand of a kind down its ladder, and counts it in the `wins` and `peaks` of the rungs that it takes. A
 * tier is taken for the difficulties that it beats and no earlier tier does.
 */
export function climb<N>(
  math: Arithmetic<N>,
  kind: HandKind<N>,
  rungs: readonly Rung[],
  span: number,
  wins: readonly Counts<N>[] | undefined,
  peaks: readonly Counts<N>[],
): void {
  const length = rungs.length;
  const endsTier = Uint8Array.from(rungs, ({ tier }, i) => Number(wins !== undefined && tier !== rungs[i + 1]?.tier));
  const rests = kind.rest.map(({ sums }) => rungs.map(({ fromRest }) => sums[fromRest] as number));
  const restWays = math.zeros(rests.length);
  for (const [r, { ways }] of kind.rest.entries()) restWays[r] = ways;

  forEachLarge(kind, rungs, (totals, largeWays) => {
    const scale = math.from(largeWays);
    for (let r = 0; r < rests.length; r++) {
      const added = rests[r] as number[];
      const ways = math.multiply(scale, restWays[r] as N);
      let from = 0;
      let best = 0;
      let taken = 0;
      for (let i = 0; i < length; i++) {
        const total = (totals[i] as number) + (added[i] as number);
        if (total > best) {
          best = total;
          taken = i;
        }
        if (best > from && endsTier[i] === 1) {
          const row = wins?.[taken] as Counts<N>;
          row[best * span + from] = math.add(row[best * span + from] as N, ways);
          from = best;
        }
      }
      const peak = peaks[taken] as Counts<N>;
      peak[best] = math.add(peak[best] as N, ways);
    }
  });
}
