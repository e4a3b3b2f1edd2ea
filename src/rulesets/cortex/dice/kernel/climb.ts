import type { Arithmetic, Counts } from "../../../../dice/index.js";
import type { Run } from "./faces.js";
import { barTier, gainsOf, type Hands } from "./merge.js";

/** What one step gains from a stretch of runs that have gained alike at every step so far. */
interface Stride<N> {
  readonly step: number;
  readonly gain: number;
  ways: N;
}

/** Runs with the same best faces share the top of their climb, so each is listed only from where it parts. */
function stridesOf<N>(math: Arithmetic<N>, { steps }: Hands<N>, runs: readonly Run<N>[]): Stride<N>[] {
  const gains = gainsOf(steps, runs);
  const strides: Stride<N>[] = [];
  const open: Stride<N>[] = [];
  for (const [run, { ways }] of runs.entries()) {
    let parted = false;
    for (let step = 0; step < steps.length; step++) {
      const gain = gains[run * steps.length + step] as number;
      const shared: Stride<N> | undefined = parted ? undefined : open[step];
      if (shared?.gain === gain) {
        shared.ways = math.add(shared.ways, ways);
      } else {
        parted = true;
        open[step] = { step, gain, ways };
        strides.push(open[step] as Stride<N>);
      }
    }
  }
  return strides;
}

/**
 * Finishes every hand with each of `runs`, walks it down its ladder, and counts it in the `wins` and `peaks` of the
 * steps that it takes. A tier is taken for the difficulties that it beats and no earlier tier does.
 */
export function climbTest<N>(
  math: Arithmetic<N>,
  hands: Hands<N>,
  runs: readonly Run<N>[],
  span: number,
  wins: readonly Counts<N>[],
  peaks: readonly Counts<N>[],
): void {
  const { steps, totals } = hands;
  const width = steps.length;
  const endsTier = steps.map(({ tier }, i) => Number(tier !== steps[i + 1]?.tier));
  const strides = stridesOf(math, hands, runs);
  // On reaching each step: the best total so far, the step that gave it, and the best total of the earlier tiers.
  const onArrival = (): number[] => new Array<number>(width + 1).fill(0);
  const [bests, takens, froms] = [onArrival(), onArrival(), onArrival()];
  for (let hand = 0; hand < hands.ways.length; hand++) {
    const handWays = hands.ways[hand] as N;
    for (let i = 0; i < strides.length; i++) {
      const { step, gain, ways } = strides[i] as Stride<N>;
      const total = (totals[hand * width + step] as number) + gain;
      let best = bests[step] as number;
      let taken = takens[step] as number;
      let from = froms[step] as number;
      if (total > best) {
        best = total;
        taken = step;
      }
      if (best > from && endsTier[step] === 1) {
        const row = wins[taken] as Counts<N>;
        row[best * span + from] = math.add(row[best * span + from] as N, math.multiply(handWays, ways));
        from = best;
      }
      if (step + 1 === width) {
        const peak = peaks[taken] as Counts<N>;
        peak[best] = math.add(peak[best] as N, math.multiply(handWays, ways));
      } else {
        bests[step + 1] = best;
        takens[step + 1] = taken;
        froms[step + 1] = from;
      }
    }
  }
}

/** The same against a defender, where a hand takes the highest total of the first tier that reaches the bar. */
export function climbContest<N>(
  math: Arithmetic<N>,
  hands: Hands<N>,
  runs: readonly Run<N>[],
  peaks: readonly Counts<N>[],
): void {
  const { steps, totals } = hands;
  const width = steps.length;
  const tiers = steps.map(({ tier }) => tier);
  const strides = stridesOf(math, hands, runs);
  // On reaching each step: the step taken so far, and its total. Until one is taken, that total is the bar.
  const none = -1;
  const [takens, bests] = [new Array<number>(width + 1).fill(none), new Array<number>(width + 1).fill(0)];
  for (let hand = 0; hand < hands.ways.length; hand++) {
    const handWays = hands.ways[hand] as N;
    for (let i = 0; i < strides.length; i++) {
      const { step, gain, ways } = strides[i] as Stride<N>;
      const total = (totals[hand * width + step] as number) + gain;
      let best = bests[step] as number;
      let taken = takens[step] as number;
      if (taken === none ? total >= best : total > best && tiers[step] === tiers[taken]) {
        best = total;
        if (tiers[step] !== barTier) taken = step;
      }
      if (step + 1 === width) {
        const peak = peaks[taken] as Counts<N>;
        peak[best] = math.add(peak[best] as N, math.multiply(handWays, ways));
      } else {
        bests[step + 1] = best;
        takens[step + 1] = taken;
      }
    }
  }
}
