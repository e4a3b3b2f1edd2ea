import { hitchFace } from "../pool.js";
import { type Rank, sidesOf, sizes } from "../ranks.js";
import { countOf } from "./faces.js";

/*
 * A step is an assignment of a hand that is partly rolled. Millions are compared, so each is one small integer. From
 * its highest bits down, it holds:
 *
 * - the number of its layout;
 * - whether it opens a tier, within which only the total ranks steps against each other;
 * - its draws: how many dice of each size its total has yet to take;
 * - its total so far.
 */
const totalMask = 63;
const drawsShift = 6;
const drawsMask = 2047;
const opensTier = 1 << 17;
const layoutShift = 18;

/** Layouts are numbered from 1. A hand that is sure to win has none to fall back on. */
const noLayout = 0;

/** Up to five dice can be drawn from five sizes in 252 ways, and rolling a die splits a step in two at most. */
const longestRow = 512;

function hasLayout(step: number): boolean {
  return step >> layoutShift !== noLayout;
}

function drawsIn(step: number): number {
  return (step >> drawsShift) & drawsMask;
}

/** Where the tier of the step `at` ends, in a row that ends at `end`. */
function tierEnd(row: ArrayLike<number>, at: number, end: number): number {
  let next = at + 1;
  while (next < end && ((row[next] as number) & opensTier) === 0) next++;
  return next;
}

/** Whether a step is all that is left of its tier, and has no more dice to take. */
function isDecided(row: Int32Array, at: number, end: number): boolean {
  return drawsIn(row[at] as number) === 0 && (at + 1 === end || ((row[at + 1] as number) & opensTier) !== 0);
}

/** Unpack this at the top of a module. An imported name is looked up at each use, which slows the loops by a fifth. */
export const packing = {
  totalMask,
  drawsShift,
  drawsMask,
  opensTier,
  layoutShift,
  noLayout,
  longestRow,
  hasLayout,
  drawsIn,
  tierEnd,
  isDecided,
} as const;

/** How a pool's draws are written: a digit for each size, the largest first. */
export interface Draws {
  /** By size, what one die adds to the number. The entry after the last is the count of all draws. */
  readonly units: readonly number[];
  /** By draws, the least and the most that they can add to a total. */
  readonly least: readonly number[];
  readonly most: readonly number[];
}

/** A total holds at most `kept` dice. */
export function drawsOf(pool: readonly Rank[], kept: number): Draws {
  const units = [1, 1];
  const least = [0];
  const most = [0];
  for (const size of sizes) {
    const unit = least.length;
    for (let fewer = 0; fewer < unit * Math.min(kept, countOf(pool, size)); fewer++) {
      least.push((least[fewer] as number) + hitchFace + 1);
      most.push((most[fewer] as number) + sidesOf(size));
    }
    units.push(least.length);
  }
  return { units, least, most };
}
