import type { ReactNode } from "react";
import { count, signed } from "../../../api/engine.js";
import type { CampaignEvent } from "../../../api/table.js";
import {
  type Fate,
  type FateCharacter,
  type FateView,
  fate,
  isSpirit,
  ladder,
  type Rolled,
  rollRules,
} from "../../../rulesets/fate/index.js";
import { RolledDice } from "../../play/working.js";
import type { ReceiptIn } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { SpiritCard } from "./spirit.js";
import { StressTracks } from "./stress-tracks.js";

const drawnStatus = ["physical", "mental", "stress", "fatePoints"];

function isDrawn({ type, key = "" }: CampaignEvent): boolean {
  return type === "character" || (type === "status" && drawnStatus.includes(key));
}

/** A player gets no events, and is shown whoever had a part in the roll, with a summoner's spirits. */
function isMarked(view: FateView, receipt: ReceiptIn<Fate>, character: FateCharacter): boolean {
  const { action, result, events, working } = receipt;
  if (result !== undefined) return events.some((event) => event.id === character.id && isDrawn(event));
  const ids = [character.id, action === "summon" && view.masterOf(character)?.id];
  return working.some((entry) => entry.kind !== "note" && ids.includes(entry.by));
}

/** The dice, where they landed on the ladder, and the tracks of everyone whom the roll marked or brought. */
export function RollOutcome({ receipt }: { receipt: ReceiptIn<Fate> }): ReactNode {
  const view = useView(fate);
  const { rights } = useTable();
  const { result, working } = receipt;
  const score = working.find((entry) => entry.kind === "note" && entry.rule === rollRules.shifts.id);
  if ((result === undefined || receipt.action === "start-fight") && !score) return null;
  const { total, difficulty }: Partial<Rolled> = result && "total" in result ? result : {};
  const marked = view
    .characters()
    .filter((character) => rights.knows(character.id) && isMarked(view, receipt, character));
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

/** A total against the number to match, on the ladder. */
export function Score({ total, toMatch }: { total: number; toMatch: number }): ReactNode {
  const shifts = total - toMatch;
  const side = (label: string, value: number): ReactNode => (
    <p>
      <small>{label}</small> <b>{signed(value)}</b> {ladder.find((rung) => rung.value === value)?.name}
    </p>
  );
  return (
    <div className="fate-score">
      {side("Total", total)}
      <p className={shifts < 0 ? "fate-margin fate-warning" : "fate-margin"}>
        {shifts < 0 ? `Short by ${-shifts}` : shifts === 0 ? "A tie" : count(shifts, "shift")}
      </p>
      {side("To match", toMatch)}
    </div>
  );
}
