import { plainMinus, quote } from "../../../dice/typed.js";
import { reject } from "../../../engine/basics/errors.js";
import { lookUp } from "../../../engine/basics/names.js";
import { signed } from "../../../engine/facts/working.js";
import { type Level, levels } from "./levels.js";

/** A code such as [(F/2)+1]D. Without a level, the drain is as severe as the wound or toxin that is treated. */
export interface DrainCode {
  readonly adds: number;
  readonly level?: Level;
}

export function parseDrainCode(typed: string): DrainCode {
  const bare = plainMinus(typed).replace(/[\s()[\]]/g, "");
  const [, adds = "0", name = ""] = /^f(?:orce)?[/÷]2([+-]\d{1,2})?([a-z]+)$/i.exec(bare) ?? [];
  const level = lookUp<Level>(Object.values(levels), name);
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
