import type { ReactNode } from "react";
import { findCampaignAction } from "../../../campaign/moves/index.js";
import { viewOf } from "../../../campaign/view.js";
import type { BuilderProps } from "../../screen.js";
import { useTable } from "../../table/context.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";

/** The plain form's controls for those of `keys` that the action has. */
export function PlainFields({ keys, command, actor, set }: BuilderProps & { keys: readonly string[] }): ReactNode {
  const { ruleset, state } = useTable();
  const { fields, move } = findCampaignAction(ruleset, command.action);
  return (
    <FieldControls
      fields={fieldsWhere(fields, (key) => keys.includes(key))}
      values={command}
      suggestions={move.suggest?.(viewOf(useTable().ruleset, state), actor)}
      onChange={set}
    />
  );
}
