import type { Entry } from "../../campaign/entry.js";
import { applyEvents, type CampaignEvent, reversed } from "../../campaign/events.js";
import { copyOf } from "../../campaign/json.js";
import { checkTouched } from "../../campaign/schemas.js";
import { unlessRefused } from "../../engine/basics/index.js";
import type { Effect } from "../../engine/campaigns/index.js";
import { reversalTitle, type Settled } from "../commit.js";
import type { TableContext } from "./casts.js";
import { forbid } from "./permissions.js";
import type { Seat } from "./protocol.js";
import { changesSeen, plainEntry } from "./settling.js";

/** The players hear of an undo or a redo if they heard of the command that it is about. */
export function toldReversal(context: TableContext, settled: Settled, { told }: Entry): Settled {
  if (!told) return settled;
  const title = reversalTitle(settled.action === "undo" ? "undo" : "redo", told);
  return {
    ...settled,
    told: { title, working: [], outcome: settled.outcome, ...changesSeen(context, settled.state) },
  };
}

function touchedBy({ type, id = "", from, to }: CampaignEvent): string[] {
  if (type !== "effect") return [id || type];
  const { owner, on } = (to ?? from) as Effect;
  return [`effect ${id}`, ...on, ...(owner === undefined ? [] : [owner])];
}

/** Who and what a command changed or may have read. A blind one counts for its changes alone, so that it stays blind. */
function reachOf({ events, command, working, told }: Entry): string[] {
  const named = [command.as ?? [], command.at ?? []].flat();
  const rollers = working.flatMap((entry) => (entry.kind === "note" ? [] : [entry.by]));
  return [...events.flatMap(touchedBy), ...(told ? [...named, ...rollers] : [])];
}

/** Takes back a player's own last command, from under any `later` ones that have nothing to do with it. */
export function settleRetraction(
  context: TableContext,
  seat: Seat,
  entry: Entry | undefined,
  later: readonly Entry[],
): Settled {
  if (entry?.seat !== seat.id || later.some((one) => one.seat === seat.id))
    forbid("You can undo your own last command alone.");
  if (!entry.told?.undoable) forbid("That rolled dice or revealed something, so only the GM can undo it.");
  const { ruleset, state } = context;
  const changed = new Set(entry.events.flatMap(touchedBy));
  // A turn that has been passed on is built on by whatever is done in the next.
  const builtOn = later.some(
    (one) =>
      reachOf(one).some((part) => changed.has(part) || (part === "clock" && one.told)) ||
      (changed.has("clock") && one.told),
  );
  const after = copyOf(state);
  const events = reversed(entry.events);
  const isSound = (): boolean => !applyEvents(after, events) && checkTouched(ruleset, after, events) === undefined;
  if (builtOn || !unlessRefused(isSound)) forbid("Something has happened since that depends on it. Ask the GM.");
  const words = { title: reversalTitle("undo", entry.told), outcome: ["Undone."] };
  return plainEntry(context, { action: "retract", entry: entry.position }, words, { after });
}
