import { type Die, nameDice, numberedDie, type Pool, quote } from "../../../dice/index.js";
import { reject } from "../../../engine/basics/index.js";
import { sum } from "../../../engine/facts/index.js";
import { nameOf, type Rank, sidesOf, sizeNamed, sizes } from "./ranks.js";

const mostDice = 16;
export const hitchFace = 1;
/** Before plot points add more. */
export const diceInTotal = 2;

export interface Rolled {
  readonly size: Rank;
  readonly face: number;
}

/** A pool after its roll. The usable dice run from the largest size down, and within a size from the highest face. */
export interface Hand {
  readonly usable: readonly Rolled[];
  readonly hitches: number;
}

const dieOfSize: readonly Die<Rolled>[] = sizes.map((size) => {
  const { name, faces } = numberedDie(sidesOf(size));
  return { name, faces: faces.map(({ label, value }) => ({ label, value: { size, face: value } })) };
});

function dieOf(size: Rank): Die<Rolled> {
  return dieOfSize[size - 1] as Die<Rolled>;
}

export function poolOf(dice: readonly Rank[]): Pool<Rolled, Hand> {
  return {
    dice: dice.map(dieOf),
    empty: { usable: [], hitches: 0 },
    add: ({ usable, hitches }, rolled) =>
      rolled.face === hitchFace
        ? { usable, hitches: hitches + 1 }
        : { usable: [...usable, rolled].sort((a, b) => b.size - a.size || b.face - a.face), hitches },
  };
}

export function namePool(dice: readonly Rank[]): string {
  return nameDice(dice.map(dieOf));
}

export function highestFaces(dice: readonly Rolled[], howMany: number): number[] {
  return dice
    .map(({ face }) => face)
    .sort((a, b) => b - a)
    .slice(0, howMany);
}

export function checkPoolSize(dice: number, field?: string): void {
  if (dice < 1 || dice > mostDice) reject(`A pool of ${dice} dice is not allowed. Use 1 to ${mostDice}.`, field);
}

const sizeNames = sizes.map(nameOf).join(", ");

/** Reads dice such as "d10,2d8,d6", keeping their order. */
export function parsePool(typed: string): Rank[] {
  const terms = typed.toLowerCase().split(/[\s,;+]+/);
  const runs = terms.filter(Boolean).map((term) => {
    const [, copies, name = ""] = /^(\d{0,6})(d\d+)$/.exec(term) ?? [];
    const size = sizeNamed(name) ?? reject(`${quote(term)} is not a Cortex die. Use ${sizeNames}, as in "d10,2d8".`);
    return { size, copies: Number(copies || 1) };
  });
  checkPoolSize(sum(runs.map(({ copies }) => copies)));
  const pool: Rank[] = [];
  for (const { size, copies } of runs) for (let copy = 0; copy < copies; copy++) pool.push(size);
  return pool;
}
