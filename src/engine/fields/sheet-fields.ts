import { z } from "zod";
import { loosely, unknownName } from "../../dice/typed.js";
import { remembering } from "../basics/memo.js";
import type { Named } from "../basics/names.js";
import { type Described, type Field, type Fields, notAllowed, oneOf, optional, type Values } from "./fields.js";

// Fields for what a campaign stores. What each gives is plain JSON that it also accepts, so a sheet can be read back.

const texts = remembering<z.ZodType<string, string | number>>();

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The key of `record` that `typed` means, whatever its case, spaces and hyphens. */
export function keyIn(record: object, typed: string): string | undefined {
  return Object.hasOwn(record, typed) ? typed : Object.keys(record).find((key) => loosely(key) === loosely(typed));
}

/** Looks a name up in a dictionary. Plain indexing would miss other spellings, and find "constructor" everywhere. */
export function entryIn<T>(dictionary: Readonly<Record<string, T>>, typed: string): T | undefined {
  const key = keyIn(dictionary, typed);
  return key === undefined ? undefined : dictionary[key];
}

/** Text that may be this long gets a box of several lines. */
const longFrom = 2000;

export function freeText({
  max = 100,
  examples,
  ...described
}: Described & { max?: number; examples?: readonly string[] }): Field<string, string | number> {
  const message = notAllowed(`text of 1 to ${max} characters`);
  const schema = texts(String(max), () =>
    z
      .union([z.string(), z.number()], message)
      .transform((typed) => String(typed).trim().normalize())
      .pipe(z.string().min(1, message).max(max, message)),
  );
  return {
    ...described,
    schema,
    control: {
      kind: "text",
      placeholder: examples ? "NAME" : "TEXT",
      examples: examples ?? [],
      ...(max >= longFrom && { long: true }),
    },
    required: true,
  };
}

/** Marks an entry that the rules keep for themselves, whose changes would mean nothing to a reader of the log. */
export function unlisted<F extends Field>(field: F): F {
  return { ...field, unlisted: true };
}

/** Marks an entry of a status as a character's id. It is kept from players while that character is hidden. */
export function holdingCharacter<F extends Field>(field: F): F {
  return { ...field, holdsCharacter: true };
}

/** A character's id in an effect's data. No newcomer gets that id while the effect lasts, even if the character has left. */
export const characterId = z.string();

/** As `oneOf`, but keeps the id alone. */
export function idOf<T extends Named>(spec: Described & { options: readonly T[] }): Field<T["id"], string | number> {
  const field = oneOf(spec);
  return { ...field, schema: field.schema.transform(({ id }) => id) };
}

/** Respells the keys of a record, leaves out its empty values, and refuses a key that is unknown or there twice. */
function respelled(given: unknown, context: z.core.$RefinementCtx, spell: (key: string) => string | Error): unknown {
  if (!isRecord(given)) return given;
  const seen = new Set<string>();
  const entries = Object.entries(given).flatMap(([typed, value]): [string, unknown][] => {
    const key = spell(typed);
    if (key instanceof Error || seen.has(loosely(key))) {
      context.addIssue({ code: "custom", message: key instanceof Error ? key.message : `"${key}" is there twice.` });
      return [];
    }
    seen.add(loosely(key));
    return [[key, value === null || value === "" ? undefined : value]];
  });
  return Object.fromEntries(entries);
}

/** Named parts, such as the skill and Force of a known spell. */
export function group<F extends Fields>({ fields, ...described }: Described & { fields: F }): Field<Values<F>> {
  const keys = Object.keys(fields);
  const shape = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.schema]));
  const spell = (typed: string): string | Error => keyIn(fields, typed) ?? new Error(unknownName("entry", typed, keys));
  const schema = z.preprocess(
    (given, context) => respelled(given ?? {}, context, spell),
    z.object(shape, notAllowed(`named entries (${keys.join(", ")})`)),
  );
  const required = Object.values(fields).some((field) => field.required);
  return {
    ...described,
    schema: schema.prefault({}) as z.ZodType<Values<F>>,
    control: { kind: "group", fields },
    required,
  };
}

/** Things by name, such as skills or foci. It is empty unless given. Look a name up with `entryIn`. */
export function dictionary<Key extends string, Value>({
  key,
  value,
  max,
  ...described
}: Described & { key: Field<Key>; value: Field<Value>; max: number }): Field<
  string extends Key ? Record<string, Value> : Partial<Record<Key, Value>>
> {
  const spell = (typed: string): string | Error => {
    const { data, error } = key.schema.safeParse(typed);
    if (error) return new Error(error.issues[0]?.message);
    return data === "__proto__" || loosely(data) === "" ? new Error(`"${data}" cannot be a name.`) : data;
  };
  const schema = z.preprocess(
    (given, context) => {
      if (!isRecord(given) || Object.keys(given).length <= max) return respelled(given, context, spell);
      context.addIssue({ code: "custom", message: `There are too many. The limit is ${max}.` });
      return {};
    },
    z.record(z.string(), value.schema, notAllowed("named entries")),
  );
  return {
    ...described,
    schema: schema.prefault({}) as never,
    control: { kind: "dictionary", key, value },
    required: false,
  };
}

/** Several of a thing. It is empty unless given, and a single one need not be written as a list. */
export function list<Value>({
  item,
  max,
  ...described
}: Described & { item: Field<Value>; max: number }): Field<Value[]> {
  const asList = (given: unknown): unknown[] => {
    if (Array.isArray(given)) return given.filter((one) => one !== null && one !== "");
    // Commas separate names and numbers, but belong to free text.
    return typeof given === "string" && item.control.kind !== "text" ? given.split(",") : [given];
  };
  const schema = z
    .preprocess(asList, z.array(z.unknown()).max(max, `There are too many. The limit is ${max}.`))
    .pipe(z.array(item.schema))
    .prefault([]);
  return { ...described, schema, control: { kind: "list", item }, required: false };
}

/** A dictionary or toggle that is left out when it is empty or off, since a stored sheet has to equal its own parse. */
export function absentIfEmpty<Value extends object | boolean>(field: Field<Value>): Field<Value | undefined> {
  const schema = field.schema.transform((value) =>
    value === true || Object.keys(value).length > 0 ? value : undefined,
  );
  return optional({ ...field, schema });
}
