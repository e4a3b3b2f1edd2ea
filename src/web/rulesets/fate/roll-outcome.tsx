import type { ReactNode } from "react";
import type { CampaignEvent } from "../../../campaign/events.js";
import type { FateCharacter } from "../../../rulesets/fate/campaign/shapes.js";
import { isSpirit } from "../../../rulesets/fate/campaign/traits.js";
import type { Rolled } from "../../../rulesets/fate/mechanics/contest.js";
import { rollRules } from "../../../rulesets/fate/reference/rules.js";
import type { Receipt } from "../../../table/campaign.js";
import { RolledDice } from "../../play/working.js";
import { useTable } from "../../table/context.js";
import { Score } from "./score.js";
import { SpiritCard } from "./spirit-card.js";
import { StressTracks } from "./stress-tracks.js";
import { useFateView } from "./use-fate.js";

const drawnStatus = ["physical", "mental", "stress", "fatePoints"];

function isDrawn({ type, key = "" }: CampaignEvent): boolean {
  return type === "character" || (type === "status" && drawnStatus.includes(key));
}

/** A player gets no events, but each change starts with the name of whom it concerns. */
function isMarked({ result, events, changes }: Receipt, { id, name }: FateCharacter): boolean {
  if (result !== undefined) return events.some((event) => event.id === id && isDrawn(event));
  return changes.some((change) => change.startsWith(`${name}, `) || change === `${name}: added`);
}

/** The dice, where they landed on the ladder, and the tracks of everyone whom the roll marked or brought. */
export function RollOutcome({ receipt }: { receipt: Receipt }): ReactNode {
  const view = useFateView();
  const { rights } = useTable();
  const { result, working } = receipt;
  const score = working.find((entry) => entry.kind === "note" && entry.rule === rollRules.shifts.id);
  if (result === undefined && !score) return null;
  const { total, difficulty } = (result ?? {}) as Partial<Rolled>;
  const marked = view.characters().filter((character) => rights.knows(character.id) && isMarked(receipt, character));
  return (
    <>
      {working.map(
        (entry, index) =>
          entry.kind === "roll" && (
            // biome-ignore lint/suspicious/noArrayIndexKey: a player gets every reroll under one id.
            <p className="row spread" key={index}>
              {entry.label} <RolledDice roll={entry} />
            </p>
          ),
      )}
      {total !== undefined && difficulty !== undefined ? (
        <Score total={total} toMatch={difficulty} />
      ) : (
        score && <p className="notice">{score.text}</p>
      )}
      {marked.map((character) => (
        <div key={character.id} className="fate-marked stack">
          <h3>{character.name}</h3>
          {isSpirit(character) ? <SpiritCard spirit={character} /> : <StressTracks character={character} />}
        </div>
      ))}
    </>
  );
}
