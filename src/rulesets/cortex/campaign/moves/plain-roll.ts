import { withModifiers } from "../../../../engine/actions/context.js";
import { d12, type Rank } from "../../dice/ranks.js";
import { strongest } from "../../mechanics/assigning/policies.js";
import { type CastingResult, firstResistance, resultOf, rollCasting } from "../../mechanics/casting.js";
import type { Difficulty } from "../../mechanics/fields.js";
import { castingLines, describeEffect, toEitherSide } from "../../mechanics/narration.js";
import type { Caster } from "../../mechanics/outcome.js";
import { adjusted, poolLine, readDefenders, readDifficulty } from "../../mechanics/setup.js";
import { diceRules } from "../../reference/rules.js";
import { settleRoll } from "../rolling/aftermath.js";
import type { Bout } from "../rolling/pools.js";
import type { CortexGame } from "../shapes.js";

interface Against {
  readonly difficulty?: Difficulty;
  /** The size of the difficulty dice when none are given. */
  readonly usual?: Rank;
  /** A failure uses up its own hitches, so the GM has none to buy. */
  readonly failureUsesHitches?: boolean;
}

/** Rolls without magic, against the bout's defender or else a difficulty. */
export function rollPlain(
  game: CortexGame,
  bout: Bout,
  against: Against,
  apply: (result: CastingResult) => void,
): void {
  const context = withModifiers(game, bout.modifiers);
  const gathered = adjusted(bout.roller.pool, "", context);
  game.explain(poolLine(gathered, diceRules.total, bout.seat));
  const task = { targets: 1, services: false, drain: false };
  const roller: Caster = {
    pool: gathered.pool,
    task,
    magic: d12,
    policy: strongest,
    plotPoints: 0,
    heroicDrain: false,
    seat: bout.seat,
  };
  const opposition =
    bout.defenses.length > 0
      ? readDefenders(bout.defenses, task.targets, [], context, bout.seat)
      : readDifficulty(against.difficulty, context, bout.seat, against.usual);
  const casting = game.ask(rollCasting(roller, opposition));
  const result = resultOf(roller, opposition, casting);
  game.explain(...castingLines(roller, opposition, casting, result));
  game.report(toEitherSide(describeEffect(result)));
  const defense = { opposition: result.opposition, hitches: firstResistance(casting).hitches };
  const complication = against.failureUsesHitches && !result.success ? null : result.complication;
  settleRoll(game, bout, { ...result, complication }, [defense], () => apply(result));
}
