import type { Arithmetic, Counts } from "../../../../dice/index.js";
import { diceInTotal } from "../pool.js";
import { keep, sumOf, sumsOf } from "./faces.js";
import { type Draws, drawsIn, layoutShift, opensTier, totalMask } from "./steps.js";

/** The usable dice that a hand has yet to roll. */
export interface Unrolled<N> {
  readonly ways: N;
  /** The highest faces that the largest of them can show, as many as make a total without a plot point. */
  readonly highest: readonly number[];
}

/** What a hand's total has to reach. Each hand carries a mark, which is all that the goal knows of it. */
export interface Goal<N> {
  /** `sums` are those of the best faces so far. */
  firstMark(fallback: number, sums: readonly number[]): number;
  markAfter(mark: number, face: number): number;
  /** A step that comes to no more than this is never taken. */
  lost(mark: number): number;
  /** After a step that comes to this, no later tier is taken. */
  won(mark: number, unrolled: Unrolled<N>): number;
  /** If a tier has to reach the hand's own best faces, the running sums of those so far. */
  bar(mark: number): readonly number[] | undefined;
  /** Counts the rolls in which a tier comes to `total`, after a best of `earlier`. Says whether that ends the hand. */
  take(layout: number, total: number, earlier: number, ways: N): boolean;
  /** Counts the rolls that come to no more than `best`. */
  miss(mark: number, best: number, ways: N): void;
  /** Counts what is decided in a hand's row. Returns where the row of the rest starts, or `end` if there is none. */
  settle(row: Int32Array, end: number, isSure: boolean, ways: N): number;
}

/** What each stage of a tally works with. */
export interface Counting<N> {
  readonly math: Arithmetic<N>;
  readonly goal: Goal<N>;
  readonly draws: Draws;
  /** Is told of the work done, in steps sifted, and may refuse more. */
  spend(work: number): void;
}

function addTo<N>(math: Arithmetic<N>, rows: Counts<N>[], layout: number, length: number, at: number, ways: N): void {
  rows[layout] ??= math.zeros(length);
  const counts = rows[layout];
  counts[at] = math.add(counts[at] as N, ways);
}

/** Whether a step is all that is left of its tier, and has no more dice to take. */
function isDecided(row: Int32Array, at: number, end: number): boolean {
  return drawsIn(row[at] as number) === 0 && (at + 1 === end || ((row[at + 1] as number) & opensTier) !== 0);
}

/**
 * A test, against all its difficulties at once. A tier is taken for those that it beats and no earlier tier does, so
 * a mark holds the best total of the tiers that are decided, under the layout to take if all of them lose.
 */
export class Test<N> implements Goal<N> {
  /** By layout, at `total * span + earlier`: rolls that offer it with that total, after a best total of `earlier`. */
  readonly wins: Counts<N>[] = [];
  /** By layout, and then by their highest total: rolls that fall back on it. */
  readonly losses: Counts<N>[] = [];
  private readonly math: Arithmetic<N>;
  private readonly span: number;
  private readonly beatsNone: number;
  private readonly beatsAll: number;

  constructor(math: Arithmetic<N>, span: number, beatsNone: number, beatsAll: number) {
    this.math = math;
    this.span = span;
    this.beatsNone = beatsNone;
    this.beatsAll = beatsAll;
  }

  firstMark(fallback: number): number {
    return (fallback << layoutShift) | this.beatsNone;
  }

  markAfter(mark: number): number {
    return mark;
  }

  lost(mark: number): number {
    return mark & totalMask;
  }

  won(): number {
    return this.beatsAll;
  }

  bar(): undefined {
    return undefined;
  }

  take(layout: number, total: number, earlier: number, ways: N): boolean {
    addTo(this.math, this.wins, layout, this.span * this.span, total * this.span + earlier, ways);
    return total >= this.beatsAll;
  }

  miss(mark: number, best: number, ways: N): void {
    addTo(this.math, this.losses, mark >> layoutShift, this.span, best, ways);
  }

  settle(row: Int32Array, end: number, isSure: boolean, ways: N): number {
    const fallback = isSure ? 0 : (row[0] as number) >> layoutShift;
    let best = (row[0] as number) & totalMask;
    let at = 1;
    for (; at < end && isDecided(row, at, end); at++) {
      const total = (row[at] as number) & totalMask;
      this.take((row[at] as number) >> layoutShift, total, best, ways);
      best = total;
    }
    if (at === end) {
      if (!isSure) this.miss(row[0] as number, best, ways);
      return end;
    }
    row[at - 1] = (fallback << layoutShift) | best;
    return at - 1;
  }
}

/** The mark of a hand that has one tier left, which must then reach the bar. */
const pastCaring = -1;

/** Before a defender rolls, a hand takes the first tier that reaches its best faces. A mark holds those so far. */
export class Contest<N> implements Goal<N> {
  /** By layout, and then by total. */
  readonly picks: Counts<N>[] = [];
  private readonly math: Arithmetic<N>;
  private readonly span: number;

  constructor(math: Arithmetic<N>, span: number) {
    this.math = math;
    this.span = span;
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

  won(mark: number, { highest }: Unrolled<N>): number {
    if (mark === pastCaring) return 0;
    let best = mark;
    for (const face of highest) best = keep(best, face, diceInTotal);
    return sumOf(best);
  }

  bar(mark: number): readonly number[] | undefined {
    return mark === pastCaring ? undefined : sumsOf(mark, diceInTotal);
  }

  take(layout: number, total: number, _: number, ways: N): boolean {
    addTo(this.math, this.picks, layout, this.span, total, ways);
    return true;
  }

  miss(): never {
    throw new Error("A contest's hand has no step that reaches its own best faces.");
  }

  settle(row: Int32Array, end: number, _: boolean, ways: N): number {
    if (end === 2 && isDecided(row, 1, end)) {
      this.take((row[1] as number) >> layoutShift, (row[1] as number) & totalMask, 0, ways);
      return end;
    }
    let second = 2;
    while (second < end && ((row[second] as number) & opensTier) === 0) second++;
    if (second === end) row[0] = pastCaring;
    return 0;
  }
}
