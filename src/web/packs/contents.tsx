import type { ReactNode } from "react";
import { type Pack, packTable } from "../../api/engine.js";
import { useTable } from "../table/context.js";

/** All that a pack does, and what of its file or of the sheets it lacks. */
export function PackContents({ pack, notes = [] }: { pack: Pack; notes?: readonly string[] }): ReactNode {
  const { rows } = packTable(useTable().ruleset, pack);
  return (
    <>
      {pack.description && <p>{pack.description}</p>}
      <ul className="pack-entries">
        {rows.map(([name, what, details]) => (
          <li key={`${what} ${name}`}>
            <b>{name}</b> <span className="muted">{what}</span>
            <small>{details}</small>
          </li>
        ))}
      </ul>
      {notes.length > 0 && (
        <ul className="notice" aria-label="Left out">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </>
  );
}
