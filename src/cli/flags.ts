import { type Command, Option } from "commander";
import { quote } from "../dice/typed.js";
import { reject } from "../engine/errors.js";
import type { Field, Fields } from "../engine/fields.js";
import { commonFields } from "../engine/input.js";
import { kebabCase } from "../engine/names.js";
import type { AnyAction, Example, RuleSet } from "../engine/ruleset.js";

const mostOptionsInHelp = 30;

export function fieldsOf(ruleset: RuleSet, action: AnyAction): Fields {
  return { ...action.fields, ...commonFields(ruleset, action) };
}

export function flagOf(key: string, field?: Field): string {
  return `--${field?.repeats?.flag ?? kebabCase(key)}`;
}

export function placeholderOf({ control }: Field): string | undefined {
  if (control.kind === "toggle") return undefined;
  return control.kind === "text" ? control.placeholder : control.kind === "integer" ? "N" : "NAME";
}

/** A field's help, with what it allows. */
export function helpOf({ help, control, required, fallback, repeats }: Field): string {
  const notes: string[] = [];
  if (control.kind === "integer") notes.push(`${control.min} to ${control.max}`);
  if (control.kind === "choice" && control.options.length <= mostOptionsInHelp) {
    notes.push(control.options.map(({ id }) => id).join(", ") || "none");
  }
  if (required) notes.push("required");
  if (fallback !== undefined && fallback !== 0) notes.push(`default ${fallback}`);
  if (repeats) notes.push("repeatable");
  return notes.length > 0 ? `${help} (${notes.join("; ")})` : help;
}

/** Adds a flag, and returns the list that its values will be put in. A flag without a placeholder takes no value. */
export function listenFor(
  command: Command,
  flag: string,
  { placeholder, help, group }: { placeholder?: string; help: string; group?: string },
): string[] {
  const option = new Option(placeholder ? `${flag} <${placeholder}>` : flag, help);
  // Commander would read a flag such as --no-hand-free as the opposite of another.
  option.negate = false;
  const values: string[] = [];
  command.addOption(group ? option.helpGroup(group) : option.hideHelp());
  command.on(`option:${option.name()}`, (value?: string) => values.push(value ?? ""));
  return values;
}

/** The value of a flag that takes only one. */
export function single(values: readonly string[], field: string): string | undefined {
  const [first, second] = new Set(values);
  if (second !== undefined) reject(`This was given as both ${quote(first)} and ${quote(second)}. Give it once.`, field);
  return first;
}

/** Adds a flag for each field, and returns a reader for the input that they make. Only `shown` appear in the help. */
export function addFieldFlags(
  command: Command,
  fields: Fields,
  groupOf: (key: string) => string | undefined,
): () => Record<string, unknown> {
  const heard = Object.entries(fields).map(([key, field]) => {
    const spec = { placeholder: placeholderOf(field), help: helpOf(field), group: groupOf(key) };
    return { key, field, values: listenFor(command, flagOf(key, field), spec) };
  });
  return () =>
    Object.fromEntries(
      heard
        .filter(({ values }) => values.length > 0)
        .map(({ key, field, values }) => [
          key,
          field.repeats ? values : field.control.kind === "toggle" || single(values, key),
        ]),
    );
}

/** Reads the values of `--dice ROLL=FACES`. */
export function parseDiceFlags(values: readonly string[]): Record<string, string> {
  const pairs = values.map((value) => {
    const equals = value.indexOf("=");
    if (equals < 1) reject(`${quote(value)} names no roll. Write it as ROLL=FACES.`, "dice");
    return [value.slice(0, equals).trim(), value.slice(equals + 1)] as const;
  });
  const repeated = pairs.find(([name], index) => pairs.findIndex(([other]) => other === name) < index);
  if (repeated) reject(`The roll ${quote(repeated[0])} was given twice.`, "dice");
  return Object.fromEntries(pairs);
}

function shellWord(value: unknown): string {
  const text = String(value);
  return /^[\w,.:=+/@%-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

export function makeAnswerFlags({ dice = {}, choices = {} }: Pick<Example, "dice" | "choices">): string[] {
  return [
    ...Object.entries(dice).map(([id, faces]) => `--dice ${shellWord(`${id}=${faces}`)}`),
    ...Object.entries(choices).flatMap(([id, picks]) => picks.map((pick) => `--${id} ${shellWord(pick)}`)),
  ];
}

function makeInputFlags(fields: Fields, input: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(input).flatMap(([key, given]) =>
    [given].flat().map((value) => `${flagOf(key, fields[key])}${value === true ? "" : ` ${shellWord(value)}`}`),
  );
}

export function makeCommandLine(verb: "cast" | "odds", ruleset: RuleSet, actionId: string, example: Example): string {
  const fields = fieldsOf(ruleset, ruleset.actions[actionId] as AnyAction);
  const words = ["leyline", verb, ruleset.id, ...(actionId === "spell" ? [] : [actionId])];
  const answers = verb === "cast" ? makeAnswerFlags(example) : [];
  return [...words, ...makeInputFlags(fields, example.input), ...answers].join(" ");
}
