import { own } from "../../campaign/events.js";
import { isRecord } from "../../engine/sheet-fields.js";

export type Entries = Readonly<Record<string, unknown>>;

/** Marks each cleared entry with `null`, which outlives being stored as JSON. */
export function withBlanks(patch: Entries): Entries {
  return Object.fromEntries(Object.entries(patch).map(([key, value]) => [key, value ?? null]));
}

/** What was edited from `base` to `edited`, carried over to `current`, so that play in the meantime is not undone. */
export function rebased(base: unknown, edited: unknown, current: unknown): unknown {
  if (JSON.stringify(base ?? null) === JSON.stringify(edited ?? null))
    return current === undefined && edited === null ? null : current;
  if (!isRecord(base) || !isRecord(edited) || !isRecord(current)) return edited;
  const entries = Object.keys({ ...current, ...edited }).map((key) => [
    key,
    rebased(own(base, key), own(edited, key), own(current, key)),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
