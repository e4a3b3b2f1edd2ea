import { type Chance, done, roll } from "../../../dice/chance.js";
import type { Phrase } from "../../../dice/phrase.js";
import { type Context, defineAction, type Plan } from "../../../engine/actions/action.js";
import type { Measures } from "../../../engine/actions/figures.js";
import type { Rule } from "../../../engine/basics/rule.js";
import { about } from "../../../engine/facts/facts.js";
import { line, type Modifier, sumLine, total } from "../../../engine/facts/working.js";
import { measures, oddsOf } from "../dice/odds.js";
import { discardsAt, mostDice, type Outcome, outcomeOf, poolOf, type Throw } from "../dice/pool.js";
import { explainThreshold, nameOutcome, nameSuccesses } from "../dice/successes.js";
import { sheetRules } from "../reference/campaign-rules.js";
import { switches } from "../reference/rules.js";
import { rolls } from "./fields.js";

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

export interface SkillResult {
  readonly successes: number;
  readonly outcome: Outcome;
  /** What an attack gets past damage resistance. */
  readonly damage?: number;
}

export function throwFor(
  { roller, defender = roller, rule, skill, dice, taskNumber }: SkillRoll,
  context: Context,
): Throw {
  const added = taskNumber.slice(1);
  const blindSum = total(added) === 0 ? undefined : about(roller, sumLine(rule, "Added to their Defense", added));
  const blindAim = about(roller, `A die must beat the target's Defense less ${skill} skill. Sixes roll again.`);
  context.explain(
    about([roller, defender], sumLine(rule, "Task number", taskNumber, "task-number"), blindSum),
    about(roller, sumLine(sheetRules.skillRoll, "Dice", dice, "dice")),
    about([roller, defender], explainThreshold(total(taskNumber), skill), blindAim),
  );
  return { dice: Math.min(mostDice, Math.max(0, total(dice))), threshold: total(taskNumber) - skill };
}

type SkillPlan = Plan<SkillResult, typeof measures, Throw>;

/** A roll of the character's own making, which takes the table's adjustments and steep difficulty. */
function planSkill(given: SkillRoll, context: Context, title: Phrase, hit?: number): Omit<SkillPlan, "describe"> {
  const { roller, defender = roller, label } = given;
  const taskNumber = [...given.taskNumber, ...context.adjustments("task-number")];
  const thrown = throwFor({ ...given, taskNumber, dice: [...given.dice, ...context.adjustments("dice")] }, context);
  const discards = context.isOn(switches.steepDifficulty) ? discardsAt(thrown.threshold) : 0;
  const damageOf = hit === undefined ? undefined : (successes: number): number => (successes > 0 ? hit : 0);

  function resultOf(rolled: number): Chance<SkillResult> {
    const successes = Math.max(0, rolled - discards);
    const discarded = line(switches.steepDifficulty, `Discarding ${rolled - successes} leaves ${successes}.`);
    const result = { successes, outcome: outcomeOf(successes), ...(damageOf && { damage: damageOf(successes) }) };
    return done(result, () => (successes < rolled ? [about([roller, defender], discarded)] : []));
  }

  return {
    title,
    setup: thrown,
    chance: roll({ id: "roll", by: roller, label, pool: poolOf(thrown) }).step(resultOf),
    kernel: (math) => oddsOf(math, { ...thrown, discards, resistance: null }, damageOf),
  };
}

const skillAction = {
  fields: {},
  rolls: { roll: rolls.roll },
  adjustable: { "task-number": "the roll's task number", dice: "the roll's dice" },
  measures: measures satisfies Measures<SkillResult>,
  examples: [],
};

export const skillRoll = defineAction({
  ...skillAction,
  summary: "Roll an attribute and a skill.",
  plan: ({ task }: { readonly task: SkillRoll }, context): SkillPlan => ({
    ...planSkill(task, context, "Skill roll"),
    describe: ({ successes }) => [about(task.roller, successes === 0 ? "Failure." : nameOutcome(successes))],
  }),
});

export interface Strike {
  readonly task: SkillRoll & { readonly defender: string };
  /** What a hit gets past the defender's damage resistance. */
  readonly damage: number;
}

export const strike = defineAction({
  ...skillAction,
  summary: "Strike at someone.",
  adjustable: { ...skillAction.adjustable, damage: "the blow's damage" },
  plan: ({ task, damage }: Strike, context): SkillPlan => ({
    ...planSkill(task, context, "Attack", damage),
    describe({ successes }): ReturnType<SkillPlan["describe"]> {
      const toDefender = about(task.defender, successes === 0 ? "A miss." : "A hit.");
      return [about(task.roller, successes === 0 ? "A miss." : `A hit, with ${nameSuccesses(successes)}.`, toDefender)];
    },
  }),
});
