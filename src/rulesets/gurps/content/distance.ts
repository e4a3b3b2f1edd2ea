import { quote } from "../../../dice/typed.js";
import { reject } from "../../../engine/basics/errors.js";
import { type Modifier, modifier } from "../../../engine/facts/working.js";
import { castingRules } from "../reference/rules.js";

/** Lengths are kept in inches, in which every row of the table is whole. */
export const yard = 36;
export const farthest = 100_000;

const units: Readonly<Record<string, number>> = { y: yard, f: 12, i: 1 };
const decade = [2, 3, 4.5, 7, 10, 15];

/** The rows under 2 yards, from the smallest up. */
export const smallSizes = [6, 12, 18, 24, 36, 54];

export function rowAt(step: number): number {
  return (decade[step % decade.length] as number) * 10 ** Math.floor(step / decade.length) * yard;
}

function stepFor(inches: number): number {
  let step = 0;
  while (rowAt(step) < inches) step++;
  return step;
}

export function parseLength(typed: string): number {
  const [, digits, unit = "y"] =
    /^(\d*\.?\d+)\s*(y|yds?|yards?|ft|foot|feet|in|inch|inches)?$/.exec(typed.toLowerCase()) ?? [];
  const inches = Number(digits) * (units[unit.charAt(0)] ?? yard);
  if (inches > 0 && inches <= farthest * yard) return inches;
  return reject(`${quote(typed)} is not a size. Give up to ${farthest} yards, or feet or inches, as in 5, 2ft or 6in.`);
}

export function sizeModifier(inches: number): Modifier {
  const small = smallSizes.findIndex((row) => inches <= row);
  return modifier(castingRules.size, "size", small < 0 ? stepFor(inches) : small - smallSizes.length);
}

export function rangeModifier(range: number, speed: number): Modifier {
  return modifier(castingRules.range, speed > 0 ? "range and speed" : "range", -stepFor((range + speed) * yard));
}
