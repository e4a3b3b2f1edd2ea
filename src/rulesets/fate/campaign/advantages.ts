import { about, line, say } from "../../../engine/facts/index.js";
import type { Values } from "../../../engine/fields/index.js";
import type { Gain } from "../actions/ordinary.js";
import { createAdvantage } from "../mechanics/effects.js";
import { type aspectFields, oppositionFields, optionalText } from "../mechanics/fields.js";
import { playRules } from "../reference/campaign-rules.js";
import { findAspect, giveBoost, isAstralOnly, placeAspect } from "./aspects.js";
import { isAstral, staysAstral } from "./planes.js";
import type { Attempt } from "./rolling.js";
import { seenBy } from "./secrets.js";
import type { FateEffect, FateGame, FateView } from "./shapes.js";
import { otherSide, sameName, sideOf } from "./traits.js";

export const advantageFields = {
  aspect: optionalText("Aspect", "Creates an advantage of this name, on the targets or the place.", [
    "Wreathed in Fog",
  ]),
  difficulty: oppositionFields.difficulty,
};

/** The action that a roll is taken for where none is named. */
export function usualIntent<T>(aspect: string | undefined, otherwise: T): T | typeof createAdvantage {
  return aspect ? createAdvantage : otherwise;
}

/** The table with only the aspects that a roll can build on: those that its actor knows of, on a plane that it reaches. */
function inReach(view: FateView, attempt: Attempt): FateView {
  const { actor } = attempt;
  const seen = seenBy(view, actor);
  const reaches = (effect: FateEffect): boolean => (isAstralOnly(effect) ? isAstral(actor) : !staysAstral(attempt));
  return { ...seen, effects: () => seen.effects().filter(reaches) };
}

/** The action's input for an advantage. It is an existing one if the actor can see that name in play or on a target's sheet. */
export function aspectInput(view: FateView, attempt: Attempt, aspect?: string): Partial<Values<typeof aspectFields>> {
  if (aspect === undefined) return {};
  const { actor, targets } = attempt;
  const seen = targets.filter((target) => !view.isKeptFrom(actor, target));
  const onSheet = seen.some(({ sheet }) => sheet.aspects.some((known) => sameName(known, aspect)));
  return { aspect, existingAspect: onSheet || findAspect(inReach(view, attempt), aspect, targets) !== undefined };
}

export function keepGains(
  game: FateGame,
  attempt: Attempt,
  gains: Partial<Omit<Gain, "outcome">>,
  name = "Advantage",
): void {
  const { actor, skill, targets: on } = attempt;
  const astral = staysAstral(attempt);
  const side = sideOf(game, actor);
  const { boost, advantage, opponentFreeInvokes = 0 } = gains;
  const seen = inReach(game, attempt);
  if (astral) {
    game.explain(about(actor, line(playRules.astralDeeds, say`${actor}'s ${skill} reaches only what is astral.`)));
    game.report(about(actor, "This happens on the astral plane, and leaves the physical world as it was."));
  }
  if (boost) giveBoost(game, actor);
  if (advantage) placeAspect(game, { name, on, astral, side, invokes: advantage.freeInvokes }, seen);
  if (opponentFreeInvokes > 0)
    placeAspect(game, { name, on, astral, side: otherSide(side), invokes: opponentFreeInvokes }, seen);
}
