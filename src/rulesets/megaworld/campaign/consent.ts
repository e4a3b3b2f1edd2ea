// At a shared table, what takes a character's time, item or will is up to whoever plays them.

import { consent } from "../../../engine/actions/index.js";
import { about, line, type Phrase, say } from "../../../engine/facts/index.js";
import { ritualMinutes } from "../actions/ritual.js";
import { effectRules, ritualRules } from "../reference/rules.js";
import type { MegaCharacter, MegaGame, MegaView } from "./shapes.js";

export const joinChoice = { join: "At a shared table, whether someone else's helper takes part: join or decline." };
export const acceptChoice = {
  accept: "At a shared table, whether someone else's target is willing: accept or resist.",
};
export const lendChoice = { lend: "At a shared table, whether someone else's item may be worked on: lend or refuse." };

const answers = { join: ["Join", "Decline"], accept: ["Accept", "Resist"], lend: ["Lend", "Refuse"] } as const;

function isAnothers(view: MegaView, caster: MegaCharacter, other: MegaCharacter): boolean {
  return view.playerOf(caster) !== view.playerOf(other);
}

function agrees(game: MegaGame, id: keyof typeof answers, by: MegaCharacter, label: Phrase, usually: boolean): boolean {
  const [yes, no] = answers[id];
  const option = (word: string): { id: string; label: string } => ({ id: word.toLowerCase(), label: word });
  return game.ask(consent({ id, by: by.id, label, yes: option(yes), no: option(no), unlikely: !usually }));
}

export function joins(
  game: MegaGame,
  leader: MegaCharacter,
  helper: MegaCharacter,
  { spell, isFit }: { spell: string; isFit: boolean },
): boolean {
  if (!isAnothers(game, leader, helper)) return true;
  const what = game.isOpen(leader) ? spell : "a ritual";
  const label = say`${leader} asks ${helper} to help with ${what}, for ${ritualMinutes} minutes`;
  const joined = agrees(game, "join", helper, label, isFit);
  game.explain(about(leader, line(ritualRules.helpers, say`${helper} ${joined ? "joins" : "stays out"}.`)));
  return joined;
}

/** Whether a target whom the caster calls willing is so. */
export function accepts(game: MegaGame, caster: MegaCharacter, target: MegaCharacter, isHarmful: boolean): boolean {
  if (!isAnothers(game, caster, target)) return true;
  return agrees(game, "accept", target, say`${caster} asks ${target} not to resist a spell`, !isHarmful);
}

export function lends(
  game: MegaGame,
  caster: MegaCharacter,
  holder: MegaCharacter,
  { spell, item = "an item" }: { spell: string; item?: string },
): boolean {
  if (!isAnothers(game, caster, holder)) return true;
  if (!game.isOpen(holder)) {
    // Any other answer would tell what they carry.
    game.refuse(effectRules.enchanting, `Only the GM can allow work on an item that ${holder.name} holds.`);
    return true;
  }
  const what = game.isOpen(caster) ? spell : "a spell";
  const lent = agrees(game, "lend", holder, say`${caster} asks ${holder} for ${item}, to cast ${what} on it`, true);
  if (!lent) game.report(about(holder, say`${holder} keeps ${item}, and nothing is cast.`));
  return lent;
}
