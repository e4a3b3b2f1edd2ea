import type { Chance } from "../../../../dice/index.js";
import type { Rule } from "../../../../engine/basics/index.js";
import {
  about,
  capitalized,
  count,
  type Fact,
  type Line,
  openly,
  type Party,
  type Phrase,
  reminder,
  say,
} from "../../../../engine/facts/index.js";
import {
  type Consequence,
  type Duration,
  type Grant,
  harm,
  lasting,
  type SkillId,
  type Sourced,
  sourced,
  trait,
} from "../../content/index.js";
import {
  type Check,
  type DiceCounts,
  describeTally,
  hard,
  type Rolled,
  type RollName,
  rollCheck,
} from "../../dice/index.js";

export type Hazard = Extract<Grant, { kind: "hazard" }>;

/** The check that a hazard forced, and what came of it. */
export interface Resistance extends Rolled {
  readonly hazard: Hazard["hazard"];
  readonly consequences: readonly Sourced[];
}

interface HazardRules {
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

/** A victim's dice, with the difficulty of any hazard. */
export function againstHazard(dice: DiceCounts): DiceCounts {
  return { ...dice, difficulty: dice.difficulty + hard };
}

export function resist(
  { hazard, amount }: Hazard,
  check: Check,
  duration?: Duration,
  name: RollName = { id: "resist", label: capitalized(hazards[hazard].skill) },
): Chance<Resistance> {
  return rollCheck(check, name).map((rolled) => ({
    ...rolled,
    hazard,
    consequences: sourced(hazard, hazards[hazard].follows(rolled, amount, duration)),
  }));
}

/** `party` is whose numbers the roll gives away. */
export function describeResistance(victim: Phrase, resistance: Resistance, party: Party = "target"): Fact {
  const verdict = say`${victim} ${resistance.success ? "withstands" : "succumbs to"} the ${resistance.hazard}`;
  // That a bolt's poison was withstood would show that it got past soak.
  const seen = resistance.success ? undefined : openly(say`${verdict}.`);
  return about(party, say`${verdict}, with ${describeTally(resistance)}.`, seen);
}
