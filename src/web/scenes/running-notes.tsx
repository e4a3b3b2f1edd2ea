import type { ReactNode } from "react";
import { runningScene } from "../../api/table.js";
import { useTable } from "../table/context.js";
import { Disclosure } from "../ui/disclosure.js";

/** The GM's notes on the scene that is running. A player's state has none. */
export function RunningNotes(): ReactNode {
  const { id, notes } = runningScene(useTable().state) ?? {};
  return (
    notes && (
      <Disclosure key={id} summary="GM's notes" startsOpen>
        <p className="gm-notes">{notes}</p>
      </Disclosure>
    )
  );
}
