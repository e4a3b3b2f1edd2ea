import type { Arithmetic } from "../../../../dice/index.js";
import { diceInTotal, hitchFace } from "../pool.js";
import { type Rank, sidesOf } from "../ranks.js";

/** Faces from the highest down, as running sums: `sums[n]` is the total of the best `n`. */
export interface Run<N> {
  readonly sums: readonly number[];
  readonly ways: N;
}

/** The ways to roll each set of best faces. A key holds a face in each hexadecimal digit, the lowest face last. */
type BestFaces<N> = Map<number, N>;

const bits = 4;
const digit = 2 ** bits - 1;

export function binomial(from: number, chosen: number): number {
  return chosen === 0 ? 1 : (binomial(from - 1, chosen - 1) * from) / chosen;
}

/** Puts `face` in its place among `kept` faces, and drops the lowest. */
export function keep(packed: number, face: number, kept: number): number {
  if (face <= (packed & digit)) return packed;
  if (kept === 1) return face;
  const higher = packed >> bits;
  return (keep(higher, face, kept - 1) << bits) | Math.min(face, higher & digit);
}

function addTo<N>(math: Arithmetic<N>, target: BestFaces<N>, key: number, ways: N): void {
  const known = target.get(key);
  target.set(key, known === undefined ? ways : math.add(known, ways));
}

/** `hitches` is 1 for a die that may be a hitch, and 0 for one that is known to be usable. */
function withDie<N>(math: Arithmetic<N>, sofar: BestFaces<N>, size: Rank, kept: number, hitches: 0 | 1): BestFaces<N> {
  const next: BestFaces<N> = new Map();
  const sides = sidesOf(size);
  sofar.forEach((ways, packed) => {
    // Faces up to the lowest one kept all leave the hand as it is.
    const idle = Math.max(hitchFace, Math.min(sides, packed & digit));
    const same = idle - hitchFace + hitches;
    if (same > 0) addTo(math, next, packed, math.multiply(ways, math.from(same)));
    for (let face = idle + 1; face <= sides; face++) addTo(math, next, keep(packed, face, kept), ways);
  });
  return next;
}

/** Adds some dice of one size. Entry `n` counts the rolls in which at least `n` of them are usable. */
function withDice<N>(math: Arithmetic<N>, sofar: BestFaces<N>, size: Rank, dice: number, kept: number): BestFaces<N>[] {
  if (dice === 0) return [sofar];
  const exactly = [sofar];
  while (exactly.length <= dice) exactly.push(withDie(math, exactly.at(-1) as BestFaces<N>, size, kept, 0));
  const atLeast: BestFaces<N>[] = [];
  for (let usable = dice; usable >= 0; usable--) {
    const merged: BestFaces<N> = new Map();
    atLeast[0]?.forEach((ways, packed) => {
      merged.set(packed, ways);
    });
    const orders = math.from(binomial(dice, usable));
    exactly[usable]?.forEach((ways, packed) => {
      addTo(math, merged, packed, math.multiply(ways, orders));
    });
    atLeast.unshift(merged);
  }
  return atLeast;
}

export function sumsOf(packed: number, kept: number): number[] {
  const sums = [0];
  for (let n = 0; n < kept; n++) sums.push((sums[n] as number) + ((packed >> (bits * (kept - 1 - n))) & digit));
  return sums;
}

function runsOf<N>(faces: BestFaces<N>, kept: number): Run<N>[] {
  const runs: Run<N>[] = [];
  faces.forEach((ways, packed) => {
    runs.push({ sums: sumsOf(packed, kept), ways });
  });
  return runs;
}

export function sumOf(packed: number): number {
  let total = 0;
  for (let left = packed; left > 0; left >>= bits) total += left & digit;
  return total;
}

export function withoutLowest(packed: number, faces: number): number {
  return packed >> (bits * faces);
}

export function countOf(pool: readonly Rank[], size: Rank): number {
  let dice = 0;
  for (const die of pool) dice += Number(die === size);
  return dice;
}

/** The ways to roll each total of a pool's best faces, from the lowest total up. */
export function bestTotalsOf<N>(math: Arithmetic<N>, pool: readonly Rank[]): [total: number, ways: N][] {
  let faces: BestFaces<N> = new Map([[0, math.one]]);
  for (const size of pool) faces = withDie(math, faces, size, diceInTotal, 1);
  const totals: [number, N][] = [];
  faces.forEach((ways, packed) => {
    const total = sumOf(packed);
    totals[total] = [total, math.add(totals[total]?.[1] ?? math.zero, ways)];
  });
  return totals.filter(Boolean);
}

/** Gives the best faces of the dice up to a size, in the rolls where at least so many of that size are usable. */
export function bestFacesOf<N>(
  math: Arithmetic<N>,
  pool: readonly Rank[],
  kept: number,
): (size: Rank, usable: number) => Run<N>[] {
  const folds: BestFaces<N>[][] = [[new Map([[0, math.one]])]];
  const upTo = (size: Rank): BestFaces<N>[] => {
    folds[size] ??= withDice(math, upTo(size - 1)[0] as BestFaces<N>, size, countOf(pool, size), kept);
    return folds[size];
  };
  const known = new Map<BestFaces<N>, Run<N>[]>();
  return (size, usable) => {
    const faces = upTo(size)[usable] as BestFaces<N>;
    const runs = known.get(faces) ?? runsOf(faces, kept);
    known.set(faces, runs);
    return runs;
  };
}
