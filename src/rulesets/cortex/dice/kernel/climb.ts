import type { Arithmetic } from "../../../../dice/index.js";
import { diceInTotal, hitchFace } from "../pool.js";
import type { Rank } from "../ranks.js";
import type { Glimpse } from "./glimpse.js";
import type { Counting, Goal } from "./goals.js";
import type { Hands } from "./hands.js";
import { packing } from "./steps.js";
import { Test } from "./test-goal.js";

const { drawsIn, hasLayout, layoutShift, opensTier, totalMask } = packing;

/** A walk takes about as long as sifting this many steps. */
const stepsInWalk = 3;

/** How a total stands to a hand's own best faces, or the size of which another face has to be seen to tell. */
type Standing = "reaches" | "short" | "larger" | "smaller";

function standingOf<N>(total: number, others: readonly number[], larger: Glimpse<N>, smaller: Glimpse<N>): Standing {
  let standing: Standing = "reaches";
  for (let large = 0; large <= diceInTotal && large < larger.most.length; large++) {
    for (let small = 0; large + small <= diceInTotal && small < smaller.most.length; small++) {
      const most = (larger.most[large] as number) + (smaller.most[small] as number);
      if (most + (others[diceInTotal - large - small] as number) <= total) continue;
      if (large <= larger.seen && small <= smaller.seen) return "short";
      standing = large > larger.seen ? "larger" : "smaller";
    }
  }
  return standing;
}

/**
 * Finishes hands that have up to two sizes of dice still to roll. Each walks down its steps, and looks at another face only
 * when a step cannot be judged without it. Most are decided by the best one or two, and the rest are never told apart.
 */
export class Climb<N> {
  /** By draws, how many dice they take of the larger size, and of the smaller. */
  private readonly ofLarger: number[] = [];
  private readonly ofSmaller: number[] = [];
  private readonly math: Arithmetic<N>;
  private readonly goal: Goal<N>;
  private readonly test: Test<N> | undefined;
  private readonly spend: (work: number) => void;
  private walks = 0;
  // The hand being walked.
  private cells: readonly number[] = [];
  private end = 0;
  private mark = 0;
  private ways: N;
  private bar: readonly number[] | undefined = undefined;

  constructor({ math, goal, spend }: Counting<N>, larger: Rank, smaller: Rank) {
    const { draws } = goal;
    this.math = math;
    this.goal = goal;
    this.test = goal instanceof Test ? goal : undefined;
    this.spend = spend;
    this.ways = math.zero;
    const large = draws.units[larger] as number;
    const small = draws.units[smaller] as number;
    for (let index = 0; index < draws.least.length; index++) {
      this.ofLarger.push((index / large) | 0);
      this.ofSmaller.push(((index % large) / small) | 0);
    }
  }

  finish({ cells, starts, ways }: Hands<N>, larger: Glimpse<N>, smaller: Glimpse<N>): void {
    this.cells = cells;
    for (let hand = 0; hand < ways.length; hand++) {
      const start = starts[hand] as number;
      this.end = starts[hand + 1] as number;
      this.mark = cells[start] as number;
      this.ways = ways[hand] as N;
      this.bar = this.goal.bar(this.mark);
      this.walks = 0;
      const lost = this.goal.lost(this.mark);
      this.walk(start + 1, larger, smaller, lost, lost, 0);
      this.spend(this.walks * stepsInWalk);
    }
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
    const { math, goal, test, cells, end, bar, ofLarger, ofSmaller } = this;
    this.walks++;
    for (;;) {
      const { most: mostOfLarger, seen: seenOfLarger } = larger;
      const { most: mostOfSmaller, seen: seenOfSmaller } = smaller;
      let standing: Standing | undefined;
      for (; at < end; at++) {
        const step = cells[at] as number;
        // Any one step that is passed over may end a piece.
        if (best > earlier && (step & opensTier || !hasLayout(step))) break;
        const large = ofLarger[drawsIn(step)] as number;
        const small = ofSmaller[drawsIn(step)] as number;
        const most = (step & totalMask) + (mostOfLarger[large] as number) + (mostOfSmaller[small] as number);
        if (most <= best) continue;
        if (small > seenOfSmaller || large > seenOfLarger) {
          standing = small > seenOfSmaller ? "smaller" : "larger";
          break;
        }
        best = most;
        taken = step;
      }
      standing ??= bar && at < end ? standingOf(best, bar, larger, smaller) : "reaches";
      if (standing === "larger" && test && larger.dice === 1) {
        if (this.isKnown(at, larger, smaller, best)) {
          this.sweep(test, at, larger.most[1] as number, smaller, earlier, best, taken);
          return;
        }
        standing = "smaller";
      }
      if (standing === "smaller") {
        this.walk(at, larger, smaller.atCap ?? smaller.split(), earlier, best, taken);
        if (!smaller.belowCap) return;
        smaller = smaller.belowCap;
      } else if (standing === "larger") {
        this.walk(at, larger.atCap ?? larger.split(), smaller, earlier, best, taken);
        if (!larger.belowCap) return;
        larger = larger.belowCap;
      } else {
        const ways = math.multiply(this.ways, math.multiply(larger.ways, smaller.ways));
        if (standing === "reaches" && best > earlier && goal.take(taken >> layoutShift, best, earlier, ways)) return;
        if (at === end) {
          goal.miss(this.mark, best, ways);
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
  private sweep(
    test: Test<N>,
    at: number,
    sides: number,
    smaller: Glimpse<N>,
    earlier: number,
    best: number,
    taken: number,
  ): void {
    const { cells, end, ofLarger, ofSmaller } = this;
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
