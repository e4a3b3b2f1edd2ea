import type { ReactNode } from "react";
import type { Work } from "./use-work.js";
import "./advice.css";

function WorkStatus({ work: { status, progress, answer, problem, cancel, restart } }: { work: Work }): ReactNode {
  if (status === "refused") {
    return (
      <p className="notice problem" role="alert">
        {problem}
      </p>
    );
  }
  if (status === "canceled") {
    return (
      <p className="notice row spread">
        Canceled.
        <button type="button" onClick={restart}>
          Start again
        </button>
      </p>
    );
  }
  // Quick work replaces its last answer without a bar flashing by.
  if (status === "done" || (answer && !progress)) return null;
  return (
    <div className="row">
      <progress aria-label="Progress" value={progress?.done} max={progress?.total} />
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}

interface AwaitingProps<Answer> {
  readonly work: Work<Answer>;
  children(answer: Answer): ReactNode;
}

/** Shows how far some work is, and then its answer. An answer that is out of date cannot be used. */
export function Awaiting<Answer>({ work, children }: AwaitingProps<Answer>): ReactNode {
  const { status, answer } = work;
  const isStale = status === "working";
  return (
    <>
      <WorkStatus work={work} />
      {answer && (status === "done" || isStale) && (
        <div className="awaited stack" aria-busy={isStale} inert={isStale}>
          {children(answer)}
        </div>
      )}
    </>
  );
}
