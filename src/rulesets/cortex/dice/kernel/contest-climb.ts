import type { Arithmetic } from "../../../../dice/index.js";
import type { Contest } from "./contest-goal.js";
import type { Glimpse } from "./glimpse.js";
import type { Counting } from "./goals.js";
import type { Hands } from "./hands.js";
import { type Climbed, packing } from "./steps.js";

const { drawsIn, layoutShift, opensTier, totalMask } = packing;

/** A walk takes about as long as sifting this many steps. */
const stepsInWalk = 3;

const noStep = 0;

/**
 * Finishes a contest's hands that have up to two sizes of dice still to roll. Each walks down its steps, and looks at
 * another face only when it cannot otherwise tell whether a step reaches the bar.
 */
export class ContestClimb<N> {
  private readonly math: Arithmetic<N>;
  private readonly contest: Contest<N>;
  private readonly spend: (work: number) => void;
  private readonly climbed: Climbed;
  private walks = 0;
  // The hand being walked, and the best of the faces that it has rolled.
  private cells: readonly number[] = [];
  private end = 0;
  private ways: N;
  private bestOne = 0;
  private bestTwo = 0;

  constructor({ math, spend }: Counting<N>, contest: Contest<N>, climbed: Climbed) {
    this.math = math;
    this.contest = contest;
    this.spend = spend;
    this.climbed = climbed;
    this.ways = math.zero;
  }

  finish({ rows: { cells, starts }, ways }: Hands<N>, larger: Glimpse<N>, smaller: Glimpse<N>): void {
    this.cells = cells;
    for (let hand = 0; hand < ways.length; hand++) {
      const start = starts[hand] as number;
      const bar = this.contest.barOf(cells[start] as number);
      this.end = starts[hand + 1] as number;
      this.ways = ways[hand] as N;
      this.bestOne = bar[1] ?? 0;
      this.bestTwo = bar[2] ?? 0;
      this.walks = 0;
      this.walk(start + 1, larger, smaller, -1, noStep);
      this.spend(this.walks * stepsInWalk);
    }
  }

  /** The bar, given the best face and the best two of each size. */
  private barWith(large: number, twoLarge: number, small: number, twoSmall: number): number {
    return Math.max(twoLarge, twoSmall, large + small, Math.max(large, small) + this.bestOne, this.bestTwo);
  }

  /** `best` is the highest total so far of the tier that `at` is in, from the step `taken`. */
  private walk(at: number, larger: Glimpse<N>, smaller: Glimpse<N>, best: number, taken: number): void {
    const { math, cells, end } = this;
    const { ofLarger, ofSmaller } = this.climbed;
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
        this.contest.take(taken >> layoutShift, best, ways);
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
