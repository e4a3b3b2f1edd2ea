import type { Fields } from "../../api/engine.js";
import { type Conflict, type Entries, merge, own, withValueAt } from "../../api/table.js";

/** The entries that were edited, and what each was edited from, as `edit-character` and `edit-scene` take them. */
export interface Changes {
  readonly values: Entries;
  readonly base: Entries;
}

export const noChanges: Changes = { values: {}, base: {} };

/** An edit in progress, carried over to the entries as they now stand. */
export interface Editing extends Changes {
  readonly fields: Fields;
  /** Every entry, as the form shows it. */
  readonly shown: Entries;
  readonly conflicts: readonly Conflict[];
  changed(patch: Entries): Changes;
  /** The edit with `value` as the last word on a conflict. */
  settled(conflict: Conflict, value: unknown): Changes;
}

export function editingOf(fields: Fields, current: Entries, draft: Changes = noChanges): Editing {
  const { values, conflicts } = merge(fields, { base: draft.base, mine: draft.values, theirs: current });
  const changesOf = (edited: Entries, open: readonly Conflict[]): Changes => {
    // A conflict keeps its old base until it is settled, so that no other keystroke can pass over it.
    const base = open.reduce((entries, conflict) => withValueAt(entries, conflict.path, conflict.base), current);
    // A blank is `null`, which outlives being stored as JSON.
    const editedOf = (entries: Entries): Entries =>
      Object.fromEntries(Object.keys({ ...values, ...edited }).map((key) => [key, own(entries, key) ?? null]));
    return { values: editedOf(edited), base: editedOf(base) };
  };
  return {
    ...changesOf(values, conflicts),
    fields,
    shown: { ...current, ...values },
    conflicts,
    changed: (patch) => changesOf({ ...values, ...patch }, conflicts),
    settled: (conflict, value) =>
      changesOf(
        withValueAt(values, conflict.path, value),
        conflicts.filter((other) => other !== conflict),
      ),
  };
}
