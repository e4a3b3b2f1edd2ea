import type { Arithmetic, Counts } from "../../../../dice/index.js";
import { once } from "../../../../engine/basics/index.js";
import { sum } from "../../../../engine/facts/index.js";
import { splitsOf } from "../../mechanics/assigning/assignments.js";
import { diceInTotal } from "../pool.js";
import { type Rank, sidesOf } from "../ranks.js";
import { keep, sumOf, sumsOf, withoutLowest } from "./faces.js";
import { addTo, type Goal, type Unrolled } from "./goals.js";
import { Leads } from "./leads.js";
import { type Draws, packing } from "./steps.js";

const { drawsIn, isDecided, layoutShift, tierEnd, totalMask } = packing;

/** The mark of a hand that has one tier left, which must then reach the bar. */
const pastCaring = -1;

/** Some of the unrolled dice that may yet be among a hand's best faces. */
interface Share {
  readonly dice: number;
  /** By draws, the least by which they add more than these dice do. */
  readonly leads: readonly number[];
}

function sharesOf(dice: readonly Rank[], { units }: Draws, leads: Leads): Share[] {
  return Array.from({ length: diceInTotal + 1 }, (_, fewer) => splitsOf(dice, diceInTotal - fewer, (a, b) => a === b))
    .flat()
    .map(({ taken }) => ({
      dice: taken.length,
      leads: leads.of(sum(taken.map((size) => units[size] as number))).under,
    }));
}

/** Before a defender rolls, a hand takes the first tier that reaches its best faces. A mark holds those so far. */
export class Contest<N> implements Goal<N> {
  /** By layout, and then by total. */
  readonly picks: Counts<N>[] = [];
  readonly draws: Draws;
  private readonly math: Arithmetic<N>;
  private readonly span: number;
  private readonly sharesFor: (unrolled: Unrolled<N>) => readonly Share[];

  constructor(math: Arithmetic<N>, draws: Draws, span: number) {
    this.draws = draws;
    this.math = math;
    this.span = span;
    const leads = new Leads(draws);
    this.sharesFor = once(({ dice }) => sharesOf(dice, draws, leads));
  }

  firstMark(_: number, sums: readonly number[]): number {
    let mark = 0;
    for (let n = 1; n < sums.length; n++) mark = this.markAfter(mark, (sums[n] as number) - (sums[n - 1] as number));
    return mark;
  }

  markAfter(mark: number, face: number): number {
    return mark === pastCaring ? mark : keep(mark, face, diceInTotal);
  }

  lost(mark: number): number {
    return mark === pastCaring ? -1 : sumOf(mark) - 1;
  }

  won(mark: number, { dice }: Unrolled<N>): number {
    if (mark === pastCaring) return 0;
    let best = mark;
    for (let i = 0; i < dice.length && i < diceInTotal; i++) best = keep(best, sidesOf(dice[i] as Rank), diceInTotal);
    return sumOf(best);
  }

  /** The running sums of the best faces so far, if the hand still has to reach them. */
  barOf(mark: number): readonly number[] {
    return mark === pastCaring ? [] : sumsOf(mark, diceInTotal);
  }

  take(layout: number, total: number, ways: N): void {
    addTo(this.math, this.picks, layout, this.span, total, ways);
  }

  settle(row: Int32Array, end: number, _: boolean, ways: N, unrolled: Unrolled<N>): number {
    const first = tierEnd(row, 1, end);
    const needed = first === end ? end : this.neededOf(row, end, unrolled);
    if (needed === 2 && isDecided(row, 1, needed)) {
      const step = row[1] as number;
      this.take(step >> layoutShift, step & totalMask, this.math.multiply(ways, unrolled.ways));
      return end;
    }
    if (needed === first) row[0] = pastCaring;
    if (needed < end) row.copyWithin(end - needed, 0, needed);
    return end - needed;
  }

  /** Where a row may end: whichever dice turn out to show the best faces, a step before that reaches them. */
  private neededOf(row: Int32Array, end: number, unrolled: Unrolled<N>): number {
    let last = 1;
    for (const { dice, leads } of this.sharesFor(unrolled)) {
      const rolled = sumOf(withoutLowest(row[0] as number, dice));
      let at = 1;
      while (at < end && ((row[at] as number) & totalMask) + (leads[drawsIn(row[at] as number)] as number) < rolled)
        at++;
      if (at === end) return end;
      last = Math.max(last, at);
    }
    return tierEnd(row, last, end);
  }
}
