import { optional } from "../../../engine/fields.js";
import type { Advantage, Intent } from "../effects.js";
import { oppositionFields } from "../fields.js";
import { findAspect, giveBoost, placeAspect } from "./aspects.js";
import type { Attempt } from "./rolling.js";
import { type FateCharacter, type FateGame, type FateView, nameField } from "./shapes.js";
import { otherSide, sameName, sideOf } from "./traits.js";

export const advantageFields = {
  aspect: optional(
    nameField("Aspect", "Creates an advantage of this name, on the targets or the place.", "Wreathed in Fog"),
  ),
  difficulty: oppositionFields.difficulty,
};

/** The action that a roll is taken for where none is named. */
export function usualIntent(aspect: string | undefined, mayAttack: boolean): Intent {
  if (aspect) return "create-advantage";
  return mayAttack ? "attack" : "overcome";
}

interface Gains {
  readonly boost: boolean;
  readonly advantage?: Advantage;
  readonly opponentFreeInvokes?: number;
}

/** The action's input for an advantage, which is an existing one if the table or a target's sheet has that name. */
export function aspectInput(
  view: FateView,
  aspect: string | undefined,
  targets: readonly FateCharacter[],
): { aspect?: string; existingAspect?: boolean } {
  if (aspect === undefined) return {};
  const onSheet = targets.some(({ sheet }) => sheet.aspects.some((known) => sameName(known, aspect)));
  return { aspect, existingAspect: onSheet || findAspect(view, aspect, targets) !== undefined };
}

export function keepGains(
  game: FateGame,
  { actor, targets: on = [] }: Attempt,
  gains: Gains,
  name = "Advantage",
): void {
  const side = sideOf(game, actor);
  const { boost, advantage, opponentFreeInvokes = 0 } = gains;
  if (boost) giveBoost(game, actor);
  if (advantage) placeAspect(game, { name, on, side, invokes: advantage.freeInvokes });
  if (opponentFreeInvokes > 0) placeAspect(game, { name, on, side: otherSide(side), invokes: opponentFreeInvokes });
}
