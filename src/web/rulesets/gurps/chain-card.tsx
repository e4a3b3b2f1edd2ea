import type { ReactNode } from "react";
import type { Receipt } from "../../../table/campaign.js";
import { RolledDice } from "../../play/working.js";
import { linksOf, stepsOf } from "./chain.js";
import { SpiritCard } from "./spirit-card.js";
import { useView } from "./table.js";

/** Everyone's rolls of one command in order, under the points as they passed from one to the next. */
export function ChainCard({ receipt }: { receipt: Receipt }): ReactNode {
  const view = useView();
  const links = linksOf(receipt);
  const steps = stepsOf(receipt.working);
  const arrivals = receipt.events
    .flatMap(({ type, id, from }) => (type === "character" && from === undefined && view.character(id)) || [])
    .filter(({ sheet }) => sheet.kind === "spirit");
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
          {steps.map(({ throws, verdict }) => (
            <li key={throws[0].id}>
              <p>
                {throws[0].label} {throws[0].source === "typed" && <span className="tag">typed</span>}
                <small>{verdict.join(" ")}</small>
              </p>
              <div>
                {throws.map((roll) => (
                  <RolledDice key={roll.id} roll={roll} />
                ))}
              </div>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
