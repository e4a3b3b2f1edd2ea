import { type Chance, done, roll } from "../../../dice/index.js";
import { type Context, defineAction, type Plan } from "../../../engine/actions/index.js";
import type { Rule } from "../../../engine/basics/index.js";
import { about, type Fact, type Modifier, sumLine, total } from "../../../engine/facts/index.js";
import { damageAgainst, measures, oddsOf, type Scored } from "../dice/odds.js";
import { discardsAt, mostDice, outcomeOf, poolOf, type Throw } from "../dice/pool.js";
import { explainDiscards, explainThreshold, nameOutcome, nameSuccesses } from "../dice/successes.js";
import { rolls } from "../mechanics/fields.js";
import { sheetRules } from "../reference/campaign-rules.js";
import { switches } from "../reference/rules.js";

/** A roll of an attribute and a skill, with every penalty and bonus that the roller has. */
export interface SkillRoll {
  readonly roller: string;
  readonly label: string;
  readonly rule: Rule;
  readonly skill: number;
  readonly dice: readonly Modifier[];
  /** The first term is the task's own. */
  readonly taskNumber: readonly Modifier[];
  /** Whose Defense the task number is. */
  readonly defender?: string;
}

type SkillPlan = Plan<Scored, typeof measures, Throw>;

interface Hit {
  readonly damage: number;
  readonly damageResistance: number;
}

/** A roll of the character's own making, which takes the table's adjustments and steep difficulty. */
function planSkill(given: SkillRoll, context: Context, hit?: Hit): Omit<SkillPlan, "title" | "describe"> {
  const { roller, defender = roller, label, rule, skill } = given;
  const taskNumber = [...given.taskNumber, ...context.adjustments("task-number")];
  const dice = [...given.dice, ...context.adjustments("dice")];
  const added = taskNumber.slice(1);
  const blindSum = total(added) === 0 ? undefined : about(roller, sumLine(rule, "Added to their Defense", added));
  const blindAim = about(roller, `A die must beat the target's Defense less ${skill} skill. Sixes roll again.`);
  context.explain(
    about([roller, defender], sumLine(rule, "Task number", taskNumber, "task-number"), blindSum),
    about(roller, sumLine(sheetRules.skillRoll, "Dice", dice, "dice")),
    about([roller, defender], explainThreshold(total(taskNumber), skill), blindAim),
  );
  const thrown = { dice: Math.min(mostDice, Math.max(0, total(dice))), threshold: total(taskNumber) - skill };
  const discards = context.isOn(switches.steepDifficulty) ? discardsAt(thrown.threshold) : 0;
  const damageOf = hit && ((successes: number): number => (successes > 0 ? hit.damage : 0));

  function resultOf(rolled: number): Chance<Scored> {
    const successes = Math.max(0, rolled - discards);

    const result = {
      successes,
      outcome: outcomeOf(successes),
      ...(damageOf && damageAgainst(damageOf(successes), hit.damageResistance)),
    };
    return done(result, () => explainDiscards(rolled, successes).map((one) => about([roller, defender], one)));
  }

  return {
    setup: thrown,
    chance: roll({ id: "roll", by: roller, label, pool: poolOf(thrown) }).step(resultOf),
    kernel: (math) => oddsOf(math, { ...thrown, discards, resistance: null }, damageOf, hit?.damageResistance),
  };
}

const skillAction = {
  fields: {},
  rolls: { roll: rolls.roll },
  adjustable: { "task-number": "the roll's task number", dice: "the roll's dice" },
  measures,
  examples: [],
};

export const skillRoll = defineAction({
  ...skillAction,
  summary: "Roll an attribute and a skill.",
  plan: ({ task }: { readonly task: SkillRoll }, context): SkillPlan => ({
    ...planSkill(task, context),
    title: "Skill roll",
    describe: ({ successes }) => [about(task.roller, successes === 0 ? "Failure." : nameOutcome(successes))],
  }),
});

export const treatment = defineAction({
  ...skillAction,
  summary: "Treat someone's wounds.",
  plan: ({ task }: { readonly task: SkillRoll }, context): SkillPlan => ({
    ...planSkill(task, context),
    title: "First aid",
    describe: ({ successes }) => (successes === 0 ? [about(task.roller, "The first aid does not help.")] : []),
  }),
});

export interface Strike {
  readonly task: SkillRoll & { readonly defender: string };
  readonly hit: Hit;
}

export const strike = defineAction({
  ...skillAction,
  summary: "Strike at someone.",
  adjustable: { ...skillAction.adjustable, damage: "the blow's damage" },
  plan: ({ task, hit }: Strike, context): SkillPlan => ({
    ...planSkill(task, context, hit),
    title: "Attack",
    describe({ successes }): Fact[] {
      const toDefender = about(task.defender, successes === 0 ? "A miss." : "A hit.");
      return [about(task.roller, successes === 0 ? "A miss." : `A hit, with ${nameSuccesses(successes)}.`, toDefender)];
    },
  }),
});
