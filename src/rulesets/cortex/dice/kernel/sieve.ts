import type { Arithmetic } from "../../../../dice/index.js";
import { hitchFace } from "../pool.js";
import { type Rank, sidesOf } from "../ranks.js";
import type { Run } from "./faces.js";
import type { Counting, Goal, Unrolled } from "./goals.js";
import type { Hands } from "./hands.js";
import type { Ladder } from "./ladder.js";
import { type Draws, packing } from "./steps.js";

const { drawsIn, drawsMask, drawsShift, longestRow, opensTier, totalMask } = packing;

/** The steps on offer before the next faces are known, and how many of those faces each takes. */
const offered = new Int32Array(longestRow);
const taking = new Int32Array(longestRow);
/** The steps that are kept, and for each where its tier starts. One that is then outdone has no tier. */
const kept = new Int32Array(longestRow);
const tiers = new Int32Array(longestRow);
const outdone = -1;
/** By draws, the latest step kept that has them. */
const leaders = new Int32Array(drawsMask + 1);
const row = new Int32Array(longestRow);
const oneFace = [0, 0];

/** Rolls dice into hands, and keeps of each hand only the steps that it may still take. Most hands then merge. */
export class Sieve<N> {
  private readonly math: Arithmetic<N>;
  private readonly draws: Draws;
  private readonly goal: Goal<N>;
  private readonly spend: (work: number) => void;
  // Of the steps last kept: whether any took a face, and whether one is sure to win.
  private tookAny = false;
  private isSure = false;

  constructor({ math, goal, spend }: Counting<N>) {
    this.spend = spend;
    this.math = math;
    this.draws = goal.draws;
    this.goal = goal;
  }

  /** Starts a hand for each way that the dice from the floor down can fall. */
  start(ladder: Ladder, rest: readonly Run<N>[], orders: N, unrolled: Unrolled<N>, into: Hands<N>): void {
    const { steps, fromRest, fallback } = ladder;
    for (let i = 0; i < steps.length; i++) {
      offered[i] = steps[i] as number;
      taking[i] = fromRest[i] as number;
    }
    this.spend(steps.length * rest.length);
    for (const { sums, ways } of rest) {
      const mark = this.goal.firstMark(fallback, sums);
      const count = this.sift(steps.length, sums, this.goal.lost(mark), this.goal.won(mark, unrolled));
      this.settle(mark, count, this.math.multiply(ways, orders), unrolled, into);
    }
  }

  /** Rolls one usable die of a size, which leaves `others` of that size. */
  roll(hands: Hands<N>, size: Rank, others: number, unrolled: Unrolled<N>, into: Hands<N>): void {
    const { math, goal } = this;
    const {
      rows: { cells, starts },
      ways,
    } = hands;
    const { units } = this.draws;
    const unit = units[size] as number;
    const nextUnit = units[size + 1] as number;
    for (let hand = 0; hand < ways.length; hand++) {
      const before = cells[starts[hand] as number] as number;
      let length = 0;
      for (let i = (starts[hand] as number) + 1; i < (starts[hand + 1] as number); i++) {
        let step = cells[i] as number;
        const wanted = drawsIn(step) % nextUnit;
        if (wanted > 0) {
          offered[length] = step - (unit << drawsShift);
          taking[length++] = 1;
          step &= ~opensTier;
        }
        if (wanted <= others * unit) {
          offered[length] = step;
          taking[length++] = 0;
        }
      }
      this.spend(length * sidesOf(size));
      for (let face = sidesOf(size); face > hitchFace; face--) {
        oneFace[1] = face;
        const mark = goal.markAfter(before, face);
        const count = this.sift(length, oneFace, goal.lost(mark), goal.won(mark, unrolled));
        // A face that no step has a use for stands for all the lower ones too.
        const isIdle = !this.tookAny && mark === before;
        const more = isIdle ? math.multiply(ways[hand] as N, math.from(face - hitchFace)) : (ways[hand] as N);
        this.settle(mark, count, more, unrolled, into);
        if (isIdle) break;
      }
    }
  }

  /**
   * Keeps the steps that can come to more than `lost`, and more than an earlier tier is sure of, until one is sure of
   * `won`. Steps with equal draws gain alike from here on, so only their totals so far need be compared.
   */
  private sift(length: number, sums: readonly number[], lost: number, won: number): number {
    const { least, most } = this.draws;
    let count = 0;
    let tier = 0;
    let beaten = lost;
    let sure = lost;
    let took = 0;
    for (let i = 0; i < length; i++) {
      const step = (offered[i] as number) + (sums[taking[i] as number] as number);
      if (step & opensTier) {
        if (sure >= won && count > 0) break;
        beaten = sure;
        tier = count;
      }
      const total = step & totalMask;
      const draws = drawsIn(step);
      if (total + (most[draws] as number) <= beaten) continue;
      const leader = leaders[draws] as number;
      if (leader < count && drawsIn(kept[leader] as number) === draws) {
        if (total <= ((kept[leader] as number) & totalMask)) continue;
        if (leader >= tier) tiers[leader] = outdone;
      }
      leaders[draws] = count;
      kept[count] = step;
      tiers[count++] = tier;
      took |= taking[i] as number;
      sure = Math.max(sure, total + (least[draws] as number));
    }
    this.tookAny = took !== 0;
    this.isSure = sure >= won;
    return count;
  }

  private settle(mark: number, count: number, ways: N, unrolled: Unrolled<N>, into: Hands<N>): void {
    let end = 1;
    let last = outdone;
    for (let i = 0; i < count; i++) {
      const tier = tiers[i] as number;
      if (tier === outdone) continue;
      row[end++] = tier === last ? (kept[i] as number) & ~opensTier : (kept[i] as number) | opensTier;
      last = tier;
    }
    row[0] = mark;
    const start = this.goal.settle(row, end, this.isSure, ways, unrolled);
    if (start < end) into.add(row, start, end, ways);
  }
}
