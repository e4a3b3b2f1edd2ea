import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { LeylineError } from "../../api/engine.js";
import { downloadExport } from "../files.js";
import { nameAt } from "../seat/context.js";
import { Button, IconButton } from "../ui/buttons.js";
import { Problem } from "../ui/notice.js";
import { useCommands, useTable } from "./context.js";
import type { Flow } from "./flow.js";

const briefMilliseconds = 5000;

/** A refusal, or a failed save with the offer to export what was saved before it. */
export function FlowProblem({ error, children }: { error: LeylineError; children?: ReactNode }): ReactNode {
  const { local } = useTable();
  return (
    <Problem>
      <span>{error.code === "forbidden" ? error.message : error.brief}</span>
      {error.code === "storage" && local && (
        <Button label="Export the campaign" onClick={() => downloadExport(local.campaign)} />
      )}
      {children}
    </Problem>
  );
}

/** Outcomes and refusals that need no dialog. */
export function Messages(): ReactNode {
  const { brief, error, cast, item, dismiss } = useCommands();
  const [faded, setFaded] = useState<Flow["brief"]>();
  useEffect(() => {
    const timer = setTimeout(() => setFaded(brief), briefMilliseconds);
    return () => clearTimeout(timer);
  }, [brief]);
  return (
    <aside className="messages" aria-label="Messages">
      <div role="status">{brief && brief !== faded && !error && <p className="notice toast">{brief.text}</p>}</div>
      {error && !cast && !item && (
        <FlowProblem error={error}>
          <IconButton icon={X} look="quiet" label="Dismiss" onClick={dismiss} />
        </FlowProblem>
      )}
    </aside>
  );
}

/** The casts that the dialog is not on, and whom each waits for. `onlyMine` leaves out those that wait for others. */
export function OtherCasts({ onlyMine }: { onlyMine?: boolean }): ReactNode {
  const { view, cast, follow } = useCommands();
  return view.casts.map(({ id, title, waitsFor }) => {
    const isMine = waitsFor === view.you.id;
    if (cast?.id === id || (onlyMine && !isMine)) return null;
    return (
      <button type="button" key={id} className={isMine ? "under-way primary" : "under-way"} onClick={() => follow(id)}>
        <b>{title}</b>
        <span>waits for {isMine ? "you" : nameAt(view, waitsFor)}</span>
      </button>
    );
  });
}
