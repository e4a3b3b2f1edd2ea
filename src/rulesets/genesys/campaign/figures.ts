// The numbers that a screen shows beside a character, as they stand.
import { unlessRefused } from "../../../engine/basics/index.js";
import { type Characteristic, characteristicFor, type SkillId } from "../content/index.js";
import type { DiceCounts } from "../dice/index.js";
import { mostDefense } from "../mechanics/casting/attack.js";
import { positiveDice } from "../mechanics/check.js";
import type { Character, View } from "./shapes.js";
import { atLeastZero, characteristicOf, defenseOf, ranksOf } from "./stats.js";

/** Nothing, where the sheet does not say. */
export function ratingOf(view: View, character: Character, name: Characteristic): number | undefined {
  return unlessRefused(() => atLeastZero(characteristicOf(view, character, name)));
}

export function defenseRatingsOf(view: View, character: Character): { melee: number; ranged: number } {
  const against = (reach: "melee" | "ranged"): number =>
    Math.min(mostDefense, atLeastZero(defenseOf(view, character, reach)));
  return { melee: against("melee"), ranged: against("ranged") };
}

/** The dice that a skill brings, before any difficulty or effect on the pool. */
export function skillPoolOf(view: View, character: Character, skill: SkillId): DiceCounts {
  const characteristic = ratingOf(view, character, characteristicFor(skill)) ?? 0;
  return positiveDice(characteristic, ranksOf(character, skill));
}
