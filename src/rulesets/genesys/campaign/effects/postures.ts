// What a maneuver leaves a character with, and how that is lost.

import { ofKind } from "../../../../engine/campaigns/index.js";
import type { Phrase } from "../../../../engine/facts/index.js";
import type { Character, Game, View } from "../shapes.js";
import type { EffectOf } from "./holdings.js";

export const postures = ["aim", "cover", "guarded-stance"] as const;

export type Posture = (typeof postures)[number];

export function postureOf(view: View, character: Character, posture: Posture): EffectOf<"mark"> | undefined {
  return ofKind("mark", view.effectsOn(character)).find(({ data }) => data.source === posture);
}

/** Without `why` it goes in silence. */
export function losePosture(game: Game, character: Character, posture: Posture, why?: Phrase): void {
  const effect = postureOf(game, character, posture);
  if (effect) game.endEffect(effect, why);
}
