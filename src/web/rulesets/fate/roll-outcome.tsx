import type { ReactNode } from "react";
import type { CampaignEvent } from "../../../campaign/events.js";
import { isSpirit } from "../../../rulesets/fate/campaign/traits.js";
import type { Rolled } from "../../../rulesets/fate/contest.js";
import type { Receipt } from "../../../table/campaign.js";
import { RolledDice } from "../../play/working.js";
import { Score } from "./score.js";
import { SpiritCard } from "./spirit-card.js";
import { StressTracks } from "./stress-tracks.js";
import { useFateView } from "./use-fate.js";

const drawnStatus = ["physical", "mental", "stress", "fatePoints"];

function isDrawn({ type, key = "" }: CampaignEvent): boolean {
  return type === "character" || (type === "status" && drawnStatus.includes(key));
}

/** The dice, where they landed on the ladder, and the tracks of everyone whom the roll marked or brought. */
export function RollOutcome({ receipt }: { receipt: Receipt }): ReactNode {
  const view = useFateView();
  if (receipt.result === undefined) return null;
  const { total, difficulty } = receipt.result as Partial<Rolled>;
  const ids = new Set(receipt.events.filter(isDrawn).map(({ id }) => id));
  const marked = view.characters().filter(({ id }) => ids.has(id));
  return (
    <>
      {receipt.working.map(
        (entry) =>
          entry.kind === "roll" && (
            <p className="row spread" key={entry.id}>
              {entry.label} <RolledDice roll={entry} />
            </p>
          ),
      )}
      {total !== undefined && difficulty !== undefined && <Score total={total} toMatch={difficulty} />}
      {marked.map((character) => (
        <div key={character.id} className="fate-marked stack">
          <h3>{character.name}</h3>
          {isSpirit(character) ? <SpiritCard spirit={character} /> : <StressTracks character={character} />}
        </div>
      ))}
    </>
  );
}
