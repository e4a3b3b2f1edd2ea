import type { ReactNode } from "react";
import type { ConjureResult } from "../../../rulesets/cortex/actions/conjure.js";
import type { Receipt } from "../../../table/campaign.js";
import { RolledDice } from "../../play/working.js";
import { CortexDie } from "./die.js";
import { SpiritCard } from "./spirit-card.js";

/** The dice as they fell, the effect and Drain that came of them, and any spirit that answered. */
export function RollOutcome({ receipt }: { receipt: Receipt }): ReactNode {
  const { effect, drain, spirit } = (receipt.result ?? {}) as Partial<ConjureResult>;
  const rolls = receipt.working.filter((entry) => entry.kind === "roll");
  return (
    <>
      {spirit && <SpiritCard force={spirit.force} services={spirit.services} />}
      {effect && drain && (
        <dl className="cortex-facts cortex-result">
          {!spirit && (
            <div>
              <dt>Effect</dt>
              <dd>
                <CortexDie die={effect} />
              </dd>
            </div>
          )}
          <div>
            <dt>{drain.die === "none" ? "Drain" : `Drain, as ${drain.track}`}</dt>
            <dd>
              <CortexDie die={drain.die} />
            </dd>
          </div>
        </dl>
      )}
      {rolls.map((roll, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a player gets the rolls of one kind under one id.
        <p className="row spread" key={index}>
          {roll.label} <RolledDice roll={roll} />
        </p>
      ))}
    </>
  );
}
