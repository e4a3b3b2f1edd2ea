import type { ReactNode } from "react";
import type { Gurps } from "../../../rulesets/gurps/index.js";
import { gurps } from "../../../rulesets/gurps/index.js";
import { spiritRules } from "../../../rulesets/gurps/reference/rules.js";
import { RolledDice } from "../../play/working.js";
import type { ReceiptIn } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { linksOf, stepsOf } from "./chain.js";
import { SpiritCard } from "./spirit-card.js";

/** Everyone's rolls of one command in order, under the points as they passed from one to the next. */
export function ChainCard({ receipt }: { receipt: ReceiptIn<Gurps> }): ReactNode {
  const view = useView(gurps);
  const { isGm, plays } = useTable().rights;
  const links = linksOf(receipt);
  const steps = stepsOf(receipt.working);
  // A player gets no events, and is shown their own spirits once a conjuring has earned services.
  const hasEarned = receipt.working.some((entry) => entry.kind === "note" && entry.rule === spiritRules.services.id);
  const isAdded = (id: string): boolean =>
    receipt.events.some((event) => event.type === "character" && event.id === id && event.from === undefined);
  const arrivals = view
    .characters()
    .filter(({ id, sheet }) => sheet.kind === "spirit" && (isGm ? isAdded(id) : hasEarned && plays(id)));
  return (
    <>
      {links.length > 0 && (
        <ol className="gurps-links" aria-label="The chain">
          {links.map(([label, figure], index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two targets may share a name.
            <li key={index}>
              <small>{label}</small> <b>{figure}</b>
            </li>
          ))}
        </ol>
      )}
      {arrivals.map((spirit) => (
        <SpiritCard key={spirit.id} spirit={spirit} titled />
      ))}
      {steps.length > 0 && (
        <ol className="gurps-steps" aria-label="Rolls">
          {steps.map(({ throws, verdict }, step) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a player gets the rolls of one kind under one id.
            <li key={step}>
              <p>
                {throws[0].label} {throws[0].source === "typed" && <span className="tag">typed</span>}
                <small>{verdict.join(" ")}</small>
              </p>
              <div>
                {throws.map((roll, index) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: as above.
                  <RolledDice key={index} roll={roll} />
                ))}
              </div>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
