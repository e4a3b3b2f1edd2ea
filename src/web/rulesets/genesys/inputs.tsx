import type { ReactNode } from "react";
import { findCampaignAction } from "../../../campaign/moves/index.js";
import { viewOf } from "../../../campaign/view.js";
import type { BuilderProps } from "../../screen.js";
import { useTable } from "../../table/context.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";

/** The plain controls for some of a command's inputs. */
export function Inputs({ keys, command, actor, set }: BuilderProps & { keys: readonly string[] }): ReactNode {
  const { ruleset, state } = useTable();
  const { fields, move } = findCampaignAction(ruleset, command.action);
  // A campaign leaves an action's inputs without defaults, but the one that applies should show as picked.
  const withDefaults = { ...fields, ...fieldsWhere(move.action?.fields ?? {}, (key) => !(key in move.fields)) };
  return (
    <FieldControls
      fields={fieldsWhere(withDefaults, (key) => keys.includes(key))}
      values={command}
      suggestions={move.suggest?.(viewOf(useTable().ruleset, state), actor)}
      onChange={set}
    />
  );
}
