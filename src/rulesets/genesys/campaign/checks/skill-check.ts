import type { Fact } from "../../../../engine/facts/facts.js";
import { about, say } from "../../../../engine/facts/facts.js";
import { line } from "../../../../engine/facts/working.js";
import { check } from "../../actions/check.js";
import { nameSkill, type SkillId } from "../../content/skills.js";
import type { DiceCounts } from "../../dice/faces.js";
import { skillDice } from "../../mechanics/check.js";
import type { CheckResult } from "../../mechanics/plain-check.js";
import { campaignRules } from "../../reference/campaign-rules.js";
import { applyAll } from "../effects/consequences.js";
import type { Character, Game } from "../shapes.js";
import type { StoryPoints } from "./attempt.js";
import { openCheck, traitsFor } from "./attempt.js";
import type { DeclaredCheck } from "./pool-effects.js";

/** A number of difficulty dice, or the skill of an opponent. */
export type Opposition = number | { readonly opponent: Character; readonly skill: SkillId };

export function diceFor(game: Game, roller: Character, skill: SkillId, opposition: Opposition): DiceCounts {
  const own = skillDice(traitsFor(game, roller, skill), typeof opposition === "number" ? opposition : 0, game, roller);
  if (typeof opposition === "number") return own;
  const { opponent, skill: theirs } = opposition;
  game.explain(
    about(roller, line(campaignRules.opposed, say`${opponent}'s ${nameSkill(theirs)} sets the difficulty.`)),
  );
  const { proficiency, ability } = skillDice(traitsFor(game, opponent, theirs), 0, game, [roller, opponent]);
  return { ...own, challenge: proficiency, difficulty: ability };
}

/** Performs the plain check for a character, and applies its spends. */
export function skillCheck(
  game: Game,
  declared: DeclaredCheck,
  points: StoryPoints,
  title: Fact,
  pool: DiceCounts,
): CheckResult {
  const { roller, upgrades, settle } = openCheck(game, declared, points);
  const result = settle(game.perform(check, { roller, title, pool, ...upgrades }));
  applyAll(game, result.consequences, { actor: declared.roller, targets: declared.targets });
  return result;
}
