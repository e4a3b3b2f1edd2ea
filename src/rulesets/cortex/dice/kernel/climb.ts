import type { Arithmetic } from "../../../../dice/index.js";
import { diceInTotal } from "../pool.js";
import type { Rank } from "../ranks.js";
import type { Glimpse } from "./glimpse.js";
import type { Counting, Goal } from "./goals.js";
import type { Hands } from "./hands.js";
import { drawsIn, hasLayout, layoutShift, opensTier, totalMask } from "./steps.js";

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
 * Finishes hands that have two sizes of dice still to roll. Each walks down its steps, and looks at another face only
 * when a step cannot be judged without it. Most are decided by the best one or two, and the rest are never told apart.
 */
export class Climb<N> {
  /** By draws, how many dice they take of the larger size, and of the smaller. */
  private readonly ofLarger: number[] = [];
  private readonly ofSmaller: number[] = [];
  private readonly math: Arithmetic<N>;
  private readonly goal: Goal<N>;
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
    const { math, goal, cells, end, bar, ofLarger, ofSmaller } = this;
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
}
