import type { ReactNode } from "react";
import { findCampaignAction } from "../../../api/table.js";
import { cortex } from "../../../rulesets/cortex/index.js";
import { useView } from "../../table/context.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import type { RollProps } from "./pool-tray.js";

/** The plain form's controls for those of `keys` that the action has. */
export function PlainFields({ keys, command, actor, set }: RollProps & { keys: readonly string[] }): ReactNode {
  const view = useView(cortex);
  const { fields, move } = findCampaignAction(cortex, command.action);
  return (
    <FieldControls
      fields={fieldsWhere(fields, (key) => keys.includes(key))}
      values={command}
      suggestions={move.suggest?.(view, actor)}
      onChange={set}
    />
  );
}
