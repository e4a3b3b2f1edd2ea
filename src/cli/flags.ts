import { type Command, Option } from "commander";
import {
  type AnyAction,
  commonFields,
  type Example,
  type Field,
  type Fields,
  helpOf,
  kebabCase,
  type Pack,
  quote,
  type RuleSet,
  reject,
} from "../api/engine.js";

/** An action, or something to do in a campaign: whatever has flags. */
export interface Flagged
  extends Pick<AnyAction, "summary" | "fields" | "rolls" | "choices" | "adjustable" | "examples"> {
  readonly id: string;
}

export function actionsOf(ruleset: RuleSet): Flagged[] {
  return Object.entries(ruleset.actions).map(([id, action]) => ({ id, ...action }));
}

export function fieldsOf(ruleset: RuleSet, action: Flagged): Fields {
  const typeable = Object.entries(action.fields).filter(([, { control }]) => control.kind !== "data");
  return { ...Object.fromEntries(typeable), ...commonFields(ruleset, action) };
}

export function flagOf(key: string, field?: Field): string {
  return `--${field?.repeats?.flag ?? kebabCase(key)}`;
}

export function placeholderOf({ control }: Field): string | undefined {
  if (control.kind === "toggle") return undefined;
  return control.kind === "text" ? control.placeholder : control.kind === "integer" ? "N" : "NAME";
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

/** Adds a flag for each field, and returns a reader for the input that they make. Those without a group are left out of the help. */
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

/** The flags of an example, with its dice and choices if it is to be played. */
export function makeFlags(ruleset: RuleSet, action: Flagged, example: Omit<Example, "about">, played = true): string {
  const fields = fieldsOf(ruleset, action);
  const inputs = Object.entries(example.input).flatMap(([key, given]) =>
    [given].flat().map((value) => `${flagOf(key, fields[key])}${value === true ? "" : ` ${shellWord(value)}`}`),
  );
  return [...inputs, ...(played ? makeAnswerFlags(example) : [])].join(" ");
}

export function makeCommandLine(verb: "cast" | "odds", ruleset: RuleSet, action: Flagged, example: Example): string {
  const words = ["leyline", verb, ruleset.id, ...(action.id === "spell" ? [] : [action.id])];
  return [...words, makeFlags(ruleset, action, example, verb === "cast")].join(" ");
}

export function makePlayLine(campaign: string, ruleset: RuleSet, action: Flagged, example: Example): string {
  return `leyline play ${campaign} ${action.id} ${makeFlags(ruleset, action, example)}`.trim();
}

/** Takes a flag and its value out of the arguments, for one that decides how the others are read. */
export function takeFlag(args: readonly string[], name: string): [value: string | undefined, rest: string[]] {
  const values: string[] = [];
  const rest: string[] = [];
  const queue = args.values();
  for (const arg of queue) {
    if (arg === `--${name}`) values.push(queue.next().value ?? "");
    else if (arg.startsWith(`--${name}=`)) values.push(arg.slice(name.length + 3));
    else rest.push(arg);
  }
  if (values.includes("")) reject("This needs a value.", `--${name}`);
  return [single(values, `--${name}`), rest];
}

export function takeCampaign(words: readonly string[]): ReturnType<typeof takeFlag> {
  const [campaign, args] = takeFlag(words, "campaign");
  if (campaign === undefined && args.some((arg) => /^--a[st](=|$)/.test(arg)))
    reject("--as and --at name characters, so they need --campaign NAME.");
  return [campaign, args];
}

export const packFlagHelp = "Plays with a homebrew pack, or a spell list in CSV. (repeatable)";

/** The packs that `--pack` names. The parsers are loaded only then, to keep them out of a plain cast's start-up time. */
export async function packsAt(ruleset: RuleSet, paths: readonly string[]): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const path of paths) packs.push(await (await import("./input-file.js")).readPack(ruleset, path));
  return packs;
}
