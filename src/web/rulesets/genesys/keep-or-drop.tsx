import type { ReactNode } from "react";
import { mostManeuvers, type Upkeep } from "../../../rulesets/genesys/index.js";

import type { ChoiceProps } from "../../screen.js";
import { inWords } from "../../ui/chips.js";
import { Pips } from "../../ui/gauges.js";

/** Whether to concentrate on a spell, with the maneuvers that are left against the spells that want one. */
export function KeepOrDrop({ question, answer }: ChoiceProps<Upkeep>): ReactNode {
  const upkeep = question.detail;
  return (
    <>
      {upkeep && (
        <dl className="entries">
          <div>
            <dt>Maneuvers left</dt>
            <dd>
              <Pips label="Maneuvers left" value={Math.max(0, mostManeuvers - upkeep.taken)} max={mostManeuvers} />
            </dd>
          </div>
          <div>
            <dt>Spells that need one</dt>
            <dd>{upkeep.lapsing.join("; ")}</dd>
          </div>
        </dl>
      )}
      {upkeep?.fells && (
        <p className="genesys-warning">Paying to keep it puts the caster out of action, which ends it anyway.</p>
      )}
      <div className="genesys-upkeep">
        {question.options.map(({ id, label }) => (
          <button type="button" key={id} data-option={id} onClick={() => answer(id)}>
            <b>{inWords(id)}</b>
            <small>{id === "keep" ? (upkeep?.cost ?? label) : "The spell ends now"}</small>
            {id === question.suggested && <span className="tag ruling">suggested</span>}
          </button>
        ))}
      </div>
    </>
  );
}
