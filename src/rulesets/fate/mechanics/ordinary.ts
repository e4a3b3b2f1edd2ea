import { done } from "../../../dice/index.js";
import type { Context, Measures, Plan } from "../../../engine/actions/index.js";
import { type Fact, type Line, type Modifier, reminder, say } from "../../../engine/facts/index.js";
import { oneOf, type Values, withDefault } from "../../../engine/fields/index.js";
import type { Outcome } from "../dice/ladder.js";
import { describeOutcome, outcomeOf, outcomes } from "../dice/ladder.js";
import { rollRules } from "../reference/rules.js";
import { type Contest, type Rolled, readContest, readOpposition, rollContest, skillTerm, titleOf } from "./contest.js";
import { askCost, type Cost, costChoice, describeCost } from "./costs.js";
import {
  type Advantage,
  type Aspect,
  advantageOf,
  createAdvantage,
  describeAdvantage,
  describeBoost,
  overcome,
  readAspect,
} from "./effects.js";
import { adjustable, aspectFields, opposedRolls, oppositionFields, rollFields } from "./fields.js";
import { describeSpent, invokeChoice } from "./invokes.js";
import type { WithSides } from "./sides.js";
import { aboutActor, forEither } from "./sides.js";
import type { Worth } from "./worth.js";

interface Gain {
  readonly outcome: Outcome;
  readonly success: boolean;
  readonly boost: boolean;
  readonly advantage?: Advantage;
  /** On an existing aspect, after a miss. */
  readonly opponentFreeInvokes: number;
}

/** A roll without magic, to overcome or to create an advantage. */
export interface OrdinaryResult extends Rolled, Gain {
  readonly cost: Cost | null;
}

export const ordinaryIntents = [overcome, createAdvantage];

export const ordinaryIntent = oneOf({
  label: "Intent",
  help: "What the roll is for.",
  options: ordinaryIntents,
});

export const ordinaryFields = {
  intent: withDefault(ordinaryIntent, "overcome"),
  ...oppositionFields,
  ...aspectFields,
  ...rollFields,
};

export const ordinaryMeasures = {
  success: { kind: "chance", label: "Success", of: (result) => result.success },
  outcome: { kind: "word", label: "Outcome", words: outcomes, of: (result) => result.outcome },
} as const satisfies Measures<OrdinaryResult>;

export type OrdinaryPlan = Plan<OrdinaryResult, typeof ordinaryMeasures>;

export const ordinaryAction = {
  rolls: opposedRolls,
  choices: { ...invokeChoice, ...costChoice },
  adjustable,
  measures: ordinaryMeasures,
};

/** Without an aspect, the roll is to overcome. */
function gainOf(shifts: number, aspect?: Aspect): Gain {
  const outcome = outcomeOf(shifts);
  const missed = outcome === "failure";
  if (!aspect) return { outcome, success: !missed, boost: outcome === "style", opponentFreeInvokes: 0 };
  const boost = aspect.isNew && outcome === "tie";
  const success = !missed && !boost;
  const opponentFreeInvokes = missed && !aspect.isNew ? 1 : 0;
  return { outcome, success, boost, ...(success && { advantage: advantageOf(aspect, shifts) }), opponentFreeInvokes };
}

function explainMiss(aspect?: Aspect): Line[] {
  if (!aspect) return [aboutActor(reminder(rollRules.overcome, "The GM may offer success at a serious cost instead."))];
  return aspect.isNew
    ? [reminder(rollRules.advantage, "The aspect may appear anyway, with its invoke for an opponent.")]
    : [];
}

/** `name` stands for the skill in the title, and `otherwise` tells what a roll that made no advantage did. */
export function planOrdinary(
  input: Values<typeof ordinaryFields> & WithSides,
  context: Context,
  {
    role,
    skill,
    name,
    otherwise,
  }: { role: string; skill: Modifier; name?: string; otherwise?(success: boolean): string },
): OrdinaryPlan {
  const opposition = readOpposition(input, context, () => skillTerm("skill", input.opposition));
  const contest = readContest(input, context, { role, skill, opposition });
  const aspect = input.intent.id === "create-advantage" ? readAspect(input) : undefined;
  const stakes = { worth: (shifts: number): Worth => ({ outcome: outcomeOf(shifts) }), matching: "a tie or better" };
  const chance = rollContest(contest, stakes).step((rolled) => {
    const gain = gainOf(rolled.shifts, aspect);
    const cost = !aspect && gain.outcome === "tie" ? askCost(rolled.shifts) : done(null);
    return cost
      .map((owed): OrdinaryResult => ({ ...rolled, ...gain, cost: owed }))
      .explain(({ outcome }) => (outcome === "failure" ? explainMiss(aspect) : []));
  });
  const title = titleOf(contest, aboutActor(say`${name ?? contest.skill} to ${input.intent.name}`));
  return { title, chance, describe: (result) => describeOrdinary(contest, result, otherwise?.(result.success)) };
}

function describeOrdinary({ sides }: Contest, result: OrdinaryResult, otherwise?: string): Fact[] {
  const seen = [describeOutcome(result.outcome), ...(result.advantage ? [describeAdvantage(result.advantage)] : [])];
  return [
    ...seen.map((sentence) => forEither(sides, sentence)),
    ...(otherwise && !result.advantage ? [aboutActor(otherwise)] : []),
    ...(result.opponentFreeInvokes > 0 ? [forEither(sides, "An opponent gets a free invoke on the aspect.")] : []),
    ...describeBoost(result.boost),
    ...describeCost(result.cost),
    ...describeSpent(result.spent),
  ];
}
