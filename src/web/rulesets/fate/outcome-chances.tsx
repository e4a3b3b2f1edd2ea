import type { CSSProperties, ReactNode } from "react";
import { roughly } from "../../../api/engine.js";
import { drainRules, type Fate, magicOutcomes, outcomes } from "../../../rulesets/fate/index.js";
import type { BuilderProps, Forecast } from "../../screen.js";
import { inWords } from "../../ui/chips.js";

/** The moves whose rolls are drawn on the ladder. */
export type LadderMove = "spell" | "check" | "assense" | "summon";

const trackRules = [drainRules.drainTrack.id, drainRules.opposedDrain.id];

/** The four outcomes of a roll, from the worst up. Only magic drains. */
function sharesOf({ odds }: Partial<Forecast<Fate, LadderMove>> = {}): { id: string; chance: number }[] {
  if (!odds) return [];
  return ("drain" in odds ? magicOutcomes : outcomes).map((id) => ({ id, chance: odds.outcome.distribution[id] ?? 0 }));
}

/** "62% no drain" for magic, or "62% success" for any other roll. */
export function goodChance(forecast?: Forecast<Fate, LadderMove>): { chance: string; of: string } | undefined {
  const odds = forecast?.odds;
  if (!odds) return undefined;
  return "drain" in odds
    ? { chance: roughly(odds.noDrain), of: "no drain" }
    : { chance: roughly(odds.success), of: "success" };
}

/** The outcomes' shares as one bar. It is only a picture: the numbers stand beside it. */
export function OutcomeBar({ forecast }: { forecast?: Forecast<Fate, LadderMove> }): ReactNode {
  return (
    <span className="fate-bar" aria-hidden="true">
      {sharesOf(forecast).map(
        ({ id, chance }, rank) =>
          chance > 0 && <span key={id} data-rank={rank} style={{ "--share": chance } as CSSProperties} />,
      )}
    </span>
  );
}

/** Each outcome's chance for the roll as it stands, which track the drain would take, and any warning. */
export function OutcomeChances({ forecast }: BuilderProps<Fate, LadderMove>): ReactNode {
  const shares = sharesOf(forecast);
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
