import type { ReactNode } from "react";
import type { Receipt } from "../../../table/campaign.js";
import { RolledDice } from "../../play/working.js";
import { useTable } from "../../table/context.js";
import { linksOf, stepsOf } from "./chain.js";
import { SpiritCard } from "./spirit-card.js";
import { useView } from "./table.js";

/** A player gets no events, but reads the id under which their own spirit appears. */
function hasArrived({ events, outcome }: Receipt, id: string): boolean {
  const isAdded = events.some((event) => event.type === "character" && event.id === id && event.from === undefined);
  return isAdded || outcome.some((sentence) => sentence.includes(`"${id}"`));
}

/** Everyone's rolls of one command in order, under the points as they passed from one to the next. */
export function ChainCard({ receipt }: { receipt: Receipt }): ReactNode {
  const view = useView();
  const { knows } = useTable().rights;
  const links = linksOf(receipt);
  const steps = stepsOf(receipt.working);
  const arrivals = view
    .characters()
    .filter(({ id, sheet }) => sheet.kind === "spirit" && knows(id) && hasArrived(receipt, id));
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
