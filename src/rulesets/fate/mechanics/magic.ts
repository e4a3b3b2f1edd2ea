import type { Chance } from "../../../dice/index.js";
import type { Measures } from "../../../engine/actions/index.js";
import { type Fact, line } from "../../../engine/facts/index.js";
import type { MagicOutcome } from "../dice/ladder.js";
import { describeOutcome, magicOutcomeOf, magicOutcomes } from "../dice/ladder.js";
import { magicRules } from "../reference/rules.js";
import { type Contest, type Rolled, rollContest } from "./contest.js";
import { askCost, type Cost, describeCost } from "./costs.js";
import { type Drain, describeDrain, drainOf, explainDrain, type Magician } from "./drain.js";
import { describeSpent } from "./invokes.js";
import type { RollSide } from "./sides.js";
import { aboutActor } from "./sides.js";
import type { Worth } from "./worth.js";
import { seenDrain } from "./worth.js";

/** A roll that cannot fail, with what it takes from the caster. */
export interface MagicRoll extends Rolled {
  readonly outcome: MagicOutcome;
  readonly drain: Drain;
  readonly cost: Cost | null;
  /** In a campaign, whether the drain is more than the caster can absorb short of an extreme consequence. */
  readonly overwhelming?: boolean;
}

export const magicMeasures = {
  outcome: { kind: "word", label: "Outcome", words: magicOutcomes, of: (result) => result.outcome },
  drain: { kind: "number", label: "Drain", of: (result) => result.drain.amount },
  noDrain: { kind: "chance", label: "No drain", of: (result) => result.drain.amount === 0 },
  takenOut: { kind: "chance", label: "Taken out", of: (result) => result.overwhelming },
} as const satisfies Measures<MagicRoll>;

export const magicCannotFail = aboutActor(
  line(magicRules.outcomes, "A tie succeeds at a minor cost, and a miss at a serious cost with drain."),
);

/** `gain` is what else so many shifts would bring. */
export function rollMagic(
  contest: Contest,
  caster: Magician,
  gain?: (shifts: number, secret?: RollSide) => Worth,
): Chance<MagicRoll> {
  const { endurance } = contest.sides.actor;
  const worth = (shifts: number, difficulty: number, secret?: RollSide): Worth => ({
    drain: seenDrain(drainOf(caster, shifts, difficulty), secret === "actor"),
    outcome: magicOutcomeOf(shifts),
    ...gain?.(shifts, secret),
  });
  return rollContest(contest, { worth, matching: "no drain" }).step((rolled) => {
    const drain = drainOf(caster, rolled.shifts, rolled.difficulty);
    const danger = endurance && { overwhelming: drain.amount > endurance[drain.track] };
    return askCost(rolled.shifts)
      .explain(() => explainDrain(contest, drain))
      .map((cost) => ({ ...rolled, outcome: magicOutcomeOf(rolled.shifts), drain, cost, ...danger }));
  });
}

/** Puts what the magic did between its outcome and its price. */
export function describeMagic(result: MagicRoll, effects: readonly Fact[]): Fact[] {
  return [
    aboutActor(describeOutcome(result.outcome)),
    ...effects,
    describeDrain(result.drain),
    ...describeCost(result.cost),
    ...describeSpent(result.spent),
  ];
}
