import { turnOf } from "../../campaign/clock.js";
import type { Command } from "../../campaign/commands.js";
import { isBinding, playerOf } from "../../campaign/control.js";
import { type CommandFacts, type Decided, decide } from "../../campaign/decide.js";
import { own } from "../../campaign/events.js";
import { freeId, slugOf, taggedSlug } from "../../campaign/ids.js";
import { idIn, replacedBy } from "../../campaign/moves/characters.js";
import { findEffect } from "../../campaign/moves/effects.js";
import type { CampaignAction } from "../../campaign/moves/index.js";
import { expand, findCharacter } from "../../campaign/request.js";
import { dueNext } from "../../campaign/turns.js";
import { viewOf } from "../../campaign/view.js";
import { LeylineError, need, orRefusal } from "../../engine/basics/index.js";
import type { CampaignState } from "../../engine/campaigns/index.js";
import { asRecord, entryIn, keyIn, parseFields } from "../../engine/fields/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { Order, Seat } from "./protocol.js";

export function forbid(problem: string): never {
  throw new LeylineError("forbidden", problem);
}

const guestOrders: Readonly<Record<string, readonly Order["type"][]>> = {
  player: ["begin", "answer", "finish", "back", "cancel", "undo", "play", "edit-seat", "remove-seat"],
  spectator: ["edit-seat", "remove-seat"],
};

/** Refuses an order that someone in this seat can never give. */
export function checkOrder({ id, role }: Seat, order: Order): void {
  if (role === "gm") return;
  if (!guestOrders[role]?.includes(order.type)) {
    forbid(role === "spectator" ? "A spectator can only watch." : "Only the GM can do that.");
  }
  if (order.type === "begin" && order.blind) forbid("Only the GM can act in secret.");
  if ((order.type === "undo" && order.keepDice) || (order.type === "finish" && order.everyone))
    forbid("Only the GM can do that.");
  if (order.type === "edit-seat" && order.role) forbid("Only the GM can change a role.");
  if ((order.type === "edit-seat" || order.type === "remove-seat") && order.seat !== id)
    forbid("That is not your seat.");
}

const playersTableMoves = [
  "add-character",
  "edit-character",
  "load-character",
  "edit-favorite",
  "mark",
  "equip",
  "end-effect",
  "next-turn",
  "note",
];

export function isPlayersMove({ campaign }: RuleSet, { id, ofRuleSet }: CampaignAction): boolean {
  return (ofRuleSet ? (campaign.secrets?.moves ?? []) : playersTableMoves).includes(id);
}

/** Whose command it is. Sheets that it adds are nobody's yet. */
function subjectsOf(
  ruleset: RuleSet,
  state: CampaignState,
  offer: CampaignAction,
  command: Command,
): (string | undefined)[] {
  const at = [command.at ?? []].flat();
  if (offer.move.as) return [need(command, "as", "somebody has to do it")];
  if (offer.id === "add-character") return at;
  if (offer.id === "note") return [];
  if (offer.id === "next-turn") {
    // A player ends their own turn, or claims one that is open, and names nobody who could not go next.
    const isDue = at.every((id) => dueNext(ruleset, viewOf(ruleset, state)).some((one) => one.id === id));
    return [isDue && state.clock.round > 0 ? (state.clock.turn ?? at[0]) : undefined];
  }
  if (offer.id === "end-effect") return [own(state.effects, String(command.effect))?.owner];
  if (offer.id !== "load-character") return at.length > 0 ? at : [undefined];
  return [replacedBy(viewOf(ruleset, state), asRecord(command.document, "The sheet"))?.id ?? []].flat();
}

/** A player's sheet, under the id of the character of theirs that it is about, or else under a free one with their tag. */
function taggedDocument(
  ruleset: RuleSet,
  state: CampaignState,
  given: unknown,
  tag: string,
  isTheirs: (id?: string) => boolean,
): Readonly<Record<string, unknown>> {
  const document = asRecord(given, "The sheet");
  const id = idIn(document) || String(entryIn(document, "name") ?? "");
  const holderOf = (id: string): string | undefined => replacedBy(viewOf(ruleset, state), { id })?.id;
  if (isTheirs(holderOf(id))) return document;
  const tagged = slugOf(id).split("-").includes(tag, 1) ? id : taggedSlug(id, tag);
  const others = Object.keys(state.characters).filter((one) => !isTheirs(one));
  return { ...document, [keyIn(document, "id") ?? "id"]: freeId(tagged, others) };
}

/**
 * A player's command, once it is found to be theirs to give. Its names are looked up in `known`, the table as the
 * players know it, so that a hidden character is refused just as one that does not exist.
 */
export function playersCommand(
  ruleset: RuleSet,
  { state, known }: { readonly state: CampaignState; readonly known: CampaignState },
  seat: Seat,
  sent: Command,
  tag = "",
): Command {
  const { offer, given } = expand(ruleset, known, sent);
  if (!isPlayersMove(ruleset, offer)) forbid(`${offer.move.name} is for the GM.`);
  // A favorite that named another would be filled in a second time, past these checks.
  const { override, switches = [], favorite: _, ...input } = given;
  if (override || [switches].flat().length > 0) forbid("Only the GM can override a rule or set a switch.");
  if (offer.move.prepares && given.scene !== undefined) forbid("Only the GM can prepare a scene.");
  if (offer.id === "note" && parseFields(offer.move.fields, given).secret)
    forbid("Only the GM can write a secret note.");
  const isTheirs = (id?: string): boolean => playerOf(ruleset, state, id) === seat.id;
  const effects = Object.values(known.effects);
  const at = [given.at ?? []].flat().map((typed) => findCharacter(known, String(typed), "at").id);
  const command: Command = {
    ...input,
    action: offer.id,
    as: given.as === undefined ? undefined : findCharacter(known, String(given.as), "as").id,
    at,
    ...(offer.id === "end-effect" && { effect: findEffect(effects, given.effect, at).id }),
    ...(offer.id === "load-character" && { document: taggedDocument(ruleset, state, given.document, tag, isTheirs) }),
  };
  const rehearsal = orRefusal(() => decide(ruleset, known, command, []));
  // A turn that has just passed is somebody else's by now, but that is not the reason to give.
  const isLate = offer.id === "next-turn" && command.turn !== undefined && command.turn !== turnOf(known.clock);
  if (isLate && rehearsal instanceof LeylineError) throw rehearsal;
  if (subjectsOf(ruleset, state, offer, command).some((id) => playerOf(ruleset, state, id) !== seat.id)) {
    forbid("You can do that for your own characters alone.");
  }
  if (offer.id === "end-effect" && isBinding(ruleset, state, String(command.effect))) {
    forbid("That runs its course, unless the GM ends it.");
  }
  if (rehearsal instanceof LeylineError && rehearsal.code === "unknown-name") throw rehearsal;
  if (!(rehearsal instanceof LeylineError) && rehearsal.status === "finished") checkBonds(ruleset, rehearsal);
  return command;
}

/** A master who was only guessed at would vanish from the status if the guess were right. */
function checkBonds({ campaign }: RuleSet, { events, state }: Decided): void {
  for (const { type, key = "", to } of events) {
    if (type === "status" && campaign.shapes.status[key]?.holdsCharacter && to) findCharacter(state, String(to), key);
  }
}

/** A player who could type a number in place of the campaign's could also probe for the real one. */
export function checkTypedOver({ typedOver: [field] }: CommandFacts): void {
  if (field === undefined) return;
  throw new LeylineError("forbidden", "The campaign supplies this, and only the GM can type over it.", { field });
}
