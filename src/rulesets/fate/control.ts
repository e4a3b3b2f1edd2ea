import type { Measures } from "../../engine/figures.js";
import { defineAction, type Plan } from "../../engine/ruleset.js";
import { openly, type Tellable } from "../../engine/telling.js";
import { line, type Modifier, modifier } from "../../engine/working.js";
import { conjurerFields } from "./conjuring.js";
import { type Contest, type Rolled, readContest, readOpposition, rollContest, titleOf } from "./contest.js";
import {
  type Drain,
  describeDrain,
  drainOf,
  explainDrain,
  explainTrack,
  type Magician,
  nameDrain,
  oddsWithTrack,
} from "./drain.js";
import { describeBoost } from "./effects.js";
import { adjustable, opposedRolls, oppositionFields, otherSkill, rollFields, skill } from "./fields.js";
import { describeSpent, invokeChoice } from "./invokes.js";
import { type Outcome, outcomeOf, outcomes } from "./outcomes.js";
import { spiritRules } from "./rules.js";
import { aboutOther, forEither } from "./sides.js";
import type { RollSide } from "./tracking.js";

interface Takeover {
  readonly outcome: Outcome;
  /** Whether the spirit changes hands, with the services that it still owes. */
  readonly success: boolean;
  readonly boost: boolean;
  readonly drain: Drain;
  readonly opponent: { readonly drain: Drain };
}

export interface ControlResult extends Rolled, Takeover {}

const measures = {
  success: { kind: "chance", label: "Takes control", of: (result) => result.success },
  outcome: { kind: "word", label: "Outcome", words: outcomes, of: (result) => result.outcome },
  drain: { kind: "number", label: "Drain", of: (result) => result.drain.amount },
  opponentDrain: { kind: "number", label: "Controller's drain", of: (result) => result.opponent.drain.amount },
} as const satisfies Measures<ControlResult>;

function takeoverOf(caster: Magician, controller: Magician, shifts: number, difficulty: number): Takeover {
  const outcome = outcomeOf(shifts);
  return {
    outcome,
    success: shifts > 0,
    boost: outcome === "style",
    drain: drainOf(caster, shifts, difficulty),
    opponent: { drain: drainOf(controller, -shifts, difficulty + shifts) },
  };
}

function nameTakeover({ success, drain, opponent }: Takeover, veiled?: RollSide): string {
  return success
    ? `no drain, control of the spirit, ${nameDrain(opponent.drain, veiled === "other")} for its controller`
    : `${nameDrain(drain, veiled === "actor")}, no control`;
}

function describe({ tracking }: Contest, { success, drain, opponent, boost, spent }: ControlResult): Tellable[] {
  const lines = success
    ? [
        forEither(tracking, "The spirit changes hands, with the services that it still owes."),
        aboutOther(tracking, `Its old controller takes ${nameDrain(opponent.drain)}.`),
      ]
    : [forEither(tracking, "The spirit stays with its controller.")];
  return [...lines, ...describeBoost(boost), describeDrain(drain), ...describeSpent(spent)];
}

export const control = defineAction({
  summary: "Wrest a spirit from its controller. This can fail, and the loser takes drain.",
  fields: {
    ...conjurerFields,
    opponentConjuring: skill("Controller's Conjuring", "The Conjuring of whoever holds the spirit."),
    opponentSorcery: otherSkill("Sorcery", "The controller's"),
    opponentBonus: oppositionFields.opponentBonus,
    difficulty: { ...oppositionFields.difficulty, help: "The controller's total, if it is already rolled." },
    ...rollFields,
  },
  rolls: opposedRolls,
  choices: invokeChoice,
  adjustable,
  measures,
  examples: [
    { about: "Turn a wage mage's elemental", input: { conjuring: 4, opponentConjuring: 3 } },
    {
      about: "Break a tie with a fate point",
      input: { conjuring: 3, opponentConjuring: 3, opponentSorcery: 5, fatePoints: 1 },
      dice: { roll: "+0-0", opposition: "0" },
      choices: { invoke: ["paid-plus-2"] },
    },
  ],
  plan(input, context): Plan<ControlResult, typeof measures> {
    const caster = { sorcery: input.sorcery, conjuring: input.conjuring };
    const controller = { sorcery: input.opponentSorcery, conjuring: input.opponentConjuring };
    const term = ({ conjuring }: Magician): Modifier => modifier(spiritRules.control, "Conjuring", conjuring);
    const opposition = readOpposition(input, context, () => term(controller));
    const contest = readContest(input, context, { role: "caster", skill: term(caster), opposition });
    const stakes = "This can fail, and a tie changes nothing. The loser takes the margin as drain.";
    context.explain(
      forEither(contest.tracking, line(spiritRules.controlContest, stakes)),
      explainTrack(caster, contest),
    );
    const worth = (shifts: number, difficulty: number, veiled?: RollSide): string =>
      nameTakeover(takeoverOf(caster, controller, shifts, difficulty), veiled);
    const chance = rollContest(contest, { worth, matching: "no drain" })
      .map(
        (rolled): ControlResult => ({ ...rolled, ...takeoverOf(caster, controller, rolled.shifts, rolled.difficulty) }),
      )
      .explain(({ drain, opponent }) => [
        ...explainDrain(contest, drain),
        ...explainDrain(contest, opponent.drain, "The controller's"),
      ]);
    return {
      title: titleOf(contest, openly("Taking control of a spirit")),
      chance,
      describe: (result) => describe(contest, result),
      kernel: (math) => oddsWithTrack(math, chance, measures),
    };
  },
});
