import { copies, numberedDie, type Pool } from "../../../dice/index.js";

const d6 = numberedDie(6);

export const mostDice = 500;

/** Some dice, and the task number less skill that each must beat. */
export interface Throw {
  readonly dice: number;
  readonly threshold: number;
}

export function explodes(face: number): boolean {
  return face === 6;
}

export function succeeds(face: number, threshold: number): boolean {
  return explodes(face) || face > threshold;
}

export function poolOf({ dice, threshold }: Throw): Pool<number, number> {
  const add = (successes: number, face: number): number => successes + Number(succeeds(face, threshold));
  return { dice: copies(dice, d6), empty: 0, add, explodes };
}

/** How many of a die's faces fail, succeed and stop, or succeed and roll again. */
export interface FaceCounts {
  readonly sides: number;
  readonly misses: number;
  readonly hits: number;
  readonly again: number;
}

export function countFaces(threshold: number): FaceCounts {
  const sides = d6.faces.length;
  const again = d6.faces.filter(({ value }) => explodes(value)).length;
  const misses = d6.faces.filter(({ value }) => !succeeds(value, threshold)).length;
  return { sides, misses, hits: sides - misses - again, again };
}

export function nameFaces(threshold: number): string {
  const { misses, hits } = countFaces(threshold);
  if (misses === 0) return "every die succeeds";
  return hits === 0 ? "only sixes succeed" : `a die succeeds on ${misses + 1} or more`;
}

const steepStride = 5;

/** The successes that steep difficulty takes away. */
export function discardsAt(threshold: number): number {
  return Math.max(0, Math.ceil(threshold / steepStride) - 1);
}

/** In order of the successes that each needs, from 0. */
export const outcomes = ["failure", "partial", "complete", "critical"] as const;

export type Outcome = (typeof outcomes)[number];

export function outcomeOf(successes: number): Outcome {
  return outcomes[successes] ?? "critical";
}
