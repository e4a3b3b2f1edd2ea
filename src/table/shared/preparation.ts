// What the GM has prepared stays theirs until they show it.
import { isOpen } from "../../campaign/control.js";
import type { Entry } from "../../campaign/entry.js";
import { own } from "../../campaign/events.js";
import { knowsOfEffect } from "../../campaign/players-state.js";
import { viewOf } from "../../campaign/view.js";
import type { CampaignState, Character } from "../../engine/campaigns/index.js";
import type { RuleSet } from "../../engine/ruleset.js";

export const hidingAction = "hide-preparation";

/** Undoing this would show the players everything at once. */
export function isHiding({ command }: Entry): boolean {
  return command.action === hidingAction;
}

/** Hides the characters and effects in `state` that the GM has not shown, apart from those that are in `spared`. */
export function hidePreparation(ruleset: RuleSet, state: CampaignState, spared?: CampaignState): void {
  const characters = Object.values(state.characters).filter(({ id }) => !own(spared?.characters ?? {}, id));
  for (const character of characters) if (!isOpen(ruleset, state, character.id)) character.shown = "hidden";
  const effects = Object.values(state.effects).filter(({ id }) => !own(spared?.effects ?? {}, id));
  for (const effect of effects.filter(({ shown }) => shown === undefined)) {
    // The game's own effects come and go with their characters, unless they would show without them.
    const isAmongPlayers = [effect.owner, ...effect.on].some((id) => isOpen(ruleset, state, id));
    const isGms = effect.data === undefined || (!isAmongPlayers && knowsOfEffect(ruleset, state, effect));
    if (isGms) effect.shown = "hidden";
  }
}

/** A hidden character who is given to a player brings their spirits along, and the spells that they keep up. */
export function bringAlong(ruleset: RuleSet, state: CampaignState, character: Character): void {
  const spirits = viewOf(ruleset, state).servantsOf(character);
  const spells = Object.values(state.effects).filter(({ owner, data }) => owner === character.id && data !== undefined);
  for (const theirs of [...spirits, ...spells]) if (theirs.shown === "hidden") theirs.shown = undefined;
}
