import type { Named } from "../../../engine/basics/names.js";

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

/** Rows of a table that goes by points of success, from the lowest up. */
export type Bands = readonly { readonly from: number; readonly value: number }[];

export function inBand(bands: Bands, points: number): number {
  let found = 0;
  for (const { from, value } of bands) if (points >= from) found = value;
  return found;
}
