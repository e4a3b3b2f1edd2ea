import type { Arithmetic, Counts } from "../../../../dice/index.js";
import { hitchFace } from "../pool.js";
import { addTo, type Goal, rowOf, type Unrolled } from "./goals.js";
import { type Draws, packing } from "./steps.js";

const { drawsIn, hasLayout, isDecided, layoutShift, noLayout, opensTier, totalMask } = packing;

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

  /*
   * The next three count a run of a last die's faces, each of which has `ways` rolls. A total is given before that
   * face, and the earlier tiers come to the higher of `earlier` and of `earlierWith` plus the face.
   */

  takeWithDie(
    layout: number,
    total: number,
    earlier: number,
    earlierWith: number,
    from: number,
    to: number,
    ways: N,
  ): void {
    if (layout === noLayout) return;
    const { math, span } = this;
    const row = rowOf(math, this.wins, layout, span * span);
    for (let face = Math.min(to, this.beatsAll - 1 - earlierWith); face >= from; face--) {
      const at = (total + face) * span + Math.max(earlier, earlierWith + face);
      row[at] = math.add(row[at] as N, ways);
    }
  }

  takeWithoutDie(layout: number, total: number, earlier: number, earlierWith: number, to: number, ways: N): void {
    if (layout === noLayout) return;
    const row = rowOf(this.math, this.wins, layout, this.span * this.span);
    this.addRun(row, total * this.span, earlier, earlierWith, to, ways);
  }

  missWithDie(mark: number, best: number, bestWith: number, to: number, ways: N): void {
    if (!hasLayout(mark)) return;
    this.addRun(rowOf(this.math, this.losses, mark >> layoutShift, this.span), 0, best, bestWith, to, ways);
  }

  private addRun(row: Counts<N>, offset: number, best: number, bestWith: number, to: number, ways: N): void {
    const { math } = this;
    let face = Math.min(to, this.beatsAll - 1 - bestWith);
    for (; face > hitchFace && bestWith + face > best; face--) {
      row[offset + bestWith + face] = math.add(row[offset + bestWith + face] as N, ways);
    }
    if (face <= hitchFace) return;
    row[offset + best] = math.add(row[offset + best] as N, math.multiply(ways, math.from(face - hitchFace)));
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
