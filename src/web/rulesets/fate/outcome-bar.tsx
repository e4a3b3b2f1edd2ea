import type { CSSProperties, ReactNode } from "react";
import type { OutcomeShare } from "./odds.js";

/** The outcomes' shares as one bar. It is only a picture: the numbers stand beside it. */
export function OutcomeBar({ shares }: { shares: readonly OutcomeShare[] }): ReactNode {
  return (
    <span className="fate-bar" aria-hidden="true">
      {shares.map(
        ({ id, chance }, rank) =>
          chance > 0 && <span key={id} data-rank={rank} style={{ "--share": chance } as CSSProperties} />,
      )}
    </span>
  );
}
