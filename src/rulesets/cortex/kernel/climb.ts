import type { Arithmetic, Counts } from "../../../dice/arithmetic.js";
import type { Run } from "./faces.js";
import { gainsOf, type Hands } from "./merge.js";

/**
 * Finishes every hand with each of `runs`, walks it down its ladder, and counts it in the `wins` and `peaks` of the
 * steps that it takes. A tier is taken for the difficulties that it beats and no earlier tier does.
 */
export function climb<N>(
  math: Arithmetic<N>,
  hands: Hands<N>,
  runs: readonly Run<N>[],
  span: number,
  wins: readonly Counts<N>[] | undefined,
  peaks: readonly Counts<N>[],
): void {
  const { steps, totals } = hands;
  const width = steps.length;
  const endsTier = steps.map(({ tier }, i) => Number(wins !== undefined && tier !== steps[i + 1]?.tier));
  const gains = gainsOf(steps, runs);
  for (let hand = 0; hand < hands.ways.length; hand++) {
    for (let run = 0; run < runs.length; run++) {
      const ways = math.multiply(hands.ways[hand] as N, (runs[run] as Run<N>).ways);
      let from = 0;
      let best = 0;
      let taken = 0;
      for (let i = 0; i < width; i++) {
        const total = (totals[hand * width + i] as number) + (gains[run * width + i] as number);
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
  }
}
