import { about, type Sentence } from "../../../../engine/facts/facts.js";
import { line } from "../../../../engine/facts/working.js";
import type { Values } from "../../../../engine/fields/fields.js";
import { check } from "../../actions/check.js";
import { nameSkill, type SkillId } from "../../content/skills.js";
import { type DiceCounts, makePool } from "../../dice/faces.js";
import { skillDice } from "../../mechanics/check.js";
import type { CheckResult } from "../../mechanics/plain-check.js";
import { campaignRules } from "../../reference/campaign-rules.js";
import { applyAll } from "../effects/consequences.js";
import type { Character, Game } from "../shapes.js";
import { attempt, type storyPointFields, traitsFor } from "./attempt.js";
import type { Trial } from "./pool-effects.js";

/** A number of difficulty dice, or the skill of an opponent. */
export type Opposition = number | { readonly opponent: Character; readonly skill: SkillId };

export function diceFor(game: Game, roller: Character, skill: SkillId, opposition: Opposition): DiceCounts {
  const own = skillDice(traitsFor(game, roller, skill), typeof opposition === "number" ? opposition : 0, game, roller);
  if (typeof opposition === "number") return own;
  const { opponent, skill: theirs } = opposition;
  game.explain(
    about(roller, line(campaignRules.opposed, `${opponent.name}'s ${nameSkill(theirs)} sets the difficulty.`)),
  );
  const { proficiency, ability } = skillDice(traitsFor(game, opponent, theirs), 0, game, [roller, opponent]);
  return { ...own, challenge: proficiency, difficulty: ability };
}

/** Performs the plain check for a character, and applies its spends. */
export function skillCheck(
  game: Game,
  trial: Trial,
  points: Values<typeof storyPointFields>,
  title: Sentence,
  dice: DiceCounts,
): CheckResult {
  const told = typeof title === "string" ? about(trial.roller, title) : title;
  const titled: typeof check = { ...check, plan: (input, context) => ({ ...check.plan(input, context), title: told }) };
  const result = attempt(game, trial, points, titled, { pool: makePool(dice) });
  applyAll(game, result.consequences, { actor: trial.roller, targets: trial.targets });
  return result;
}
