import type { ReactNode } from "react";
import type { Fields } from "../../api/engine.js";
import { labelOf, spelled } from "../../api/table.js";
import { Button } from "../ui/buttons.js";
import type { Changes, Editing } from "./changes.js";

interface Props {
  readonly fields: Fields;
  readonly editing: Editing;
  onSettle(changes: Changes): void;
}

/** Asks about the first value that both this edit and somebody else have changed. */
export function FirstConflict({ fields, editing, onSettle }: Props): ReactNode {
  const [conflict, ...others] = editing.conflicts;
  if (!conflict) return null;
  const { path, mine, theirs } = conflict;
  return (
    <div className="stack" role="alert">
      <p>
        <b>{labelOf(fields, path)}</b> became {spelled(theirs)} while you made it {spelled(mine)}.{" "}
        {others.length > 0 && <small>{others.length} more to settle after this.</small>}
      </p>
      <div className="row even">
        <Button label="Use theirs" onClick={() => onSettle(editing.settled(conflict, theirs))} />
        <Button label="Keep mine" onClick={() => onSettle(editing.settled(conflict, mine))} />
      </div>
    </div>
  );
}
