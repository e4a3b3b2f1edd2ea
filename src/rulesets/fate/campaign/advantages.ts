import { optional } from "../../../engine/fields.js";
import type { Advantage, Intent } from "../effects.js";
import { oppositionFields } from "../fields.js";
import { findAspect, giveBoost, placeAspect } from "./aspects.js";
import { isVeiled, seenBy } from "./knowledge.js";
import type { Attempt } from "./rolling.js";
import { type FateGame, type FateView, nameField } from "./shapes.js";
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

/** The action's input for an advantage. It is an existing one if the actor can see that name in play or on a target's sheet. */
export function aspectInput(
  view: FateView,
  { actor, targets = [] }: Attempt,
  aspect: string | undefined,
): { aspect?: string; existingAspect?: boolean } {
  if (aspect === undefined) return {};
  const seen = targets.filter((target) => !isVeiled(view, actor, target));
  const onSheet = seen.some(({ sheet }) => sheet.aspects.some((known) => sameName(known, aspect)));
  return { aspect, existingAspect: onSheet || findAspect(seenBy(view, actor), aspect, targets) !== undefined };
}

export function keepGains(
  game: FateGame,
  { actor, targets: on = [] }: Attempt,
  gains: Gains,
  name = "Advantage",
): void {
  const side = sideOf(game, actor);
  const { boost, advantage, opponentFreeInvokes = 0 } = gains;
  const seen = seenBy(game, actor);
  if (boost) giveBoost(game, actor);
  if (advantage) placeAspect(game, { name, on, side, invokes: advantage.freeInvokes }, seen);
  if (opponentFreeInvokes > 0)
    placeAspect(game, { name, on, side: otherSide(side), invokes: opponentFreeInvokes }, seen);
}
