// What each kind of order puts in the log, and what of that the players are told.

import { followHiding } from "../../campaign/clock.js";
import type { Command } from "../../campaign/commands.js";
import { isOpen, playerOf } from "../../campaign/control.js";
import type { Decided } from "../../campaign/decide.js";
import type { Entry, Told } from "../../campaign/entry.js";
import { type CampaignEvent, eventsBetween, orderedLike, own } from "../../campaign/events.js";
import { nameApart } from "../../campaign/ids.js";
import { copyOf } from "../../campaign/json.js";
import { PlayersReport } from "../../campaign/players-report.js";
import { playersState } from "../../campaign/players-state.js";
import { findCharacter } from "../../campaign/request.js";
import { viewOf } from "../../campaign/view.js";
import { changesOf } from "../../campaign/wording.js";
import { findNamed } from "../../engine/basics/index.js";
import type { CampaignState, Shown } from "../../engine/campaigns/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { Settled } from "../commit.js";
import type { PendingCast, TableContext } from "./casts.js";
import { forbid } from "./permissions.js";
import { bringAlong, hidePreparation, hidingAction } from "./preparation.js";
import type { OrderOf, Seat } from "./protocol.js";

const knownStates = new WeakMap<CampaignState, CampaignState>();

/** `playersState`, made once for each settled state, and from that of the state `before` it where there is one. */
export function knownOf(ruleset: RuleSet, state: CampaignState, before?: CampaignState): CampaignState {
  const known =
    knownStates.get(state) ??
    playersState(ruleset, state, before && { state: before, known: knownOf(ruleset, before) });
  knownStates.set(state, known);
  return known;
}

/** The changes that the players can see for themselves. Stand-ins never change, so none of theirs is listed. */
export function changesSeen(
  { ruleset, state }: Pick<TableContext, "ruleset" | "state">,
  after: CampaignState,
): Pick<Told, "changes" | "changed"> {
  const known = knownOf(ruleset, after, state);
  const events = eventsBetween(knownOf(ruleset, state), known);
  const views = [state, after].map((one) => viewOf(ruleset, one));
  const isOnOpen = (id?: string): boolean => views.every((view) => view.isOpen(view.character(id)));
  const isToNumbers = ({ type }: CampaignEvent): boolean => ["sheet", "status", "favorites"].includes(type);
  const seen = events.filter((event) => !isToNumbers(event) || isOnOpen(event.id));
  const changed = seen.flatMap((event) => (isToNumbers(event) || event.type === "identity" ? (event.id ?? []) : []));
  return { changes: changesOf(ruleset, known, seen), changed: [...new Set(changed)] };
}

function withNewOnesCopied<T>(before: Record<string, T>, after: Record<string, T>): Record<string, T> {
  const added = before === after ? [] : Object.entries(after).filter(([id]) => !own(before, id));
  return added.length > 0 ? { ...after, ...copyOf(Object.fromEntries(added)) } : after;
}

/** What the GM adds in secret or in preparation is hidden, and a character that a player adds is theirs. */
function withNewcomers(
  { ruleset, state: before, isPreparing }: TableContext,
  { blind, sender }: PendingCast,
  { action, state }: Decided,
): CampaignState {
  const after = { ...state, clock: copyOf(state.clock) };
  after.characters = withNewOnesCopied(before.characters, state.characters);
  after.effects = withNewOnesCopied(before.effects, state.effects);
  const characters = Object.values(after.characters).filter(({ id }) => !own(before.characters, id));
  const effects = Object.values(after.effects).filter(({ id }) => !own(before.effects, id));
  if (blind) for (const added of effects) added.shown = "hidden";
  if (isPreparing) hidePreparation(ruleset, after, before);
  for (const added of characters) added.name = nameApart(added, after);
  const brought = sender.role === "player" && ["add-character", "load-character"].includes(action) ? characters : [];
  // A spirit that comes along is theirs only for as long as it serves.
  for (const added of brought)
    if (!viewOf(ruleset, after).masterOf(added)) Object.assign(added, { player: sender.id, side: "party" });
  followHiding(before, after);
  return orderedLike(state, after);
}

function isUndoable(
  { ruleset, state }: TableContext,
  { sender, answers, given }: PendingCast,
  { facts }: Decided,
): boolean {
  return (
    answers.every(({ kind }) => kind === "choice") &&
    given.every(({ seat }) => seat === sender.id) &&
    facts.targets.every((id) => isOpen(ruleset, state, id))
  );
}

export function settleCast(context: TableContext, cast: PendingCast, decided: Decided): Settled {
  const state = withNewcomers(context, cast, decided);
  const { targets } = decided.facts;
  // By id, so that a player's undo can tell whom a later command was aimed at.
  const command = { ...decided.command, ...(targets.length > 0 && { at: targets }) };
  const settled = { ...decided, command, state, events: eventsBetween(context.state, state) };
  if (cast.blind) return settled;
  const report = new PlayersReport(context.ruleset, context.state, { ...decided.facts, state });
  const outcome = report.outcome();
  const told: Told = {
    title: report.title(),
    working: report.working(),
    outcome: [...outcome.keys()],
    ...report.parties(),
    mentions: [...outcome.values()],
    ...changesSeen(context, state),
    ...(cast.sender.role === "player" && isUndoable(context, cast, decided) && { undoable: true }),
  };
  const isTold = cast.sender.role !== "gm" || told.changes.length > 0 || report.isNoticed();
  return isTold ? { ...settled, told } : settled;
}

