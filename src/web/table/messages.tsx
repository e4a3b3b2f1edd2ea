import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { LeylineError } from "../../api/engine.js";
import { downloadExport } from "../files.js";
import { Problem } from "../ui/notice.js";
import { useTable } from "./context.js";
import type { Flow } from "./flow.js";

const briefMilliseconds = 5000;

/** A refusal, or a failed save with the offer to export what was saved before it. */
export function FlowProblem({ error, children }: { error: LeylineError; children?: ReactNode }): ReactNode {
  const { local } = useTable();
  return (
    <Problem>
      <span>{error.code === "forbidden" ? error.message : error.problem}</span>
      {error.code === "storage" && local && (
        <button type="button" onClick={() => downloadExport(local.campaign)}>
          Export the campaign
        </button>
      )}
      {children}
    </Problem>
  );
}

/** Outcomes and refusals that need no dialog. */
export function Messages({ flow: { brief, error, shown, dismiss } }: { flow: Flow }): ReactNode {
  const [faded, setFaded] = useState<Flow["brief"]>();
  useEffect(() => {
    const timer = setTimeout(() => setFaded(brief), briefMilliseconds);
    return () => clearTimeout(timer);
  }, [brief]);
  return (
    <aside className="messages" aria-label="Messages">
      <div role="status">{brief && brief !== faded && !error && <p className="notice toast">{brief.text}</p>}</div>
      {error && !shown && (
        <FlowProblem error={error}>
          <button type="button" className="icon quiet" aria-label="Dismiss" onClick={dismiss}>
            <X />
          </button>
        </FlowProblem>
      )}
    </aside>
  );
}
