import type { Arithmetic, Counts } from "../../../../dice/index.js";
import type { Rank } from "../ranks.js";
import { type Draws, packing } from "./steps.js";

const { noLayout } = packing;

/** The usable dice that a hand has yet to roll. */
export interface Unrolled<N> {
  readonly ways: N;
  /** The largest first. */
  readonly dice: readonly Rank[];
  /** The same without the last. */
  readonly rest?: Unrolled<N>;
}

/** What a hand's total has to reach. Each hand carries a mark, which is all that the goal knows of it. */
export interface Goal<N> {
  readonly draws: Draws;
  /** `sums` are those of the best faces so far. */
  firstMark(fallback: number, sums: readonly number[]): number;
  markAfter(mark: number, face: number): number;
  /** A step that comes to no more than this is never taken. */
  lost(mark: number): number;
  /** After a step that comes to this, no later tier is taken. */
  won(mark: number, unrolled: Unrolled<N>): number;
  /** Counts what is decided in a hand's row. Returns where the row of the rest starts, or `end` if there is none. */
  settle(row: Int32Array, end: number, isSure: boolean, ways: N, unrolled: Unrolled<N>): number;
}

/** What each stage of a tally works with. */
export interface Counting<N> {
  readonly math: Arithmetic<N>;
  readonly goal: Goal<N>;
  /** Is told of the work done, in steps sifted, and may refuse more. */
  spend(work: number): void;
}

export function rowOf<N>(math: Arithmetic<N>, rows: Counts<N>[], layout: number, length: number): Counts<N> {
  // A typed array of this size takes several times as long to make.
  rows[layout] ??= new Array<N>(length).fill(math.zero);
  return rows[layout];
}

export function addTo<N>(
  math: Arithmetic<N>,
  rows: Counts<N>[],
  layout: number,
  length: number,
  at: number,
  ways: N,
): void {
  if (layout === noLayout) return;
  const counts = rowOf(math, rows, layout, length);
  counts[at] = math.add(counts[at] as N, ways);
}
