import type { ReactNode } from "react";
import { invoke } from "../../../rulesets/fate/campaign/moves/aspects.js";
import { aspectsToInvoke } from "../../../rulesets/fate/campaign/suggestions.js";
import type { Fate } from "../../../rulesets/fate/index.js";
import { fate } from "../../../rulesets/fate/index.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";

/** The plain form, without the GM's own free invokes for a player. */
function InvokeBuilder({ command, actor, set }: BuilderProps<Fate, "invoke">): ReactNode {
  const { isGm } = useTable().rights;
  const aspect = aspectsToInvoke(useView(fate), actor);
  const fields = fieldsWhere(invoke.fields, (key) => isGm || key !== "gm");
  return (
    <>
      <p className="muted">{invoke.summary}</p>
      <FieldControls fields={fields} values={command} suggestions={{ aspect }} onChange={set} />
    </>
  );
}

export const invokeBuilder: Builder<Fate, "invoke"> = { keys: Object.keys(invoke.fields), View: InvokeBuilder };
