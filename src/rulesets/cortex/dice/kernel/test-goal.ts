import type { Arithmetic, Counts } from "../../../../dice/index.js";
import { testVerdict, type Verdict } from "../../mechanics/effect.js";
import { hitchFace } from "../pool.js";
import { addTo, type Goal, rowOf, type Unrolled } from "./goals.js";
import { type Draws, packing } from "./steps.js";

const { hasLayout, isDecided, layoutShift, noLayout, totalMask } = packing;

/** A test's verdict depends only on how far the total is above the difficulty. At 0 it is a failure. */
export function verdictAt(margin: number): Verdict {
  return testVerdict(margin, 0);
}

/**
 * A test, against all its difficulties at once. A tier is taken for those that it beats and no earlier tier does, so
 * a mark holds the best total of the tiers that are decided, under the layout to take if all of them lose.
 */
export class Test<N> implements Goal<N> {
  readonly draws: Draws;
  readonly span: number;
  /** The ways to roll each difficulty, up to the highest. One that no total beats stands for all those. */
  readonly difficulties: N[] = [];
  /** By layout, at `total * span + earlier`: rolls that offer it with that total, after a best total of `earlier`. */
  private readonly wins: Counts<N>[] = [];
  /** By layout, and then by their highest total: rolls that fall back on it. */
  private readonly losses: Counts<N>[] = [];
  /** By layout, and then by the margin of the win or else 0: rolls that are counted with those of the difficulty. */
  private readonly ended: Counts<N>[] = [];
  private readonly math: Arithmetic<N>;
  private readonly beatsNone: number;
  private readonly beatsAll: number;

  constructor(math: Arithmetic<N>, draws: Draws, span: number, rolls: readonly (readonly [number, N])[]) {
    const { difficulties } = this;
    for (const [difficulty, ways] of rolls) {
      const at = Math.min(difficulty, span - 1);
      while (difficulties.length <= at) difficulties.push(math.zero);
      difficulties[at] = math.add(difficulties[at] as N, ways);
    }
    this.draws = draws;
    this.math = math;
    this.span = span;
    this.beatsNone = difficulties.findIndex((ways) => !math.isZero(ways));
    this.beatsAll = difficulties.length;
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

  /** Counts the rolls in which a tier comes to `total`, after a best of `earlier`. Says whether that ends the hand. */
  take(layout: number, total: number, earlier: number, ways: N): boolean {
    addTo(this.math, this.wins, layout, this.span * this.span, total * this.span + earlier, ways);
    return total >= this.beatsAll;
  }

  /** Counts the rolls that come to no more than `best`. */
  miss(mark: number, best: number, ways: N): void {
    addTo(this.math, this.losses, mark >> layoutShift, this.span, best, ways);
  }

  /** Counts rolls whose difficulty is rolled too. A loss has a margin of 0. */
  endBy(layout: number, margin: number, ways: N): void {
    addTo(this.math, this.ended, layout, this.span, margin, ways);
  }

  /** Ends the test: rolls the difficulty against all that are counted without it, and gives every roll by layout and margin. */
  againstDifficulties(): readonly Counts<N>[] {
    const { math, span, difficulties, beatsNone, beatsAll } = this;
    this.wins.forEach((wins, layout) => {
      const margins = rowOf(math, this.ended, layout, span);
      for (let total = beatsNone + 1; total < span; total++) {
        let taking = math.zero;
        for (let difficulty = beatsNone; difficulty < total && difficulty < beatsAll; difficulty++) {
          taking = math.add(taking, wins[total * span + difficulty] as N);
          if (math.isZero(taking)) continue;
          const ways = math.multiply(taking, difficulties[difficulty] as N);
          margins[total - difficulty] = math.add(margins[total - difficulty] as N, ways);
        }
      }
    });
    this.losses.forEach((losses, layout) => {
      let losing = math.zero;
      for (let difficulty = beatsNone; difficulty < beatsAll; difficulty++) {
        losing = math.add(losing, losses[difficulty] as N);
        this.endBy(layout, 0, math.multiply(losing, difficulties[difficulty] as N));
      }
    });
    return this.ended;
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
    const { math, span } = this;
    const row = rowOf(math, this.wins, layout, span * span);
    for (let face = Math.min(to, this.beatsAll - 1 - earlierWith); face >= from; face--) {
      const at = (total + face) * span + Math.max(earlier, earlierWith + face);
      row[at] = math.add(row[at] as N, ways);
    }
  }

  takeWithoutDie(layout: number, total: number, earlier: number, earlierWith: number, to: number, ways: N): void {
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
    const fallback = isSure ? noLayout : (row[0] as number) >> layoutShift;
    let best = (row[0] as number) & totalMask;
    let at = 1;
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
