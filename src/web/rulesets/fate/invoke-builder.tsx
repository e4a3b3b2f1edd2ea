import type { ReactNode } from "react";
import { invoke } from "../../../rulesets/fate/campaign/moves/aspects.js";
import { aspectsToInvoke } from "../../../rulesets/fate/campaign/suggestions.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { useTable } from "../../table/context.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { asFate, useFateView } from "./use-fate.js";

/** The plain form, without the GM's own free invokes for a player. */
function InvokeBuilder({ command, actor, set }: BuilderProps): ReactNode {
  const { isGm } = useTable().rights;
  const aspect = aspectsToInvoke(useFateView(), actor && asFate(actor));
  const fields = fieldsWhere(invoke.fields, (key) => isGm || key !== "gm");
  return (
    <>
      <p className="muted">{invoke.summary}</p>
      <FieldControls fields={fields} values={command} suggestions={{ aspect }} onChange={set} />
    </>
  );
}

export const invokeBuilder: Builder = { keys: Object.keys(invoke.fields), View: InvokeBuilder };
