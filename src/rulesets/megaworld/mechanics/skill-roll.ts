import { type Chance, done, roll } from "../../../dice/index.js";
import type { Context, Plan } from "../../../engine/actions/index.js";
import type { Rule } from "../../../engine/basics/index.js";
import { about, line, type Modifier, sumLine, total } from "../../../engine/facts/index.js";
import type { Scored } from "../dice/odds.js";
import { damageAgainst, measures, oddsOf } from "../dice/odds.js";
import { discardsAt, mostDice, outcomeOf, poolOf, type Throw } from "../dice/pool.js";
import { explainThreshold } from "../dice/successes.js";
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

function throwFor({ roller, defender = roller, rule, skill, dice, taskNumber }: SkillRoll, context: Context): Throw {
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

export type SkillPlan = Plan<Scored, typeof measures, Throw>;

export interface Hit {
  readonly damage: number;
  readonly damageResistance: number;
}

/** A roll of the character's own making, which takes the table's adjustments and steep difficulty. */
export function planSkill(given: SkillRoll, context: Context, hit?: Hit): Omit<SkillPlan, "title" | "describe"> {
  const { roller, defender = roller, label } = given;
  const taskNumber = [...given.taskNumber, ...context.adjustments("task-number")];
  const thrown = throwFor({ ...given, taskNumber, dice: [...given.dice, ...context.adjustments("dice")] }, context);
  const discards = context.isOn(switches.steepDifficulty) ? discardsAt(thrown.threshold) : 0;
  const damageOf = hit && ((successes: number): number => (successes > 0 ? hit.damage : 0));

  function resultOf(rolled: number): Chance<Scored> {
    const successes = Math.max(0, rolled - discards);
    const discarded = line(switches.steepDifficulty, `Discarding ${rolled - successes} leaves ${successes}.`);
    const result = {
      successes,
      outcome: outcomeOf(successes),
      ...(damageOf && damageAgainst(damageOf(successes), hit.damageResistance)),
    };
    return done(result, () => (successes < rolled ? [about([roller, defender], discarded)] : []));
  }

  return {
    setup: thrown,
    chance: roll({ id: "roll", by: roller, label, pool: poolOf(thrown) }).step(resultOf),
    kernel: (math) => oddsOf(math, { ...thrown, discards, resistance: null }, damageOf, hit?.damageResistance),
  };
}

export const skillAction = {
  fields: {},
  rolls: { roll: rolls.roll },
  adjustable: { "task-number": "the roll's task number", dice: "the roll's dice" },
  measures,
  examples: [],
};
