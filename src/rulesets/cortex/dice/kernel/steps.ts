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
export const totalMask = 63;
export const drawsShift = 6;
export const drawsMask = 2047;
export const opensTier = 1 << 17;
export const layoutShift = 18;

export function drawsIn(step: number): number {
  return (step >> drawsShift) & drawsMask;
}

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
