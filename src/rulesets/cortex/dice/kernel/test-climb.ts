import { hitchFace } from "../pool.js";
import { Climb } from "./climb.js";
import type { Glimpse } from "./glimpse.js";
import { packing } from "./steps.js";
import type { Test } from "./test-goal.js";

const { drawsIn, layoutShift, opensTier, totalMask } = packing;

/** A test takes each tier for the difficulties that it is the first to beat. */
export class TestClimb<N> extends Climb<N, Test<N>> {
  protected walkFrom(at: number, larger: Glimpse<N>, smaller: Glimpse<N>): void {
    const lost = this.goal.lost(this.mark);
    this.walk(at, larger, smaller, lost, lost, 0);
  }

  /** `best` is the highest total so far, from the step `taken`. While it is above `earlier`, its tier is still open. */
  private walk(
    at: number,
    larger: Glimpse<N>,
    smaller: Glimpse<N>,
    earlier: number,
    best: number,
    taken: number,
  ): void {
    const { math, goal: test, cells, end, ofLarger, ofSmaller } = this;
    this.walks++;
    for (;;) {
      const { most: mostOfLarger, seen: seenOfLarger } = larger;
      const { most: mostOfSmaller, seen: seenOfSmaller } = smaller;
      let unseen: "larger" | "smaller" | undefined;
      for (; at < end; at++) {
        const step = cells[at] as number;
        if (best > earlier && step & opensTier) break;
        const large = ofLarger[drawsIn(step)] as number;
        const small = ofSmaller[drawsIn(step)] as number;
        const most = (step & totalMask) + (mostOfLarger[large] as number) + (mostOfSmaller[small] as number);
        if (most <= best) continue;
        if (small > seenOfSmaller || large > seenOfLarger) {
          unseen = small > seenOfSmaller ? "smaller" : "larger";
          break;
        }
        best = most;
        taken = step;
      }
      if (unseen === "larger" && larger.dice === 1) {
        if (this.isKnown(at, larger, smaller, best)) {
          this.sweep(at, larger.most[1] as number, smaller, earlier, best, taken);
          return;
        }
        unseen = "smaller";
      }
      if (unseen === "smaller") {
        this.walk(at, larger, smaller.atCap ?? smaller.split(), earlier, best, taken);
        if (!smaller.belowCap) return;
        smaller = smaller.belowCap;
      } else if (unseen === "larger") {
        this.walk(at, larger.atCap ?? larger.split(), smaller, earlier, best, taken);
        if (!larger.belowCap) return;
        larger = larger.belowCap;
      } else {
        const ways = math.multiply(this.ways, math.multiply(larger.ways, smaller.ways));
        if (best > earlier && test.take(taken >> layoutShift, best, earlier, ways)) return;
        if (at === end) {
          test.miss(this.mark, best, ways);
          return;
        }
        earlier = best;
      }
    }
  }

  /** Whether enough is seen of the smaller dice for every step from `at` that may come to more than `best`. */
  private isKnown(at: number, larger: Glimpse<N>, smaller: Glimpse<N>, best: number): boolean {
    const { cells, ofLarger, ofSmaller } = this;
    for (; at < this.end; at++) {
      const step = cells[at] as number;
      const small = ofSmaller[drawsIn(step)] as number;
      if (small <= smaller.seen) continue;
      const large = ofLarger[drawsIn(step)] as number;
      if ((step & totalMask) + (larger.most[large] as number) + (smaller.most[small] as number) > best) return false;
    }
    return true;
  }

  /** Ends a walk in which one die is all that is unknown. Each tier is then taken for a run or two of its faces. */
  private sweep(at: number, sides: number, smaller: Glimpse<N>, earlier: number, best: number, taken: number): void {
    const { goal: test, cells, end, ofLarger, ofSmaller } = this;
    const ways = this.math.multiply(this.ways, smaller.ways);
    // `earlier` and `best` are of steps that leave the die out. These are of steps that take it, before its face.
    let earlierWith = -sides;
    while (at < end) {
      let bestWith = earlierWith;
      let takenWith = 0;
      let winsTies = 0;
      do {
        const step = cells[at++] as number;
        const total = (step & totalMask) + (smaller.most[ofSmaller[drawsIn(step)] as number] as number);
        const takesDie = ofLarger[drawsIn(step)] !== 0;
        if (total <= (takesDie ? bestWith : best)) continue;
        winsTies = takesDie ? 0 : 1;
        if (takesDie) {
          bestWith = total;
          takenWith = step;
        } else {
          best = total;
          taken = step;
        }
      } while (at < end && ((cells[at] as number) & opensTier) === 0);
      let tooLow = sides;
      if (bestWith > earlierWith) {
        tooLow = Math.min(sides, Math.max(hitchFace, earlier - bestWith, best - bestWith - winsTies));
        test.takeWithDie(takenWith >> layoutShift, bestWith, earlier, earlierWith, tooLow + 1, sides, ways);
      }
      if (best > earlier) {
        const highest = Math.min(tooLow, best - earlierWith - 1);
        test.takeWithoutDie(taken >> layoutShift, best, earlier, earlierWith, highest, ways);
      }
      earlier = best;
      earlierWith = bestWith;
    }
    test.missWithDie(this.mark, earlier, earlierWith, sides, ways);
  }
}
