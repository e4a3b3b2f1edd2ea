import Fraction from "fraction.js";
import { plainMinus, quote, unknownName } from "../../../dice/index.js";
import { day, hour, lookUp, minute, month, reject, week, year } from "../../../engine/basics/index.js";
import { distances, durations, type Row } from "../content/scales.js";

/** A typed range, area or duration, with the row that covers it. */
export interface Extent {
  readonly row: Row;
  /** What was typed, if it fell between rows. */
  readonly roundedFrom?: string;
}

/** Its size is in the scale's own unit, and text keeps a decimal exact. Each spelling also takes a plural "s". */
type Unit = readonly [size: number | string, ...spellings: string[]];

interface Notation {
  readonly what: string;
  readonly rows: readonly Row[];
  readonly units: readonly Unit[];
  /** Units that could mean two things, and those things. */
  readonly ambiguous: ReadonlyMap<string, string>;
  readonly allowed: string;
}

const distance: Notation = {
  what: "distance",
  rows: distances,
  units: [
    ["0.01", "cm", "centimeter", "centimetre"],
    [1, "m", "mtr", "meter", "metre"],
    [1000, "km", "kilometer", "kilometre"],
    ["0.3048", "ft", "foot", "feet"],
    ["0.9144", "yd", "yard"],
    ["1609.344", "mi", "mile"],
  ],
  ambiguous: new Map(),
  allowed: 'Use touch, a distance in m, km, ft, yd or mi such as "10 m", or a name from regional to intergalactic.',
};

const duration: Notation = {
  what: "duration",
  rows: durations,
  units: [
    [1, "t", "turn", "round", "action", "s", "sec", "second"],
    [minute, "min", "minute"],
    [hour, "h", "hr", "hour"],
    [day, "d", "day"],
    [week, "w", "wk", "week"],
    [month, "mo", "mon", "mth", "month"],
    [year, "y", "yr", "year"],
  ],
  ambiguous: new Map([["m", 'minutes or months. Write "min" or "mo"']]),
  allowed: 'Use instant, permanent, or turns, minutes, hours, days, weeks, months or years, such as "10 min".',
};

function decimal(digits: string): Fraction {
  const [whole, part = ""] = digits.split(".");
  return new Fraction(BigInt(`${whole}${part}`)).div(10n ** BigInt(part.length));
}

/** A point is always a decimal one. A comma groups thousands before exactly three digits, and is decimal otherwise. */
function parseNumber(digits: string): Fraction | undefined {
  if (/^[1-9]\d{0,2}([, '_])\d{3}(\1\d{3})*(\.\d+)?$/.test(digits)) return decimal(digits.replace(/[, '_]/g, ""));
  if (/^(\d*[.,])?\d+$/.test(digits)) return decimal(digits.replace(",", "."));
  const [, top, bottom] = /^(\d+)\/([1-9]\d*)$/.exec(digits) ?? [];
  return top && bottom ? decimal(top).div(decimal(bottom)) : undefined;
}

function tidy(typed: string): string {
  return plainMinus(typed.toLowerCase())
    .replace(/\s+/g, " ")
    .replace(/^half an? /, "1/2 ")
    .replace(/^(an?|one) /, "1 ")
    .replace(/ radius$/, "");
}

/** Adds up terms such as "1 hour 30 min" in exact fractions, so that a value on a row is never rounded past it. */
function parseSize(typed: string, { units, ambiguous, allowed }: Notation): Fraction {
  const refuse = (problem: string): never => reject(`${quote(typed)} ${problem}. ${allowed}`);
  const tidied = tidy(typed);
  if (/^- ?[\d.]/.test(tidied)) refuse("is negative");
  const terms = [...tidied.matchAll(/(\.?\d(?:[\d.,'_/ ]*\d)?)[ -]?([a-z]*)\.?(?:,? and |,? )?/gy)];
  if (terms.length === 0 || terms.map(([whole]) => whole).join("") !== tidied) refuse("cannot be read");
  return terms.reduce((sum, [, digits = "", spelling = ""]) => {
    const amount = parseNumber(digits) ?? refuse("has an unclear number: write it as 1500, 1,500 or 1.5");
    if (spelling === "") return amount.equals(0) ? sum : refuse("has no unit");
    if (ambiguous.has(spelling)) reject(`${quote(typed)} could mean ${ambiguous.get(spelling)}.`);
    const unit = units.find(([, ...spellings]) => spellings.some((one) => spelling === one || spelling === `${one}s`));
    return unit ? sum.add(amount.mul(decimal(String(unit[0])))) : refuse(`has the unknown unit ${quote(spelling)}`);
  }, new Fraction(0));
}

function refuseName(typed: string, { what, rows }: Notation): never {
  const named = rows.filter(({ name }) => !/\d/.test(name)).map(({ name }) => name);
  const aliases = rows.flatMap((row) => row.aliases ?? []);
  return reject(`${unknownName(what, typed, named, aliases)} Or give a number and a unit, such as "${rows[3]?.name}".`);
}

/** Gives nothing for a size beyond the last numbered row. */
function parseExtent(typed: string, notation: Notation): Extent | undefined {
  // A row may be followed by another of its names in brackets, as the game's table has "2 m (point blank)".
  const [, plain, gloss] = /^([^(]+)\(([^)]+)\)$/.exec(typed) ?? [];
  const glossed = plain && gloss ? parseExtent(plain.trim(), notation) : undefined;
  if (glossed && glossed.row === lookUp(notation.rows, String(gloss))) return glossed;
  // Names are matched loosely, which would read "-5 m" or "1/0 m" as a row.
  const named = /\d/.test(typed) ? undefined : lookUp(notation.rows, typed);
  if (named) return { row: named };
  if (/^\D+$/.test(tidy(typed))) refuseName(typed, notation);
  const wanted = parseSize(typed, notation);
  const row = notation.rows.find(({ size }) => size !== null && wanted.lte(size));
  return row && (wanted.equals(row.size as number) ? { row } : { row, roundedFrom: typed });
}

export function parseDistance(typed: string): Extent {
  const extent = parseExtent(typed, distance);
  if (extent) return extent;
  const farthest = distances.findLast(({ size }) => size !== null)?.name;
  const names = distances.filter(({ size }) => size === null).map(({ name }) => name);
  return reject(`${quote(typed)} is beyond ${farthest}, where rows go by name. Choose from: ${names.join(", ")}.`);
}

export function parseDuration(typed: string): Extent {
  return parseExtent(typed, duration) ?? { row: durations.at(-1) as Row, roundedFrom: typed };
}
