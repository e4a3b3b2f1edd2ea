import { z } from "zod";
import { parseInteger, quote } from "../../dice/typed.js";
import { LeylineError } from "../basics/errors.js";
import { remembering } from "../basics/memo.js";
import { findNamed, type Named } from "../basics/names.js";

/** What a flag, a form or a test generator needs to know of a field. */
export type Control =
  | { readonly kind: "integer"; readonly min: number; readonly max: number }
  | { readonly kind: "choice"; readonly options: readonly Named[] }
  | { readonly kind: "toggle" }
  | {
      readonly kind: "text";
      readonly placeholder: string;
      readonly examples: readonly string[];
      readonly long?: true;
      /** Set for a modifier: what it can change, in words. */
      readonly on?: Readonly<Record<string, string>>;
    }
  | { readonly kind: "group"; readonly fields: Fields }
  | { readonly kind: "dictionary"; readonly key: Field; readonly value: Field }
  | { readonly kind: "list"; readonly item: Field }
  /** A document that the action checks itself, such as a sheet. */
  | { readonly kind: "data" };

export interface Described {
  /** A few words for a form, such as "Target's Will". */
  readonly label: string;
  /** A sentence for `--help` and the docs. */
  readonly help: string;
}

/** One input of an action. `Given` is what a caller passes, and `Value` is what the rules get. */
export interface Field<Value = unknown, Given = unknown> extends Described {
  readonly schema: z.ZodType<Value, Given>;
  readonly control: Control;
  readonly required: boolean;
  readonly fallback?: unknown;
  /** Set for a repeatable field: the singular name of its flag, and how many it takes. */
  readonly repeats?: { readonly flag: string; readonly max: number };
  /** Set where the value holds for one roll. No favorite keeps it, and a form clears it once the roll is made. */
  readonly oneRoll?: true;
  /** Set for an entry of a status that holds a character's id. */
  readonly holdsCharacter?: true;
  /** Set for an entry that the rules keep for themselves, such as a count of seconds. The log does not list its changes. */
  readonly unlisted?: true;
  /** Writes a value as it would be typed, where that is more than its id or its text. */
  make?(value: never): string;
}

export type Fields = Readonly<Record<string, Field>>;

export type Values<F extends Fields> = { readonly [Key in keyof F]: z.output<F[Key]["schema"]> };

type GivenFor<F extends Fields, Key extends keyof F> = z.input<F[Key]["schema"]>;

export type Given<F extends Fields> = {
  readonly [Key in keyof F as undefined extends GivenFor<F, Key> ? never : Key]: GivenFor<F, Key>;
} & {
  readonly [Key in keyof F as undefined extends GivenFor<F, Key> ? Key : never]?: GivenFor<F, Key>;
};

export const longestText = 200;

export function notAllowed(allowed: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      `${input === undefined ? "This is needed" : `${quote(input)} is not allowed`}. Use ${allowed}.`,
  };
}

// Making schemas is a sixth of a command's start-up, so fields share those that they can.
const tooLong = notAllowed(`text of up to ${longestText} characters`);
const shortText = z.union([z.string().max(longestText, tooLong), z.number()], tooLong);
const trueOrFalse = z.union([z.boolean(), z.stringbool()], notAllowed("true or false")).default(false);
const integers = remembering<z.ZodType<number, number | string>>();

/** Short text or a number, read by a function that refuses with a `LeylineError`. */
function parsed<Value>(parse: (typed: string) => Value): z.ZodType<Value, string | number> {
  return shortText.transform((typed, context) => {
    try {
      return parse(String(typed).trim());
    } catch (error) {
      if (!(error instanceof LeylineError)) throw error;
      context.addIssue({ code: "custom", message: error.problem, params: { code: error.code, brief: error.brief } });
      return z.NEVER;
    }
  });
}