/** An entry that runs no rule. The players hear it word for word, or not at all. */
export function plainEntry(
  context: Pick<TableContext, "ruleset" | "state">,
  command: Command & { readonly action: string },
  words: Pick<Told, "title" | "outcome"> & Partial<Pick<Told, "working">>,
  { after = context.state, isTold = true }: { after?: CampaignState; isTold?: boolean },
): Settled {
  const followed = { ...after, clock: copyOf(after.clock) };
  followHiding(context.state, followed);
  const state = orderedLike(context.state, followed);
  const said = { working: [], ...words };
  return {
    status: "finished",
    ruleset: state.ruleset,
    action: command.action,
    command,
    ...said,
    unused: [],
    state,
    events: eventsBetween(context.state, state),
    ...(isTold && { told: { ...said, ...changesSeen(context, state) } }),
  };
}

export function settleShow(context: TableContext, { part, which, shown }: OrderOf<"show">): Settled {
  const { ruleset, state, seats } = context;
  const after = copyOf(state);
  const subject = findNamed<{ id: string; name: string; shown?: Shown; player?: string }>(
    part === "characters" ? "character" : "effect",
    Object.values(after[part]),
    which,
  );
  const appears = shown === "open" || (part === "characters" && shown === "usual" && subject.shown === "hidden");
  subject.shown = shown === "usual" ? undefined : shown;
  if (part === "characters") subject.name = nameApart(subject, after);
  if (shown !== "open") subject.player = undefined;
  const playerIn = (table: CampaignState): Seat | undefined =>
    seats.find(({ id }) => part === "characters" && id === playerOf(ruleset, table, subject.id));
  const loser = playerIn(after) ? undefined : playerIn(state);
  const how = { open: "is open to the table", usual: "is in plain sight", hidden: "is hidden" }[shown];
  const said = loser ? `The GM takes ${subject.name} over from ${loser.name}.` : `${subject.name} ${how}.`;
  const words = { title: `What the players know of ${subject.name}`, outcome: [said] };
  const isTold = appears || loser !== undefined;
  return plainEntry(context, { action: "show", part, which: subject.id, shown }, words, { after, isTold });
}

/** The GM gives any character to anyone. A player takes up an open one that nobody plays, or lets go of their own. */
export function settlePlay(context: TableContext, sender: Seat, order: OrderOf<"play">): Settled {
  const { ruleset, state, seats } = context;
  const { id } = findCharacter(sender.role === "gm" ? state : knownOf(ruleset, state), order.character);
  const players = seats.filter(({ role }) => role === "player");
  const holder = players.find((seat) => seat.id === playerOf(ruleset, state, id));
  const mayTake = order.seat === sender.id && !holder && isOpen(ruleset, state, id);
  const mayLeave = order.seat === null && holder?.id === sender.id;
  if (sender.role !== "gm" && !mayTake && !mayLeave) forbid("Ask the GM for that character.");
  const player = order.seat === null ? undefined : findNamed("player", players, order.seat);
  const after = copyOf(state);
  const character = findCharacter(after, id);
  if (player && character.shown === "hidden") bringAlong(ruleset, after, character);
  // One who has been played stays open, since the table has seen the sheet.
  if (player || character.player) Object.assign(character, { player: player?.id, shown: "open" });
  if (player) character.side = "party";
  character.name = nameApart(character, after);
  const words = {
    title: `Who plays ${character.name}`,
    outcome: [`${player?.name ?? "The GM"} plays ${character.name}.`],
  };
  const isTold = character.shown !== "hidden";
  return plainEntry(context, { action: "play", at: [id] }, words, { after, isTold });
}

export function settleHiding(table: Pick<TableContext, "ruleset" | "state">): Settled {
  const after = copyOf(table.state);
  hidePreparation(table.ruleset, after);
  const words = { title: "Opened at a table", outcome: ["The GM's characters and effects are hidden until shown."] };
  return plainEntry(table, { action: hidingAction }, words, { after, isTold: false });
}

export const departureAction = "move-away";

/** Marks the copy that a campaign leaves behind, for as long as nothing is played on it. */
export function settleDeparture(context: TableContext): Settled {
  const words = { title: "Moved away", outcome: ["The GM took the campaign with them. This copy was left behind."] };
  return plainEntry(context, { action: departureAction }, words, { isTold: false });
}

export function settleReveal(context: TableContext, { position, title, working, outcome }: Entry): Settled {
  return plainEntry(
    context,
    { action: "reveal", entry: position },
    { title: `Revealed: ${title}`, working, outcome },
    {},
  );
}
