import { z } from "zod";
import { quote } from "../dice/index.js";
import { findNamed, lookUp, reject } from "../engine/basics/index.js";
import {
  type Field,
  type Fields,
  isRecord,
  keyIn,
  notAllowed,
  repeatable,
  type Values,
  written,
} from "../engine/fields/index.js";
import { type Entries, labelOf, merge } from "./merge.js";
import { spelled } from "./wording.js";

/** Sets one value of a sheet, a status or the scene. Without a value, it is removed or goes back to its default. */
export interface Edit {
  readonly path: readonly string[];
  readonly operator: "=" | "+=" | "-=";
  readonly value: string;
}

export function editsField(
  help: string,
  examples: readonly string[],
): Field<readonly Edit[], readonly (string | number)[] | undefined> {
  const edit = written({
    label: "Change",
    help: `${help} Dots lead into an entry. += and -= change a number or a list, and no value removes one.`,
    placeholder: "ENTRY=VALUE",
    examples,
    parse(typed): Edit {
      const [, path, operator, value = ""] = /^([^=]+?)\s*([+-]?=)\s*(.*)$/s.exec(typed) ?? [];
      if (!path) reject(`${quote(typed)} is not allowed. Write it as ENTRY=VALUE.`);
      return { path: path.split(".").map((part) => part.trim()), operator: operator as Edit["operator"], value };
    },
  });
  return repeatable(edit, { flag: "set", max: 200 });
}

function entriesField(label: string, help: string): Field<Entries> {
  const schema = z.custom<Entries>(isRecord, notAllowed("named entries")).default({});
  return { label, help, schema, control: { kind: "data" }, required: false };
}

/** For forms and programs, which have whole values at hand. */
export const valuesFields = {
  values: entriesField("Values", "Entries to replace whole. One that is null goes back to its default."),
  base: entriesField(
    "Base",
    "What entries of `values` were edited from. Of those, only the difference is applied, and a conflict is refused.",
  ),
};

function underProperNames(fields: Fields, entries: Entries, input: string): Entries {
  const named = Object.keys(fields).map((id) => ({ id }));
  return Object.fromEntries(
    Object.entries(entries).map(([key, value]) => [findNamed("entry", named, key, input).id, value]),
  );
}

/** `current` with whole entries replaced, apart from what others have changed in them since `base`. */
export function withValues(fields: Fields, current: Entries, input: Values<typeof valuesFields>): Entries {
  const { values, conflicts } = merge(fields, {
    base: { ...current, ...underProperNames(fields, input.base, "base") },
    mine: underProperNames(fields, input.values, "values"),
    theirs: current,
  });
  const clashes = conflicts.map(
    ({ path, mine, theirs }) =>
      `${labelOf(fields, path)} became ${spelled(theirs)} while this edit made it ${spelled(mine)}.`,
  );
  if (clashes.length > 0) reject(`${clashes.slice(0, 5).join(" ")} Nothing was saved.`);
  return { ...current, ...values };
}

function changed({ control, fallback }: Field, current: unknown, { path, operator, value }: Edit): unknown {
  if (operator === "=") return value === "" ? undefined : value;
  const field = path.join(".");
  if (control.kind === "integer" && /^\d+$/.test(value)) {
    // A blank may stand for a number that the rules derive, so it cannot be counted as 0.
    const start =
      current ??
      fallback ??
      reject(`This is blank, so there is nothing to change with ${operator}. Set it with =.`, field);
    return Number(start) + Number(`${operator[0]}${value}`);
  }
  if (control.kind !== "list") reject(`${operator} needs a number or a list, and a value to match.`, field);
  const items: unknown[] = [current ?? []].flat();
  if (operator === "+=") return [...items, value];
  const named = items.map((item, index) => ({ id: String(item), index }));
  return items.toSpliced(findNamed("item", named, value, field).index, 1);
}

/** The key that `typed` means inside a group or a dictionary, and the field found there. */
function child({ control }: Pick<Field, "control">, holder: object, typed: string, edit: Edit): [string, Field] {
  if (control.kind === "group") {
    const entries = Object.entries(control.fields).map(([id, field]) => ({ id, field }));
    const { id, field } = findNamed("entry", entries, typed);
    return [id, field];
  }
  if (control.kind === "dictionary" && typed !== "__proto__") {
    const proper = control.key.control.kind === "choice" ? lookUp(control.key.control.options, typed)?.id : undefined;
    return [keyIn(holder, proper ?? typed) ?? typed, control.value];
  }
  return reject(`There is no ${quote(typed)} inside this.`, edit.path.join("."));
}

function edited(field: Field, current: unknown, edit: Edit, depth: number): unknown {
  const typed = edit.path[depth];
  if (typed === undefined) return changed(field, current, edit);
  const holder = new Map(Object.entries(isRecord(current) ? current : {}));
  const [key, inner] = child(field, Object.fromEntries(holder), typed, edit);
  const value = edited(inner, holder.get(key), edit, depth + 1);
  if (value === undefined && field.control.kind === "dictionary" && !holder.has(key)) {
    reject(`There is no ${quote(typed)} to remove. To add it, give it a value.`, edit.path.join("."));
  }
  if (value === undefined) holder.delete(key);
  else holder.set(key, value);
  return Object.fromEntries(holder);
}

/** A copy of `values` with the edits made. It still has to be checked against `fields`. */
export function applyEdits(fields: Fields, values: object, edits: readonly Edit[]): Record<string, unknown> {
  const whole = { control: { kind: "group", fields } } as Field;
  return edits.reduce<unknown>((current, edit) => edited(whole, current, edit, 0), values) as Record<string, unknown>;
}
