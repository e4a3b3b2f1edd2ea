import type { ReactNode } from "react";
import { count, signed } from "../../../engine/facts/working.js";
import { ladder } from "../../../rulesets/fate/dice/ladder.js";

/** A total against the number to match, on the ladder. */
export function Score({ total, toMatch }: { total: number; toMatch: number }): ReactNode {
  const shifts = total - toMatch;
  const side = (label: string, value: number): ReactNode => (
    <p>
      <small>{label}</small> <b>{signed(value)}</b> {ladder.find((rung) => rung.value === value)?.name}
    </p>
  );
  return (
    <div className="fate-score">
      {side("Total", total)}
      <p className={shifts < 0 ? "fate-margin fate-warning" : "fate-margin"}>
        {shifts < 0 ? `Short by ${-shifts}` : shifts === 0 ? "A tie" : count(shifts, "shift")}
      </p>
      {side("To match", toMatch)}
    </div>
  );
}
