import { closestMatch } from "leven";

/** Typed faces or a typed choice that cannot be taken. */
export class AnswerError extends Error {}

/** A name without the case, spaces and punctuation that people vary. */
export function loosely(name: string): string {
  return name.toLowerCase().replace(/[\s_/'’()\p{Pd}]+/gu, "");
}

/** Writes the dashes that phones and word processors put for a minus sign as the plain one. */
export function plainMinus(text: string): string {
  return text.replace(/[\p{Pd}−]/gu, "-");
}

export function parseInteger(text: string): number | undefined {
  const digits = plainMinus(text.trim());
  // Adding 0 turns "-0" into 0.
  return /^[+-]?\d+$/.test(digits) ? Number(digits) + 0 : undefined;
}

/** Text cut to at most `length` characters, never through the middle of one. */
export function cutTo(length: number, text: string): string {
  return text.length <= length ? text : [...text.slice(0, 2 * length)].slice(0, length).join("");
}

/** A value as an error message repeats it: quoted unless it is a number, and never very long. */
export function quote(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean" || value === null) return String(value);
  if (typeof value !== "string") return Array.isArray(value) ? "a list" : `this ${typeof value}`;
  const start = cutTo(60, value);
  return JSON.stringify(start === value ? value : `${start}…`);
}

/** Says that there is no `typed`, with the likeliest of `names`. */
export function unknownWithGuess(what: string, typed: string, names: readonly string[]): string {
  const wanted = cutTo(60, loosely(typed));
  const spellings = names.map(loosely);
  const near =
    closestMatch(wanted, spellings, { maxDistance: Math.ceil(wanted.length / 3) + 1 }) ??
    (wanted.length >= 3 ? spellings.find((spelling) => spelling.includes(wanted)) : undefined);
  const guess = near === undefined ? "" : ` Did you mean ${quote(names[spellings.indexOf(near)])}?`;
  return `There is no ${what} ${quote(typed)}.${guess}`;
}

/** Says that `typed` is none of `names`, with the whole list, and the likeliest of those and `unlisted`. */
export function unknownName(
  what: string,
  typed: string,
  names: readonly string[],
  unlisted: readonly string[] = [],
): string {
  const allowed = names.length > 0 ? `Choose from: ${names.join(", ")}.` : "There are none here.";
  return `${unknownWithGuess(what, typed, [...names, ...unlisted])} ${allowed}`;
}
