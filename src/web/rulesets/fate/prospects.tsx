import type { ReactNode } from "react";
import { roughly } from "../../../engine/actions/charts.js";
import { drainRules } from "../../../rulesets/fate/reference/rules.js";
import type { BuilderProps } from "../../screen.js";
import { inWords } from "../../ui/chips.js";
import { useOutcomes } from "./odds.js";

const trackRules = [drainRules.drainTrack.id, drainRules.opposedDrain.id];

/** Each outcome's chance for the roll as it stands, which track the drain would take, and any warning. */
export function Prospects({ command, forecast }: BuilderProps): ReactNode {
  const shares = useOutcomes(command.action)(forecast);
  const notes = forecast.working.filter(({ rule, tone }) => tone === "warning" || trackRules.includes(rule));
  if (shares.length === 0) return null;
  return (
    <div className="fate-prospects">
      <table aria-label="Each outcome's chance">
        <thead>
          <tr>
            {shares.map(({ id }, rank) => (
              <th key={id} scope="col" data-rank={rank}>
                {inWords(id)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            {shares.map(({ id, chance }) => (
              <td key={id}>{roughly(chance)}</td>
            ))}
          </tr>
        </tbody>
      </table>
      {notes.map(({ text, tone }) => (
        <small key={text} className={tone && "fate-warning"}>
          {text}
        </small>
      ))}
    </div>
  );
}
