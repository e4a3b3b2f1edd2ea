import { Climb } from "./climb.js";
import type { Contest } from "./contest-goal.js";
import type { Glimpse } from "./glimpse.js";
import { packing } from "./steps.js";

const { drawsIn, layoutShift, opensTier, totalMask } = packing;

const noStep = 0;

/** A contest takes the first tier that reaches the bar, which the unseen faces may yet raise. */
export class ContestClimb<N> extends Climb<N, Contest<N>> {
  // The best of the faces that the hand has rolled.
  private bestOne = 0;
  private bestTwo = 0;

  protected walkFrom(at: number, larger: Glimpse<N>, smaller: Glimpse<N>): void {
    const bar = this.goal.barOf(this.mark);
    this.bestOne = bar[1] ?? 0;
    this.bestTwo = bar[2] ?? 0;
    this.walk(at, larger, smaller, -1, noStep);
  }

  /** The bar, given the best face and the best two of each size. */
  private barWith(large: number, twoLarge: number, small: number, twoSmall: number): number {
    return Math.max(twoLarge, twoSmall, large + small, Math.max(large, small) + this.bestOne, this.bestTwo);
  }

  /** `best` is the highest total so far of the tier that `at` is in, from the step `taken`. */
  private walk(at: number, larger: Glimpse<N>, smaller: Glimpse<N>, best: number, taken: number): void {
    const { math, cells, end, ofLarger, ofSmaller } = this;
    for (;;) {
      this.walks++;
      const short = this.barWith(larger.seenOne, larger.seenTwo, smaller.seenOne, smaller.seenTwo) - 1;
      if (best <= short) {
        best = short;
        taken = noStep;
      }
      let unseen: "larger" | "smaller" | undefined;
      for (; at < end; at++) {
        const step = cells[at] as number;
        if (taken !== noStep && step & opensTier) break;
        const large = ofLarger[drawsIn(step)] as number;
        const small = ofSmaller[drawsIn(step)] as number;
        const most = (step & totalMask) + (larger.most[large] as number) + (smaller.most[small] as number);
        if (most <= best) continue;
        if (small > smaller.seen || large > larger.seen) {
          unseen = small > smaller.seen ? "smaller" : "larger";
          break;
        }
        best = most;
        taken = step;
      }
      // Some tier always reaches the bar, so a hand's last is sure to.
      if (!unseen && at < end) unseen = this.mayRaiseBar(best, larger, smaller);
      if (unseen === "smaller") {
        this.walk(at, larger, smaller.atCap ?? smaller.split(), best, taken);
        if (!smaller.belowCap) return;
        smaller = smaller.belowCap;
      } else if (unseen === "larger") {
        this.walk(at, larger.atCap ?? larger.split(), smaller, best, taken);
        if (!larger.belowCap) return;
        larger = larger.belowCap;
      } else {
        const ways = math.multiply(this.ways, math.multiply(larger.ways, smaller.ways));
        this.goal.take(taken >> layoutShift, best, ways);
        return;
      }
    }
  }

  /** A size of which an unseen face may put the bar above `total`. */
  private mayRaiseBar(total: number, larger: Glimpse<N>, smaller: Glimpse<N>): "larger" | "smaller" | undefined {
    const { mostOne, mostTwo } = larger;
    if (this.barWith(mostOne, mostTwo, smaller.mostOne, smaller.mostTwo) <= total) return undefined;
    const byBest = mostOne > larger.seenOne && mostOne + Math.max(this.bestOne, smaller.mostOne) > total;
    return byBest || (mostTwo > larger.seenTwo && mostTwo > total) ? "larger" : "smaller";
  }
}
