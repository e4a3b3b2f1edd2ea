import type { Chance } from "../../../../dice/chance.js";
import type { Rule } from "../../../../engine/basics/rule.js";
import { capitalized, count, type Line, reminder } from "../../../../engine/facts/working.js";
import { harm, lasting, trait } from "../../content/builders.js";
import { type Consequence, type Duration, type Grant, type Sourced, sourced } from "../../content/grants.js";
import type { SkillId } from "../../content/skills.js";
import { type DiceCounts, hard } from "../../dice/faces.js";
import { type Rolled, rollCheck } from "../../dice/roll.js";
import { cancel, symbolsIn } from "../../dice/symbols.js";

export type Hazard = Extract<Grant, { kind: "hazard" }>;

/** The check that a hazard forced, and what came of it. */
export interface Resistance extends Rolled {
  readonly hazard: Hazard["hazard"];
  readonly consequences: readonly Sourced[];
}

export interface HazardRules {
  readonly skill: SkillId;
  stakes(amount: number): string;
  follows(rolled: Rolled, amount: number, duration?: Duration): Consequence[];
}

export const hazards: Readonly<Record<Hazard["hazard"], HazardRules>> = {
  poison: {
    skill: "resilience",
    stakes: (amount) => `or takes ${count(amount, "wound")} and ${amount} strain from poison`,
    follows: ({ success }, amount) =>
      success ? [] : [harm("target", "wounds", amount), harm("target", "strain", amount)],
  },
  terror: {
    skill: "discipline",
    stakes: (amount) => `or cannot approach, and takes ${amount} strain per threat either way`,
    follows: ({ success, advantage }, amount, duration) => [
      ...(advantage < 0 ? [harm("target", "strain", -advantage * amount)] : []),
      ...(success || !duration ? [] : [lasting("target", duration, trait("cannot-approach"))]),
    ],
  },
};

export function remindOf(rule: Rule, { hazard, amount }: Hazard): Line {
  const { skill, stakes } = hazards[hazard];
  return reminder(rule, `Each victim passes a Hard ${capitalized(skill)} check ${stakes(amount)}.`);
}

export function resist({ hazard, amount }: Hazard, dice: DiceCounts, duration?: Duration): Chance<Resistance> {
  const { skill, follows } = hazards[hazard];
  const check = {
    difficulty: hard,
    pool: { ...dice, difficulty: dice.difficulty + hard },
    added: cancel(symbolsIn("")),
  };
  return rollCheck(check, capitalized(skill), "resist", "target").map((rolled) => ({
    ...rolled,
    hazard,
    consequences: sourced(hazard, follows(rolled, amount, duration)),
  }));
}
