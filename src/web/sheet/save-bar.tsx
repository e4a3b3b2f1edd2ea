import { type ReactNode, useDeferredValue, useMemo } from "react";
import { type Character, inFull, type LeylineError } from "../../api/engine.js";
import { brokenFavorites, type Command, labelOf, own, spelled, viewOf } from "../../api/table.js";
import { previewOf } from "../play/forecast.js";
import { useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { inWords } from "../ui/chips.js";
import type { Changes, Editing } from "./changes.js";

/** A sheet as a command would leave it, and what the rules have against that. */
interface Check {
  readonly refusal?: LeylineError;
  readonly character?: Character;
  readonly details?: readonly string[];
  /** What is to be said of the favorites that it would break. */
  readonly broken?: readonly string[];
}

export function useCheck(id: string, command: Command): Check {
  const table = useTable();
  const checked = useDeferredValue(JSON.stringify(command));
  return useMemo(() => {
    const { ruleset, state } = table;
    const command: Command = JSON.parse(checked);
    const { refusal, ...strict } = previewOf(table, command);
    const { preview } = refusal?.code === "illegal" ? previewOf(table, { ...command, override: true }) : strict;
    const character = preview?.status === "finished" && own(preview.state.characters, id);
    if (!character) return { refusal };
    const { details } = ruleset.campaign.portray(viewOf(ruleset, preview.state), character);
    return {
      refusal,
      character,
      details,
      broken: brokenFavorites(ruleset, state, preview.state, character).map(inFull),
    };
  }, [table, checked, id]);
}

interface Props {
  readonly check: Check;
  readonly label?: string;
  /** `override` is the GM's leave to break a limit. */
  onSave(override?: true): void;
}

/** The running totals of a sheet as it is being written, and the way to save it. */
export function SaveBar({ check, label = "Save", onSave }: Props): ReactNode {
  const { refusal, character, details, broken = [] } = check;
  const { screen, rights } = useTable();
  return (
    <div className="roll-bar">
      <div role="status">
        {character && screen.SheetTally ? <screen.SheetTally character={character} /> : <small>{details?.[0]}</small>}
        {refusal && (
          <p className="refusal">
            {[refusal.field?.split(".").slice(1).map(inWords).join(" › "), refusal.brief].filter(Boolean).join(": ")}
          </p>
        )}
        {!refusal && broken.length > 0 && (
          <p>
            <small>
              {broken[0]} {broken.length > 1 && `So it is with ${broken.length - 1} more.`}
            </small>
          </p>
        )}
      </div>
      <div className="row even">
        {refusal?.code === "illegal" && rights.isGm && <Button label="The GM allows it" onClick={() => onSave(true)} />}
        <Button look="primary" label={label} disabled={refusal !== undefined} onClick={() => onSave()} />
      </div>
    </div>
  );
}

/** Asks about the first value that both this edit and somebody else have changed. */
export function FirstConflict({ editing, onSettle }: { editing: Editing; onSettle(next: Changes): void }): ReactNode {
  const [conflict, ...others] = editing.conflicts;
  if (!conflict) return null;
  const { path, mine, theirs } = conflict;
  return (
    <div className="stack" role="alert">
      <p>
        <b>{labelOf(editing.fields, path)}</b> became {spelled(theirs)} while you made it {spelled(mine)}.{" "}
        {others.length > 0 && <small>{others.length} more to settle after this.</small>}
      </p>
      <div className="row even">
        <Button label="Use theirs" onClick={() => onSettle(editing.settled(conflict, theirs))} />
        <Button label="Keep mine" onClick={() => onSettle(editing.settled(conflict, mine))} />
      </div>
    </div>
  );
}
