import { ofKind } from "../../../engine/campaigns/index.js";
import { type Modifier, mention, modifier, say } from "../../../engine/facts/index.js";
import { rollRules } from "../reference/rules.js";
import type { FateCharacter, FateGame, FateView } from "./shapes.js";

export const fullDefenseBonus = 2;

export function fullDefenseOf(view: FateView, character: FateCharacter): Modifier[] {
  const effects = ofKind("full-defense", view.effectsOn(character));
  return effects.map((effect) => modifier(rollRules.fullDefense, mention(effect), fullDefenseBonus));
}

/** For an action that is taken before the character's next turn has begun. */
export function dropFullDefense(game: FateGame, character: FateCharacter): void {
  for (const effect of ofKind("full-defense", game.effectsOn(character)))
    game.endEffect(effect, say`${character} acts`);
}
