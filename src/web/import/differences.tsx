import type { ReactNode } from "react";
import { type Character, isRecord } from "../../api/engine.js";
import { type Entries, labelOf, orderedJson, own, type Path, spelled, without } from "../../api/table.js";
import { characterFields } from "../sheet/sheet-form.js";
import { useTable } from "../table/context.js";

interface Difference {
  readonly path: Path;
  readonly from?: unknown;
  readonly to?: unknown;
}

function differences({ path, from, to }: Difference): Difference[] {
  if (orderedJson(from) === orderedJson(to)) return [];
  if (Array.isArray(from) && Array.isArray(to))
    return [...without(from, to).map((from) => ({ path, from })), ...without(to, from).map((to) => ({ path, to }))];
  if (!isRecord(from) || !isRecord(to)) return [{ path, from, to }];
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    differences({ path: [...path, key], from: own(from, key), to: own(to, key) }),
  );
}

export function Notes({ notes }: { notes: readonly string[] }): ReactNode {
  return (
    <ul className="import-notes">
      {[...new Set(notes)].map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

export function NoteList({ title, notes }: { title: string; notes: readonly string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      <Notes notes={notes} />
    </section>
  );
}

/** What an update would do to a character, with what it would remove first. */
export function Differences({ before, after }: { before: Character; after: Character }): ReactNode {
  const fields = characterFields(useTable().ruleset);
  const entriesOf = ({ name, sheet, status }: Character): Entries => ({ name, ...sheet, ...status });
  const all = differences({ path: [], from: entriesOf(before), to: entriesOf(after) });
  const favorites = Object.keys(after.favorites).filter(
    (name) => orderedJson(own(before.favorites, name)) !== orderedJson(after.favorites[name]),
  );
  if (all.length + favorites.length === 0) return <p className="notice">This changes nothing of {before.name}.</p>;
  const words = ({ path, from, to }: Difference): string => {
    const values = [from, to].filter((value) => value !== undefined).map(spelled);
    return `${labelOf(fields, path)}: ${values.join(" → ")}`;
  };
  const isNew = (name: string): boolean => own(before.favorites, name) === undefined;
  const favorite = (name: string): string => `The favorite ${name}`;
  const changed = all.filter(({ from, to }) => from !== undefined && to !== undefined);
  return (
    <>
      <NoteList title="It removes" notes={all.filter(({ to }) => to === undefined).map(words)} />
      <NoteList
        title="It changes"
        notes={[...changed.map(words), ...favorites.filter((name) => !isNew(name)).map(favorite)]}
      />
      <NoteList
        title="It adds"
        notes={[...all.filter(({ from }) => from === undefined).map(words), ...favorites.filter(isNew).map(favorite)]}
      />
    </>
  );
}
