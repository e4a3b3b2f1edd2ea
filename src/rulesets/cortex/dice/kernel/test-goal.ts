import type { Arithmetic, Counts } from "../../../../dice/index.js";
import { addTo, type Goal, type Unrolled } from "./goals.js";
import { type Draws, drawsIn, hasLayout, isDecided, layoutShift, noLayout, opensTier, totalMask } from "./steps.js";

/**
 * A test, against all its difficulties at once. A tier is taken for those that it beats and no earlier tier does, so
 * a mark holds the best total of the tiers that are decided, under the layout to take if all of them lose.
 */
export class Test<N> implements Goal<N> {
  /** By layout, at `total * span + earlier`: rolls that offer it with that total, after a best total of `earlier`. */
  readonly wins: Counts<N>[] = [];
  /** By layout, and then by their highest total: rolls that fall back on it. */
  readonly losses: Counts<N>[] = [];
  readonly draws: Draws;
  private readonly math: Arithmetic<N>;
  private readonly span: number;
  private readonly beatsNone: number;
  private readonly beatsAll: number;

  constructor(math: Arithmetic<N>, draws: Draws, span: number, beatsNone: number, beatsAll: number) {
    this.draws = draws;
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

  settle(row: Int32Array, end: number, isSure: boolean, ways: N, unrolled: Unrolled<N>): number {
    const { least, most } = this.draws;
    const fallback = isSure ? noLayout : (row[0] as number) >> layoutShift;
    let best = (row[0] as number) & totalMask;
    // What the steps that a piece passes over are sure of goes in its mark, so that more pieces merge.
    let own = 1;
    for (; own < end && !hasLayout(row[own] as number); own++) {
      const step = row[own] as number;
      best = Math.max(best, (step & totalMask) + (least[drawsIn(step)] as number));
    }
    if (own === end && fallback === noLayout) return end;
    let at = own;
    for (let i = own - 1; i > 0; i--) {
      const step = row[i] as number;
      if ((step & totalMask) + (most[drawsIn(step)] as number) > best) row[--at] = step & ~opensTier;
    }
    if (at < own) row[at] = (row[at] as number) | opensTier;
    for (; at < end && isDecided(row, at, end); at++) {
      const total = (row[at] as number) & totalMask;
      this.take((row[at] as number) >> layoutShift, total, best, this.math.multiply(ways, unrolled.ways));
      best = total;
    }
    if (at === end) {
      if (!isSure) this.miss(row[0] as number, best, this.math.multiply(ways, unrolled.ways));
      return end;
    }
    row[at - 1] = (fallback << layoutShift) | best;
    return at - 1;
  }
}
