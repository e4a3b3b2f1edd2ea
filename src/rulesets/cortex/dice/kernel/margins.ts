import { once } from "../../../../engine/basics/index.js";
import type { Layout } from "../../mechanics/assigning/assignments.js";
import { finalEffect } from "../../mechanics/effect.js";
import { pastD12 } from "../ranks.js";
import type { Counting, Unrolled } from "./goals.js";
import type { Hands } from "./hands.js";
import { Highest } from "./highest.js";
import { Leads } from "./leads.js";
import { Rivals } from "./rivals.js";
import { packing } from "./steps.js";
import { type Test, verdictAt } from "./test-goal.js";

const { drawsIn, layoutShift, tierEnd, totalMask } = packing;

/** The least margin for each verdict of a win, until the layout's effect can grow no more. */
function marginsFor({ primary }: Layout): number[] {
  const effectOf = (margin: number): number => finalEffect(primary, verdictAt(margin));
  const margins = [1];
  for (let margin = 2; effectOf(margin - 1) < pastD12; margin++) {
    if (effectOf(margin) > effectOf(margin - 1)) margins.push(margin);
  }
  return margins;
}

/** Counting the rolls that lose takes about as long as sifting this many steps. */
const stepsInCount = 18;

/**
 * Finishes the hands of a test with plot points, whose ladders are so long that hardly two hands are alike. Each tier in
 * turn joins the earlier ones, first lowered by its widest margin and then by less. The rolls that then stop being lost
 * are those that it wins by that margin. This asks only how high the highest of some totals comes, and most hands ask
 * the same.
 */
export class Margins<N> {
  private readonly highestFor = once(
    (unrolled: Unrolled<N>): Highest<N> =>
      new Highest(this.counting, this.leads, unrolled, unrolled.rest && this.highestFor(unrolled.rest)),
  );
  /** By layout, the margins that have to be told apart. */
  private readonly telling: number[][] = [];
  private readonly counting: Counting<N>;
  private readonly test: Test<N>;
  private readonly layouts: readonly Layout[];
  private readonly leads: Leads;
  private readonly rivals: Rivals;
  private readonly every: readonly number[];

  constructor(counting: Counting<N>, test: Test<N>, layouts: readonly Layout[]) {
    this.counting = counting;
    this.test = test;
    this.layouts = layouts;
    this.leads = new Leads(test.draws);
    this.rivals = new Rivals(this.leads);
    this.every = Array.from({ length: test.span - 1 }, (_, index) => index + 1);
  }

  finish({ rows: { cells, starts }, ways }: Hands<N>, unrolled: Unrolled<N>): void {
    const highest = this.highestFor(unrolled);
    for (let hand = 0; hand < ways.length; hand++) {
      this.follow(cells, starts[hand] as number, starts[hand + 1] as number, ways[hand] as N, highest);
    }
  }

  private follow(cells: readonly number[], start: number, end: number, ways: N, highest: Highest<N>): void {
    const { rivals, test } = this;
    const { math } = this.counting;
    const mark = cells[start] as number;
    rivals.length = 0;
    rivals.add(0, mark & totalMask);
    let open = this.losing(highest);
    for (let first = start + 1, last = first; first < end && !math.isZero(open); first = last) {
      last = tierEnd(cells, first, end);
      const margins = this.marginsOf(cells, first, last);
      const widest = this.widestOf(cells, first, last);
      for (let index = Math.min(widest, margins.length) - 1; index >= 0 && !math.isZero(open); index--) {
        const margin = margins[index] as number;
        if (margin > widest) continue;
        let isHigher = false;
        for (let at = first; at < last; at++) {
          const step = cells[at] as number;
          const layout = step >> layoutShift;
          if (rivals.add(drawsIn(step), (step & totalMask) - margin + 1)) isHigher = true;
          if (!isHigher || (at + 1 < last && (cells[at + 1] as number) >> layoutShift === layout)) continue;
          const left = this.losing(highest);
          test.endBy(layout, margin, math.multiply(ways, math.subtract(open, left)));
          open = left;
          isHigher = false;
        }
      }
    }
    test.endBy(mark >> layoutShift, 0, math.multiply(ways, open));
  }

  /** No step of a tier can win by more than this, where the earlier ones lose. */
  private widestOf(cells: readonly number[], first: number, last: number): number {
    let widest = 0;
    for (let at = first; at < last; at++) {
      const step = cells[at] as number;
      widest = Math.max(widest, this.rivals.slackOf(drawsIn(step), step & totalMask));
    }
    return widest;
  }

  /** Where a tier has several layouts, the exact totals choose among them. */
  private marginsOf(cells: readonly number[], first: number, last: number): readonly number[] {
    const layout = (cells[first] as number) >> layoutShift;
    for (let at = first + 1; at < last; at++) if ((cells[at] as number) >> layoutShift !== layout) return this.every;
    this.telling[layout] ??= marginsFor(this.layouts[layout - 1] as Layout);
    return this.telling[layout];
  }

  /**
   * The rolls, the difficulty's included, in which all the rivals lose. Past 2^53 this is rounded, but its terms are whole
   * counts that are added in one order, so a difference is never negative, and is 0 where no roll differs.
   */
  private losing(highest: Highest<N>): N {
    const { math, spend } = this.counting;
    spend(stepsInCount);
    const { difficulties } = this.test;
    const { shape, base, floor } = highest.spreadOf(this.rivals);
    const hardest = difficulties.length - 1;
    let rolls = math.zero;
    if (floor > hardest) return rolls;
    const upTo = highest.upTo(shape, hardest - base);
    for (let difficulty = Math.max(floor, 0); difficulty <= hardest; difficulty++) {
      rolls = math.add(rolls, math.multiply(difficulties[difficulty] as N, upTo[difficulty - base] as N));
    }
    return rolls;
  }
}
