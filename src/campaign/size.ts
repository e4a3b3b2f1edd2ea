import { reject } from "../engine/basics/index.js";

/** In characters of JSON. Each is far above what play needs, and together they keep every entry within what an import reads. */
export const sizeLimits = {
  favorite: 2_000,
  command: 500_000,
  pack: 4_000_000,
  table: 8_000_000,
  entry: 15_000_000,
};

const deepest = 16;
const widest = 2_000;

export function inCharacters(limit: number): string {
  return `${limit.toLocaleString("en")} characters`;
}

/** Refuses data that is too long, wide or deep to store, without reading past the limit. `what` starts the sentence. */
export function checkSize(what: string, data: unknown, limit: number): void {
  let size = 0;
  const measure = (value: unknown, depth: number): void => {
    size += typeof value === "string" ? value.length + 3 : 2;
    if (size > limit) reject(`${what} is too large. The limit is ${inCharacters(limit)}.`);
    if (typeof value !== "object" || value === null) return;
    if (depth === deepest) reject(`${what} is nested more than ${deepest} deep.`);
    const keys = Array.isArray(value) ? [] : Object.keys(value);
    if ((Array.isArray(value) ? value : keys).length > widest)
      reject(`${what} has too many entries in one place. The limit is ${widest.toLocaleString("en")}.`);
    // An import skips that mark, and could then find one key twice.
    if (keys.some((key) => key.startsWith("\ufeff"))) reject(`${what} has a name that starts with a byte-order mark.`);
    for (const part of [...keys, ...Object.values(value)]) measure(part, depth + 1);
  };
  measure(data, 0);
}
