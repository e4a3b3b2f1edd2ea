import { done } from "../../../dice/index.js";
import { type Context, defineAction, type Measures, type Plan } from "../../../engine/actions/index.js";
import { type Fact, type Line, line, type Modifier, modifier, reminder, say } from "../../../engine/facts/index.js";
import { oneOf, type Values, withDefault } from "../../../engine/fields/index.js";
import { describeOutcome, type Outcome, outcomeOf, outcomes } from "../dice/ladder.js";
import {
  type Contest,
  type Rolled,
  readContest,
  readOpposition,
  rollContest,
  skillTerm,
  titleOf,
} from "../mechanics/contest.js";
import { askCost, type Cost, costChoice } from "../mechanics/costs.js";
import {
  type Advantage,
  type Aspect,
  advantageOf,
  createAdvantage,
  describeAdvantage,
  describeBoost,
  overcome,
  readAspect,
} from "../mechanics/effects.js";
import { aspectFields, opposedAction, oppositionFields, rollFields, skill } from "../mechanics/fields.js";
import { invokeChoice, type Worth } from "../mechanics/invokes.js";
import { describePrice } from "../mechanics/magic.js";
import { aboutActor, forEither, namelessSides, type WithSides } from "../mechanics/sides.js";
import { magicRules, rollRules } from "../reference/rules.js";

export interface Gain {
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

export const ordinaryIntent = oneOf({ label: "Intent", help: "What the roll is for.", options: ordinaryIntents });

const ordinaryFields = {
  intent: withDefault(ordinaryIntent, "overcome"),
  ...oppositionFields,
  ...aspectFields,
  ...rollFields,
};

export const ordinaryMeasures = {
  success: { kind: "chance", label: "Success", of: (result) => result.success },
  outcome: { kind: "word", label: "Outcome", words: outcomes, of: (result) => result.outcome },
} as const satisfies Measures<OrdinaryResult>;

type OrdinaryPlan = Plan<OrdinaryResult, typeof ordinaryMeasures>;

const ordinaryAction = { ...opposedAction, choices: { ...invokeChoice, ...costChoice }, measures: ordinaryMeasures };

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

interface Wording {
  readonly role: string;
  /** Stands for the skill in the title. */
  readonly name?: string;
  /** Tells what a roll that made no advantage did. */
  otherwise?(success: boolean): string;
}

function planOrdinary(
  input: Values<typeof ordinaryFields> & WithSides,
  context: Context,
  skill: Modifier,
  { role, name, otherwise }: Wording,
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
    ...describePrice(result),
  ];
}

export const check = defineAction({
  summary: "Roll any skill without magic, to overcome or to create an advantage.",
  fields: { skill: skill("Skill", "The rating of the skill rolled."), ...ordinaryFields },
  ...ordinaryAction,
  examples: [
    { about: "Climb a fence", input: { skill: 2, difficulty: "fair" } },
    { about: "Pin a guard down", input: { skill: 3, intent: "create-advantage", aspect: "Pinned", opposition: 2 } },
  ],
  fromFlags: () => namelessSides("character"),
  plan: (input, context): OrdinaryPlan =>
    planOrdinary(input, context, modifier(rollRules.roll, "Skill", input.skill), { role: "character" }),
});

export const assense = defineAction({
  summary: "Read an aura or a magical trace with Investigate. This can fail, and never drains.",
  fields: { investigate: skill("Investigate", "The magician's Investigate."), ...ordinaryFields },
  ...ordinaryAction,
  examples: [
    { about: "Follow an astral trail", input: { investigate: 3, difficulty: "good" } },
    {
      about: "Find the flaw in a masked aura",
      input: { investigate: 3, intent: "create-advantage", aspect: "Frayed Masking", opposition: 2 },
    },
  ],
  fromFlags: () => namelessSides("magician"),
  plan(input, context): OrdinaryPlan {
    const investigate = modifier(magicRules.assensing, "Investigate", input.investigate);
    const otherwise = (success: boolean): string =>
      success ? "The assensing gets its answer." : "Nothing lasting is learned.";
    const plan = planOrdinary(input, context, investigate, { role: "magician", name: "Assensing", otherwise });
    context.explain(
      aboutActor(line(magicRules.assensingCanFail, "Unlike a spell, assensing may fail, and it never drains.")),
    );
    return plan;
  },
});
