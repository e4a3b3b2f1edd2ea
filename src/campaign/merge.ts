import { lookUp } from "../engine/basics/index.js";
import { entryIn, type Field, type Fields, isRecord, keyIn } from "../engine/fields/index.js";
import { orderedJson, own } from "./events.js";

export type Entries = Readonly<Record<string, unknown>>;

/** The keys that lead to one value of a sheet, a status or the scene. */
export type Path = readonly string[];

/** One value as an edit found it, as the edit leaves it, and as others have left it since. */
interface Versions<T = unknown> {
  readonly base: T;
  readonly mine: T;
  readonly theirs: T;
}

export interface Conflict extends Versions {
  readonly path: Path;
}

export function innerField({ control }: Field, key: string): Field | undefined {
  if (control.kind === "group") return entryIn(control.fields, key);
  return control.kind === "dictionary" ? control.value : undefined;
}

/** What a form calls one key of a group or a dictionary. */
export function innerLabel(field: Field, key: string): string {
  const { control } = field;
  if (control.kind !== "dictionary") return innerField(field, key)?.label ?? key;
  return (control.key.control.kind === "choice" && lookUp(control.key.control.options, key)?.name) || key;
}

/** "Spells › Manabolt › Force". */
export function labelOf(fields: Fields, path: Path): string {
  let field = { control: { kind: "group", fields } } as Field | undefined;
  const labels = path.map((key) => {
    const outer = field;
    field = outer && innerField(outer, key);
    return outer ? innerLabel(outer, key) : key;
  });
  return labels.join(" › ");
}

/** Whether two values would be stored alike, as a blank and its default are. */
export function isAlike({ schema }: Field, ...values: [unknown, unknown]): boolean {
  const [one, other] = values.map((value) => {
    const { success, data } = schema.safeParse(value ?? undefined);
    return orderedJson(success ? data : value);
  });
  return one === other;
}

/** `items` less one of each of `others`. */
export function without(items: readonly unknown[], others: readonly unknown[]): unknown[] {
  const left = others.map(orderedJson);
  return items.filter((item) => {
    const index = left.indexOf(orderedJson(item));
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}

/** What both sides added or removed, such as one stress box, counts once. */
function mergedList({ base, mine, theirs }: Versions<readonly unknown[]>): unknown[] {
  const removed = without(without(base, mine), without(base, theirs));
  const added = without(without(mine, base), without(theirs, base));
  return [...without(theirs, removed), ...added];
}

function mergedValue(field: Field, versions: Conflict, conflicts: Conflict[], isNamed = false): unknown {
  const { path, base, mine, theirs } = versions;
  // In a dictionary, an entry that holds only its defaults is still there.
  const same = (one: unknown, other: unknown): boolean =>
    !(isNamed && (one === undefined) !== (other === undefined)) && isAlike(field, one, other);
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (same(base, mine)) return theirs;

  const { kind } = field.control;
  const isRemoved = isNamed && (mine === undefined || theirs === undefined);
  const all = [base, mine, theirs].map((value) => value ?? (kind === "list" ? [] : {}));
  if (kind === "list" && !isRemoved) {
    const [base = [], mine = [], theirs = []] = all.map((value) => field.schema.safeParse(value).data ?? value);
    if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) return mergedList({ base, mine, theirs });
  }
  if ((kind === "group" || kind === "dictionary") && !isRemoved && all.every(isRecord)) {
    const [base = {}, mine = {}, theirs = {}] = all;
    const keys = new Set(Object.keys({ ...theirs, ...mine }).map((key) => keyIn(theirs, key) ?? key));
    const entries = [...keys].map((key) => {
      const inner = innerField(field, key);
      const part = { base: entryIn(base, key), mine: entryIn(mine, key), theirs: own(theirs, key) };
      const named = kind === "dictionary";
      return [key, inner ? mergedValue(inner, { ...part, path: [...path, key] }, conflicts, named) : part.mine];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  conflicts.push(versions);
  return mine;
}

/**
 * Carries an edit over to entries that have changed since it began, so that it changes only what its author changed.
 * Where both sides changed one value, the author's is in `values`, and it is listed as a conflict.
 */
export function merge(
  fields: Fields,
  { base, mine, theirs }: Versions<Entries>,
): { readonly values: Entries; readonly conflicts: readonly Conflict[] } {
  const conflicts: Conflict[] = [];
  const entries = Object.entries(mine).map(([key, value]) => {
    const field = own(fields, key);
    const versions = { path: [key], base: own(base, key), mine: value, theirs: own(theirs, key) };
    return [key, (field ? mergedValue(field, versions, conflicts) : value) ?? null];
  });
  return { values: Object.fromEntries(entries), conflicts };
}

/** A copy with `value` at `path`. */
export function withValueAt(entries: Entries, [key = "", ...deeper]: Path, value: unknown): Entries {
  const inner = own(entries, key);
  const next = deeper.length > 0 ? withValueAt(isRecord(inner) ? inner : {}, deeper, value) : value;
  const { [key]: _, ...others } = entries;
  return next === undefined ? others : { ...entries, [key]: next };
}
