import { plainMinus, quote } from "../../../dice/index.js";
import { lookUp, type Named, reject } from "../../../engine/basics/index.js";
import { signed } from "../../../engine/facts/index.js";

/** A level of damage or of drain. */
export interface Level extends Named {
  readonly name: string;
  readonly letter: string;
  readonly dice: 1 | 2 | 3;
  readonly adds: number;
  readonly drain: number;
}

export const levels = {
  L: { id: "light", name: "Light", letter: "L", aliases: ["l"], dice: 1, adds: -2, drain: 2 },
  M: { id: "moderate", name: "Moderate", letter: "M", aliases: ["m"], dice: 2, adds: -2, drain: 5 },
  S: { id: "serious", name: "Serious", letter: "S", aliases: ["s"], dice: 2, adds: 2, drain: 9 },
  D: { id: "deadly", name: "Deadly", letter: "D", aliases: ["d"], dice: 3, adds: 0, drain: 10 },
} as const satisfies Record<string, Level>;

export const allLevels: readonly Level[] = Object.values(levels);

/** Rows of a table that goes by points of success, from the lowest up. */
export type Bands = readonly { readonly from: number; readonly value: number }[];

export function inBand(bands: Bands, points: number): number {
  let found = 0;
  for (const { from, value } of bands) if (points >= from) found = value;
  return found;
}

/** A code such as [(F/2)+1]D. Without a level, the drain is as severe as the wound or toxin that is treated. */
export interface DrainCode {
  readonly adds: number;
  readonly level?: Level;
}

export function parseDrainCode(typed: string): DrainCode {
  const bare = plainMinus(typed).replace(/[\s()[\]]/g, "");
  const [, adds = "0", name = ""] = /^f(?:orce)?[/÷]2([+-]\d{1,2})?([a-z]+)$/i.exec(bare) ?? [];
  const level = lookUp(allLevels, name);
  if (!level) reject(`${quote(typed)} is not a drain code. Write it as (F/2)S or [(F/2)+1]D, ending in L, M, S or D.`);
  return { adds: Number(adds) + 0, level };
}

export function makeDrainCode({ adds, level }: DrainCode): string {
  return `${adds === 0 ? "(F/2)" : `[(F/2)${signed(adds)}]`}${level?.letter ?? ", by severity"}`;
}

export function halfForce(force: number): number {
  return Math.floor(force / 2);
}

export function modifiedForce({ adds }: DrainCode, force: number): number {
  return Math.max(0, halfForce(force) + adds);
}
