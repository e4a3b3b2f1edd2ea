import type { ReactNode } from "react";
import type { Cortex } from "../../../rulesets/cortex/index.js";
import { RolledDice } from "../../play/working.js";
import type { ReceiptIn } from "../../screen.js";
import { CortexDie } from "./die.js";
import { SpiritCard } from "./spirit-card.js";

/** The dice as they fell, the effect and Drain that came of them, and any spirit that answered. */
export function RollOutcome({ receipt }: { receipt: ReceiptIn<Cortex> }): ReactNode {
  const cast = receipt.action === "spell" || receipt.action === "conjure" ? receipt.result : undefined;
  const { effect, drain } = cast ?? {};
  const spirit = receipt.action === "conjure" ? receipt.result?.spirit : undefined;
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
