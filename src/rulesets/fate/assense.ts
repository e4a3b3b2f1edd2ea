import { done } from "../../dice/chance.js";
import { oneOf, withDefault } from "../../engine/fields.js";
import type { Measures } from "../../engine/figures.js";
import { defineAction, type Plan } from "../../engine/ruleset.js";
import { type Line, line, modifier, reminder } from "../../engine/working.js";
import { nameOpposition, type Rolled, readContest, readOpposition, rollContest, skillTerm } from "./contest.js";
import { askCost, type Cost, costChoice, describeCost } from "./costs.js";
import {
  type Advantage,
  type Aspect,
  advantageOf,
  describeAdvantage,
  describeBoost,
  intents,
  readAspect,
} from "./effects.js";
import { adjustable, aspectFields, opposedRolls, oppositionFields, rollFields, skill } from "./fields.js";
import { describeSpent, invokeChoice } from "./invokes.js";
import { describeOutcome, type Outcome, outcomeNames, outcomeOf, outcomes } from "./outcomes.js";
import { magicRules, rollRules } from "./rules.js";

interface Reading {
  readonly outcome: Outcome;
  readonly success: boolean;
  readonly boost: boolean;
  readonly advantage?: Advantage;
  /** On an existing aspect, after a miss. */
  readonly opponentFreeInvokes: number;
}

export interface AssenseResult extends Rolled, Reading {
  readonly cost: Cost | null;
}

const measures = {
  success: { kind: "chance", label: "Success", of: (result) => result.success },
  outcome: { kind: "word", label: "Outcome", words: outcomes, of: (result) => result.outcome },
} as const satisfies Measures<AssenseResult>;

/** Without an aspect, the roll is to overcome. */
function readingOf(shifts: number, aspect?: Aspect): Reading {
  const outcome = outcomeOf(shifts);
  const missed = outcome === "failure";
  if (!aspect) return { outcome, success: !missed, boost: outcome === "style", opponentFreeInvokes: 0 };
  const boost = aspect.isNew && outcome === "tie";
  const success = !missed && !boost;
  const opponentFreeInvokes = missed && !aspect.isNew ? 1 : 0;
  return { outcome, success, boost, ...(success && { advantage: advantageOf(aspect, shifts) }), opponentFreeInvokes };
}

function explainMiss(aspect?: Aspect): Line[] {
  if (!aspect) return [reminder(rollRules.overcome, "The GM may offer success at a serious cost instead.")];
  return aspect.isNew
    ? [reminder(rollRules.advantage, "The aspect may appear anyway, with its invoke for an opponent.")]
    : [];
}

function describe(result: AssenseResult): string[] {
  const { advantage, success } = result;
  const read = success ? "The assensing gets its answer." : "Nothing lasting is learned.";
  return [
    describeOutcome(result.outcome),
    advantage ? describeAdvantage(advantage) : read,
    ...(result.opponentFreeInvokes > 0 ? ["An opponent gets a free invoke on the aspect."] : []),
    ...describeBoost(result.boost),
    ...describeCost(result.cost),
    ...describeSpent(result.spent),
  ];
}

export const assense = defineAction({
  summary: "Read an aura or a magical trace with Investigate. This can fail, and never drains.",
  fields: {
    investigate: skill("Investigate", "The magician's Investigate."),
    intent: withDefault(
      oneOf({ label: "Intent", help: "What the assensing is for.", options: [intents[0], intents[1]] }),
      "overcome",
    ),
    ...oppositionFields,
    ...aspectFields,
    ...rollFields,
  },
  rolls: opposedRolls,
  choices: { ...invokeChoice, ...costChoice },
  adjustable,
  measures,
  examples: [
    { about: "Follow an astral trail", input: { investigate: 3, difficulty: "good" } },
    {
      about: "Find the flaw in a masked aura",
      input: { investigate: 3, intent: "create-advantage", aspect: "Frayed Masking", opposition: 2 },
    },
  ],
  plan(input, context): Plan<AssenseResult, typeof measures> {
    const opposition = readOpposition(input, context, () => skillTerm("skill", input.opposition));
    const investigate = modifier(magicRules.assensing, "Investigate", input.investigate);
    const contest = readContest(input, context, { by: "magician", skill: investigate, opposition });
    context.explain(line(magicRules.assensingCanFail, "This is an ordinary roll: it can fail, and it never drains."));
    const aspect = input.intent.id === "create-advantage" ? readAspect(input) : undefined;
    const stakes = { worth: (shifts: number): string => outcomeNames[outcomeOf(shifts)], matching: "a tie or better" };
    return {
      title: `Assensing to ${input.intent.name}, against ${nameOpposition(opposition)}`,
      chance: rollContest(contest, stakes).step((rolled) => {
        const reading = readingOf(rolled.shifts, aspect);
        const cost = !aspect && reading.outcome === "tie" ? askCost(rolled.shifts) : done(null);
        return cost
          .map((owed): AssenseResult => ({ ...rolled, ...reading, cost: owed }))
          .explain(({ outcome }) => (outcome === "failure" ? explainMiss(aspect) : []));
      }),
      describe,
    };
  },
});
