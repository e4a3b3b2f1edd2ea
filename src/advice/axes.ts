import { parseInteger, quote } from "../dice/index.js";
import { type Input, wholeNumbers } from "../engine/advice/index.js";
import { findNamed, kebabCase, type Named, reject, spaced } from "../engine/basics/index.js";
import { capitalized } from "../engine/facts/index.js";
import { type Field, parseFields } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { Subject } from "./subject.js";

export const mostCells = 2500;

/** An input or a switch, with the values that a sweep gives it. */
export interface Axis {
  readonly id: string;
  readonly label: string;
  /** Numbers rise along the axis. A switch is "off" and then "on". */
  readonly kind: "number" | "name" | "switch";
  readonly values: readonly (number | string)[];
}

export interface Varied extends Axis {
  readonly key: string;
  /** What one of its values changes in `input`. */
  changes(value: number | string, input: Input): Input;
}

/** What a sweep can vary. One without a field is a table switch. */
export interface Variable extends Named {
  readonly key: string;
  readonly label: string;
  readonly field?: Field;
}

const offAndOn = ["off", "on"];

export function variablesOf(ruleset: RuleSet, fields: Subject["fields"]): Variable[] {
  const inputs = Object.entries(fields)
    .filter(([key, { control }]) => control.kind !== "data" && !["as", "at", "favorite", "save"].includes(key))
    .map(([key, field]) => ({ id: field.repeats?.flag ?? kebabCase(key), name: key, key, label: field.label, field }));
  return [
    ...inputs,
    ...ruleset.switches.map(({ id }) => ({
      id,
      key: id,
      label: `${capitalized(spaced(id))} (table switch)`,
    })),
  ];
}

function parseValues(typed: string): (number | string)[] {
  const ends = typed.split(/\.\.+|…|\sto\s/).map((end) => parseInteger(end.trim()));
  const [first, last] = ends;
  if (ends.length === 2 && first !== undefined && last !== undefined) {
    if (Math.abs(last - first) >= mostCells) reject(`${quote(typed)} is over ${mostCells} values.`, "vary");
    return wholeNumbers(Math.min(first, last), Math.max(first, last));
  }
  const words = typed.split(typed.includes("|") ? "|" : ",").map((word) => word.trim());
  const values = [...new Set(words.filter(Boolean).map((word) => parseInteger(word) ?? word))];
  return values.every((value) => typeof value === "number") ? values.sort((a, b) => a - b) : values;
}

function usualValues({ id, field }: Variable): (number | string)[] {
  if (field?.control.kind !== "choice" || field.control.options.length === 0)
    return reject(`Give the values for ${id}, as in ${id}=1..6 or ${id}=a,b.`, "vary");
  return [...(field.repeats ? ["none"] : []), ...field.control.options.map((option) => option.id)];
}

function switchAxis({ id, key, label, field }: Variable, ruleset: RuleSet): Varied {
  const others = ({ switches }: Input): unknown[] =>
    [switches ?? []].flat().filter((typed) => findNamed("switch", ruleset.switches, typed, "switches").id !== id);
  return {
    id,
    key,
    label,
    kind: "switch",
    values: offAndOn,
    changes: (value, input) =>
      field ? { [key]: value === "on" } : { switches: [...others(input), ...(value === "on" ? [id] : [])] },
  };
}

/** Reads "force=1..12", "spell=manabolt,sleep", "effect=none,fire,fire+blast", or the bare name of a switch or a list. */
export function parseAxis({ ruleset, fields, participants }: Subject, typed: string): Varied {
  const [name = "", ...rest] = typed.split("=");
  const variable = findNamed("input or switch", variablesOf(ruleset, fields), name.trim(), "vary");
  const { id, key, label, field } = variable;
  if (!field && participants?.view.isOn(findNamed("switch", ruleset.switches, id))) {
    reject(`${id} is on for this whole campaign, so it cannot be tried off.`, "vary");
  }
  if (!field || field.control.kind === "toggle") return switchAxis(variable, ruleset);
  const given = parseValues(rest.join("="));
  const values = given.length > 0 ? given : usualValues(variable);
  const added = (value: number | string): string[] => (value === "none" ? [] : String(value).split("+"));
  // A value that the input can never take is a slip, where one that the rest of the cast rules out is an answer.
  for (const value of values) parseFields({ [key]: field }, { [key]: field.repeats ? added(value) : value });
  return {
    id,
    key,
    label,
    kind: values.every((value) => typeof value === "number") ? "number" : "name",
    values,
    changes: (value, input) => ({ [key]: field.repeats ? [...[input[key] ?? []].flat(), ...added(value)] : value }),
  };
}
