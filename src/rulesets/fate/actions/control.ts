import { defineAction, type Measures, type Plan } from "../../../engine/actions/index.js";
import { need } from "../../../engine/basics/index.js";
import { about, type Fact, line, type Modifier, modifier, openly } from "../../../engine/facts/index.js";
import { forOneRoll, optional } from "../../../engine/fields/index.js";
import { traitsOf } from "../content/spirits.js";
import { type Outcome, outcomeOf, outcomes } from "../dice/ladder.js";
import { type Rolled, readContest, readOpposition, rollContest, titleOf } from "../mechanics/contest.js";
import { describeBoost } from "../mechanics/effects.js";
import { opposedAction, oppositionFields, otherSkill, rollFields, skill } from "../mechanics/fields.js";
import { invokeChoice, nameDrain, seenDrain, type Worth } from "../mechanics/invokes.js";
import {
  type Drain,
  describePrice,
  drainOf,
  explainDrain,
  explainTrack,
  type Magician,
  oddsWithTrack,
} from "../mechanics/magic.js";
import { forEither, namelessSides, type RollSide, type Sides } from "../mechanics/sides.js";
import { spiritRules } from "../reference/rules.js";
import { conjurerFields, conjuringFields } from "./summon.js";

export interface ControlResult extends Rolled {
  readonly outcome: Outcome;
  /** Whether the spirit changes hands, with the services that it still owes. */
  readonly success: boolean;
  readonly boost: boolean;
  readonly drain: Drain;
  readonly opponent: { readonly drain: Drain };
}

type Takeover = Omit<ControlResult, keyof Rolled>;

const noDrain: Drain = { amount: 0, track: "mental" };

const measures = {
  success: { kind: "chance", label: "Takes control", of: (result) => result.success },
  outcome: { kind: "word", label: "Outcome", words: outcomes, of: (result) => result.outcome },
  drain: { kind: "number", label: "Drain", of: (result) => result.drain.amount },
  opponentDrain: { kind: "number", label: "Controller's drain", of: (result) => result.opponent.drain.amount },
} as const satisfies Measures<ControlResult>;

/** Without a controller the spirit itself opposes, and no drain falls on that side. */
function takeoverOf(caster: Magician, controller: Magician | undefined, shifts: number, difficulty: number): Takeover {
  const outcome = outcomeOf(shifts);
  return {
    outcome,
    success: shifts > 0,
    boost: outcome === "style",
    drain: drainOf(caster, shifts, difficulty),
    opponent: { drain: controller ? drainOf(controller, -shifts, difficulty + shifts) : noDrain },
  };
}

function describe(sides: Sides, { success, drain, opponent, boost, spent }: ControlResult, isHeld: boolean): Fact[] {
  const lines = success
    ? [
        forEither(sides, "The spirit changes hands, with the services that it still owes."),
        ...(isHeld ? [about(sides.other, `Its old controller takes ${nameDrain(opponent.drain)}.`)] : []),
      ]
    : [forEither(sides, isHeld ? "The spirit stays with its controller." : "The spirit stays Uncontrolled.")];
  return [...lines, ...describeBoost(boost), ...describePrice({ drain, spent })];
}

export const control = defineAction({
  summary:
    "Wrest a spirit from its controller, or master an Uncontrolled one. This can fail, and a magician who loses takes drain.",
  fields: {
    ...conjurerFields,
    opponentConjuring: forOneRoll(
      optional(skill("Controller's Conjuring", "The Conjuring of whoever holds the spirit.")),
    ),
    force: forOneRoll(
      optional({
        ...conjuringFields.force,
        help: "The Force of a spirit that nobody holds, which opposes with its Will.",
      }),
    ),
    opponentSorcery: forOneRoll(otherSkill("Sorcery", "The controller's")),
    opponentBonus: oppositionFields.opponentBonus,
    difficulty: forOneRoll({
      ...oppositionFields.difficulty,
      help: "The controller's total, if it is already rolled.",
    }),
    ...rollFields,
  },
  ...opposedAction,
  choices: invokeChoice,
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
  fromFlags: () => namelessSides("caster"),
  plan(input, context): Plan<ControlResult, typeof measures> {
    const caster = { sorcery: input.sorcery, conjuring: input.conjuring };
    const { force } = input;
    const rating =
      force === undefined
        ? need(input, "opponentConjuring", "the spirit's controller opposes the roll")
        : traitsOf(force).will;
    const controller = force === undefined ? { sorcery: input.opponentSorcery, conjuring: rating } : undefined;
    const term = ({ conjuring }: Magician): Modifier => modifier(spiritRules.control, "Conjuring", conjuring);
    const opposition = readOpposition(input, context, () =>
      controller ? term(controller) : modifier(spiritRules.claiming, "Will", rating),
    );
    const contest = readContest(input, context, { role: "caster", skill: term(caster), opposition });
    const stakes = "This can fail, and a tie changes nothing. A magician who loses takes the margin as drain.";
    context.explain(forEither(contest.sides, line(spiritRules.controlContest, stakes)), explainTrack(caster, contest));
    const worth = (shifts: number, difficulty: number, secret?: RollSide): Worth => {
      const { success, drain, opponent } = takeoverOf(caster, controller, shifts, difficulty);
      const dealt = { ...seenDrain(opponent.drain, secret === "other"), to: "its controller" };
      return { drain: seenDrain(drain, secret === "actor"), control: success, dealt };
    };
    const chance = rollContest(contest, { worth, matching: "no drain" })
      .map(
        (rolled): ControlResult => ({ ...rolled, ...takeoverOf(caster, controller, rolled.shifts, rolled.difficulty) }),
      )
      .explain(({ drain, opponent }) => [
        ...explainDrain(contest, drain),
        ...(controller ? explainDrain(contest, opponent.drain, "The controller's") : []),
      ]);
    return {
      title: titleOf(contest, openly("Taking control of a spirit")),
      chance,
      describe: (result) => describe(contest.sides, result, controller !== undefined),
      kernel: (math) => oddsWithTrack(math, chance, measures),
    };
  },
});
