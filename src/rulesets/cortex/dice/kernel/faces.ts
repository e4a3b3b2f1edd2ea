import type { Arithmetic } from "../../../../dice/index.js";
import { hitchFace } from "../pool.js";
import { type Rank, sidesOf } from "../ranks.js";

/** Faces from the highest down, as running sums: `sums[n]` is the total of the best `n`. */
export interface Run<N> {
  readonly sums: readonly number[];
  readonly ways: N;
}

/** The ways to roll each set of best faces. A key holds a face in each hexadecimal digit, the lowest face last. */
export type BestFaces<N> = Map<number, N>;

const bits = 4;
const digit = 2 ** bits - 1;

function binomial(from: number, chosen: number): number {
  return chosen === 0 ? 1 : (binomial(from - 1, chosen - 1) * from) / chosen;
}

/** Puts `face` in its place among `kept` faces, and drops the lowest. */
function keep(packed: number, face: number, kept: number): number {
  if (face <= (packed & digit)) return packed;
  if (kept === 1) return face;
  const higher = packed >> bits;
  return (keep(higher, face, kept - 1) << bits) | Math.min(face, higher & digit);
}

function addTo<N>(math: Arithmetic<N>, target: BestFaces<N>, key: number, ways: N): void {
  const known = target.get(key);
  target.set(key, known === undefined ? ways : math.add(known, ways));
}

export function noFaces<N>(math: Arithmetic<N>): BestFaces<N> {
  return new Map([[0, math.one]]);
}

function withUsableDie<N>(math: Arithmetic<N>, sofar: BestFaces<N>, size: Rank, kept: number): BestFaces<N> {
  const next: BestFaces<N> = new Map();
  const sides = sidesOf(size);
  sofar.forEach((ways, packed) => {
    // Faces up to the lowest one kept all leave the hand as it is.
    const idle = Math.max(hitchFace, Math.min(sides, packed & digit));
    if (idle > hitchFace) addTo(math, next, packed, math.multiply(ways, math.from(idle - hitchFace)));
    for (let face = idle + 1; face <= sides; face++) addTo(math, next, keep(packed, face, kept), ways);
  });
  return next;
}

/** Adds some dice of one size. Entry `n` counts the rolls in which at least `n` of them are usable. */
export function withDice<N>(
  math: Arithmetic<N>,
  sofar: BestFaces<N>,
  size: Rank,
  dice: number,
  kept: number,
): BestFaces<N>[] {
  if (dice === 0) return [sofar];
  const exactly = [sofar];
  while (exactly.length <= dice) exactly.push(withUsableDie(math, exactly.at(-1) as BestFaces<N>, size, kept));
  const atLeast: BestFaces<N>[] = [];
  for (let usable = dice; usable >= 0; usable--) {
    const merged = new Map(atLeast[0]);
    const orders = math.from(binomial(dice, usable));
    exactly[usable]?.forEach((ways, packed) => {
      addTo(math, merged, packed, math.multiply(ways, orders));
    });
    atLeast.unshift(merged);
  }
  return atLeast;
}

/** In order of the best face, then of the next. */
export function runsOf<N>(faces: BestFaces<N>, kept: number): Run<N>[] {
  const runs: Run<N>[] = [];
  for (const packed of new Int32Array([...faces.keys()]).sort()) {
    const sums = [0];
    for (let n = 0; n < kept; n++) sums.push((sums[n] as number) + ((packed >> (bits * (kept - 1 - n))) & digit));
    runs.push({ sums, ways: faces.get(packed) as N });
  }
  return runs;
}

/** The best `kept` faces when exactly `usable` of some dice of one size are no hitch. */
export function exactRuns<N>(math: Arithmetic<N>, size: Rank, dice: number, usable: number, kept: number): Run<N>[] {
  let faces: BestFaces<N> = new Map([[0, math.from(binomial(dice, usable))]]);
  for (let die = 0; die < usable; die++) faces = withUsableDie(math, faces, size, kept);
  return runsOf(faces, kept);
}
