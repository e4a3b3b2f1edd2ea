import { Lightbulb } from "lucide-react";
import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import { roughCount, roughly } from "../../api/engine.js";
import type { BuilderProps } from "../screen.js";
import { useTable } from "../table/context.js";
import { Icon } from "../ui/buttons.js";
import { useWork } from "./use-work.js";
import "./advice.css";

const SuggestDialog = lazy(() => import("./suggest-dialog.js"));

function Risk({ command }: Pick<BuilderProps, "command">): ReactNode {
  const { ruleset, state } = useTable();
  const task = useMemo(
    () => ({ kind: "stakes", ruleset: ruleset.id, input: command, state }) as const,
    [ruleset, command, state],
  );
  const { answer, status } = useWork(task);
  const { collapse, castsUntilCollapse: casts } = (status !== "refused" && answer) || {};
  return (
    <p className="collapse-risk" aria-busy={status === "working"} title={ruleset.advisor?.repeating}>
      {collapse !== undefined && casts !== undefined && (
        <>
          <span className={collapse > 0 ? "likely" : undefined}>
            Drops the caster <b>{roughly(collapse)}</b>
          </span>
          <span>
            Casts until collapse <b>{roughCount(casts)}</b>
          </span>
        </>
      )}
    </p>
  );
}

/** The chance that this cast drops its caster, and how many such casts it takes. */
export function CollapseRisk({ command, actor, forecast }: BuilderProps): ReactNode {
  const { advisor } = useTable().ruleset;
  const drains = forecast.odds && ("drain" in forecast.odds || advisor?.chooses[command.action ?? "spell"]);
  return advisor?.repeating && actor && drains ? <Risk command={command} /> : null;
}

export function SuggestButton({ command, actor, set }: BuilderProps): ReactNode {
  const chosen = useTable().ruleset.advisor?.chooses[command.action ?? "spell"];
  const [open, setOpen] = useState(false);
  if (!chosen || !actor) return null;
  return (
    <>
      <button type="button" className="suggest-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon of={Lightbulb} />
        Suggest
      </button>
      <Suspense>
        {open && <SuggestDialog command={command} chosen={chosen} set={set} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
