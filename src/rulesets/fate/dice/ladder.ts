import { loosely, parseInteger, quote, unknownName } from "../../../dice/index.js";
import { reject } from "../../../engine/basics/index.js";
import { capitalized, signed } from "../../../engine/facts/index.js";
import { type Described, type Field, written } from "../../../engine/fields/index.js";

export const ladder = [
  { value: 8, name: "Legendary" },
  { value: 7, name: "Epic" },
  { value: 6, name: "Fantastic" },
  { value: 5, name: "Superb" },
  { value: 4, name: "Great" },
  { value: 3, name: "Good" },
  { value: 2, name: "Fair" },
  { value: 1, name: "Average" },
  { value: 0, name: "Mediocre" },
  { value: -1, name: "Poor" },
  { value: -2, name: "Terrible" },
] as const;

/** "Great (+4)", or the bare number past either end of the ladder. */
export function nameRung(value: number): string {
  const rung = ladder.find((candidate) => candidate.value === value);
  return rung ? `${rung.name} (${signed(value)})` : signed(value);
}

/** The number that is typed, as such or by its name on the ladder. */
export function readRung(typed: string): number | undefined {
  return parseInteger(typed) ?? ladder.find(({ name }) => loosely(name) === loosely(typed))?.value;
}

/** A whole number that may also be typed by its name on the ladder. */
export function rung({
  min,
  max,
  ...described
}: Described & { min: number; max: number }): Field<number, number | string> {
  const parse = (typed: string): number => {
    const value = readRung(typed);
    if (value !== undefined && value >= min && value <= max) return value;
    const allowed = `a whole number from ${min} to ${max}`;
    if (!/^\p{L}+$/u.test(typed)) return reject(`${quote(typed)} is not allowed. Use ${allowed}, or a ladder name.`);
    const names = ladder.map(({ name }) => name.toLowerCase());
    return reject(`${unknownName("ladder name", typed, names)} Or use ${allowed}.`);
  };
  return {
    ...written({ ...described, placeholder: "N", examples: [], parse }),
    control: { kind: "integer", min, max },
  };
}

export const outcomes = ["failure", "tie", "success", "style"] as const;
export type Outcome = (typeof outcomes)[number];

export const magicOutcomes = ["serious-cost", "minor-cost", "success", "style"] as const;
export type MagicOutcome = (typeof magicOutcomes)[number];

export const outcomeNames: Readonly<Record<Outcome | MagicOutcome, string>> = {
  failure: "failure",
  tie: "a tie",
  "serious-cost": "success at a serious cost",
  "minor-cost": "success at a minor cost",
  success: "success",
  style: "success with style",
};

const shiftsForStyle = 3;

export function outcomeOf(shifts: number): Outcome {
  if (shifts >= shiftsForStyle) return "style";
  if (shifts > 0) return "success";
  return shifts === 0 ? "tie" : "failure";
}

export function magicOutcomeOf(shifts: number): MagicOutcome {
  const outcome = outcomeOf(shifts);
  if (outcome === "failure") return "serious-cost";
  return outcome === "tie" ? "minor-cost" : outcome;
}

export function describeOutcome(outcome: Outcome | MagicOutcome): string {
  return `${capitalized(outcomeNames[outcome])}.`;
}