/** A whole number within stated limits. Text such as "+2" counts as that number. */
export function integer({
  min,
  max,
  ...described
}: Described & { min: number; max: number }): Field<number, number | string> {
  const message = notAllowed(`a whole number from ${min} to ${max}`);
  const asNumber = (typed: number | string): unknown =>
    typeof typed === "string" ? (parseInteger(typed) ?? typed) : typed === 0 ? 0 : typed;
  const schema = integers(`${min} ${max}`, () =>
    z.preprocess(asNumber, z.int(message).min(min, message).max(max, message)),
  );
  return { ...described, schema, control: { kind: "integer", min, max }, required: true };
}

/** One of a list of named things, given by id, name or alias. The rules get the thing itself. */
export function oneOf<T extends Named>({
  options,
  ...described
}: Described & { options: readonly T[] }): Field<T, string | number> {
  const schema = parsed((typed) => findNamed(described.label.toLowerCase(), options, typed));
  return { ...described, schema, control: { kind: "choice", options }, required: true };
}

/** One of a few fixed words. */
export function word<const Word extends string>({
  words,
  ...described
}: Described & { words: readonly Word[] }): Field<Word, string | number> {
  const field = oneOf({ ...described, options: words.map((id) => ({ id })) });
  return { ...field, schema: field.schema.transform(({ id }) => id) };
}

/** Off unless given. Words such as "yes" and "off" count too. */
export function toggle(described: Described): Field<boolean, boolean | string | undefined> {
  return { ...described, schema: trueOrFalse, control: { kind: "toggle" }, required: false };
}

interface Notation<Value> {
  /** What `--help` shows after the flag, such as "DICE". */
  readonly placeholder: string;
  /** Valid values, for forms to suggest and tests to try. */
  readonly examples: readonly string[];
  /** Refuses with `reject`, naming the value and what is allowed. */
  parse(typed: string): Value;
  make?(value: Value): string;
}

/** Text in a notation of its own, such as "2d8" or "10 min". */
export function written<Value>({
  placeholder,
  examples,
  parse,
  ...described
}: Described & Notation<Value>): Field<Value, string | number> {
  return { ...described, schema: parsed(parse), control: { kind: "text", placeholder, examples }, required: true };
}

export function optional<Value, G>(field: Field<Value, G>): Field<Value | undefined, G | undefined> {
  return { ...field, schema: field.schema.optional(), required: false };
}

/** `fallback` is written as a caller would give it. */
export function withDefault<Value, G>(field: Field<Value, G>, fallback: NoInfer<G>): Field<Value, G | undefined> {
  const value = field.schema.parse(fallback);
  const schema = field.schema.optional().transform((given) => (given === undefined ? value : given));
  return { ...field, schema, required: false, fallback };
}

/** A count or modifier that is 0 unless given. */
export function amount(spec: Described & { min?: number; max: number }): Field<number, number | string | undefined> {
  return withDefault(integer({ min: 0, ...spec }), 0);
}

/** A field that may be given several times. Its key is the plural, and `flag` is the singular in kebab-case. */
export function repeatable<Value, G>(
  field: Field<Value, G>,
  repeats: { flag: string; max: number },
): Field<readonly Value[], readonly G[] | undefined> {
  const schema = z
    .array(z.unknown(), notAllowed("a list"))
    .max(repeats.max, { error: ({ input }) => `${(input as []).length} are too many. The limit is ${repeats.max}.` })
    .pipe(z.array(field.schema))
    .default([]);
  const make = (values: readonly Value[]): string => values.map((value) => makeValue(field, value)).join(",");
  return { ...field, schema: schema as z.ZodType<Value[], G[] | undefined>, required: false, repeats, make };
}

export function makeValue(field: Field, value: unknown): string {
  return field.make?.(value as never) ?? String((value as Partial<Named>).id ?? value);
}

/** Marks what is chosen for one roll and ends with it, such as a story point or a range. */
export function forOneRoll<F extends Field>(field: F): F {
  return { ...field, oneRoll: true };
}
