import { done } from "../../../dice/index.js";
import { defineAction, type Plan } from "../../../engine/actions/index.js";
import type { Sentence } from "../../../engine/facts/index.js";
import { castingOdds } from "../dice/kernel/odds.js";
import type { Rank } from "../dice/ranks.js";
import { type CastingResult, firstResistance, resultOf, rollCasting } from "../mechanics/casting.js";
import type { Difficulty } from "../mechanics/fields.js";
import { castingLines, describeEffect, toEitherSide } from "../mechanics/narration.js";
import { effectMeasures, hitchMeasures, plainRoller } from "../mechanics/outcome.js";
import type { Circumstances, RollSetup } from "../mechanics/setup.js";
import { adjustable, modifiersOn, modifyPool, readDefenders, readDifficulty } from "../mechanics/setup.js";
import { diceRules } from "../reference/rules.js";

/** A roll without magic: a test, an attack or a recovery. */
export interface PlainRoll {
  readonly title: Sentence;
  readonly circumstances: Circumstances;
  readonly pool: readonly Rank[];
  /** The pool of whoever resists. Without one, the roll is against a difficulty. */
  readonly defense?: readonly Rank[];
  readonly difficulty?: Difficulty;
  /** The size of the difficulty dice when none are given. */
  readonly usual?: Rank;
}

export interface PlainResult extends Omit<CastingResult, "services" | "drain" | "drainDie"> {
  /** The 1s on the dice that opposed the roll. */
  readonly opposingHitches: number;
}

const measures = { ...effectMeasures, ...hitchMeasures };

export const plainRoll = defineAction({
  summary: "Roll a pool without magic, against a difficulty or a defender.",
  fields: {},
  rolls: { pool: "The roller's faces, in the order of the dice.", opposition: "The faces of the opposing dice." },
  choices: { assign: 'The faces of the total and the effect die, such as "total=5+4,effect=d8".' },
  adjustable,
  measures,
  examples: [],
  plan(given: PlainRoll, context): Plan<PlainResult, typeof measures, RollSetup> {
    const { title, circumstances, defense } = given;
    const { pool, lineOf } = modifyPool(given.pool, modifiersOn(circumstances, context));
    context.explain(lineOf(diceRules.total, "Pool", ["caster"]));
    const caster = { ...plainRoller(pool), heroicDrain: false, participants: circumstances.participants };
    const opposition = defense
      ? readDefenders([defense], 1, [], context, circumstances)
      : readDifficulty(given.difficulty, context, circumstances, given.usual);
    return {
      title,
      chance: rollCasting(caster, opposition).step((casting) => {
        const whole = resultOf(caster, opposition, casting);
        const { services, drain, drainDie, ...result } = whole;
        const opposingHitches = firstResistance(casting).hitches;
        return done({ ...result, opposingHitches }, () => castingLines(caster, opposition, casting, whole));
      }),
      setup: { caster, opposition, inPlay: circumstances.inPlay },
      describe: (result) => [toEitherSide(describeEffect(result))],
      kernel: (math) => castingOdds(math, caster, opposition, effectMeasures),
    };
  },
});
