import { type Arithmetic, floats } from "../../../dice/arithmetic.js";
import { type Chance, choose, done, numbered, type Option, roll } from "../../../dice/chance.js";
import { combine, type Distribution } from "../../../dice/distribution.js";
import { type Pool, tallies } from "../../../dice/pool.js";
import type { Context } from "../../../engine/actions/action.js";
import { about } from "../../../engine/facts/facts.js";
import { count, type Line, line } from "../../../engine/facts/working.js";
import { type Field, forOneRoll, integer, optional, repeatable, word } from "../../../engine/fields/fields.js";
import { pools } from "../dice/pools.js";
import { bestRoll, pointsOf, type Test, testLines, testPool } from "../dice/success.js";
import { rollRules } from "../reference/rules.js";

type RollId = "cast" | "damage" | "drain";

/** Someone's Karma, as it stands between two rolls. */
export interface Karma {
  readonly committed: readonly string[];
  readonly free: number;
  readonly spent: number;
}

/** A roll that its maker's Karma can improve. */
export interface OwnRoll {
  readonly id: string;
  /** Who rolls, if not the caster. */
  readonly by?: string;
  /** The ids of the three throws, where numbering `id` would run into another roll. */
  readonly throwIds?: readonly string[];
  readonly label: string;
  readonly pool: Pool<number, number>;
  /** The total to hope for. */
  readonly ideal: number;
  /** What a total is worth, in a few words. Karma is not offered where the ideal is worth the same. */
  worth(rolled: number): string;
}

export interface Kept {
  readonly rolled: number;
  readonly karma: Karma;
}

interface KarmaFields {
  readonly karma: Field<number | undefined, number | string | undefined>;
  readonly karmaRolls: Field<readonly RollId[], readonly (string | number)[] | undefined>;
}

export function karmaFields(rolls: readonly RollId[]): KarmaFields {
  const help = "A roll that is given a point of Karma beforehand, so that the odds count it.";
  return {
    karma: forOneRoll(
      optional(integer({ label: "Karma", help: "Karma left this scene, to offer after a roll.", min: 0, max: 99 })),
    ),
    karmaRolls: forOneRoll(repeatable(word({ label: "Karma roll", help, words: rolls }), { flag: "karma-on", max: 3 })),
  };
}

export function karmaChoices(rolls: readonly RollId[]): Record<string, string> {
  return Object.fromEntries(
    rolls.map((id) => [`reroll-${id}`, `After the ${id} roll: keep, or karma to roll ${id}-2 and ${id}-3 as well.`]),
  );
}

export function readKarma(
  input: { readonly karma: number | undefined; readonly karmaRolls: readonly RollId[] },
  context: Context,
): Karma {
  const committed = [...new Set(input.karmaRolls)];
  const held = input.karma ?? committed.length;
  if (committed.length > held) {
    const problem = `Karma on ${committed.join(" and ")} takes ${count(committed.length, "point")}, and there is ${held} left.`;
    context.refuse(rollRules.karma, problem);
  }
  if (committed.length > 0) {
    context.explain(
      about(
        "caster",
        line(rollRules.karmaTiming, `Karma is committed, for the best of three: ${committed.join(", ")}.`),
      ),
    );
  }
  return { committed, free: Math.max(0, held - committed.length), spent: 0 };
}

function better({ ideal }: OwnRoll, a: number, b: number): number {
  return Math.abs(b - ideal) < Math.abs(a - ideal) ? b : a;
}

function throwOnce({ id, throwIds, by = "caster", label, pool }: OwnRoll, index: number): Chance<number> {
  return roll({
    id: throwIds?.[index] ?? numbered(id, index),
    by,
    label: index === 0 ? label : `${label}, with Karma`,
    pool,
  });
}

export function luckLine(best: number, by: string): Line {
  return about(by, line(rollRules.luck, `1 Karma keeps the best of three: ${best}.`));
}

function bestOfThree(own: OwnRoll, first: number, karma: Karma): Chance<Kept> {
  const again = (best: number, index: number): Chance<number> =>
    throwOnce(own, index).map((rolled) => better(own, best, rolled));
  return again(first, 1)
    .step((best) => again(best, 2))
    .explain((best) => [luckLine(best, own.by ?? "caster")])
    .map((rolled) => ({ rolled, karma: { ...karma, spent: karma.spent + 1 } }));
}

/** The chance that the two rolls which a point buys turn up a better total than `rolled`. */
export function chanceOfBetter(dice: keyof typeof pools, rolled: number, wanted: "low" | "high"): number {
  const { outcomes, total } = tallies(floats, pools[dice]);
  const noBetter = outcomes
    .filter(([sum]) => (wanted === "low" ? sum >= rolled : sum <= rolled))
    .reduce((ways, [, more]) => ways + more, 0);
  return 1 - (noBetter / total) ** 2;
}

export function karmaOptions(
  rolled: number,
  worth: string,
  free: number,
): [keep: Option<boolean>, spend: Option<boolean>] {
  return [
    { id: "keep", label: `Keep the ${rolled}: ${worth}`, value: false },
    { id: "karma", label: `Spend 1 Karma of ${free}: roll twice more and keep the best`, value: true },
  ];
}

export function rollWithKarma(own: OwnRoll, karma: Karma): Chance<Kept> {
  return throwOnce(own, 0).step((rolled) => {
    if (karma.committed.includes(own.id)) return bestOfThree(own, rolled, karma);
    if (karma.free === 0 || own.worth(rolled) === own.worth(own.ideal)) return done({ rolled, karma });
    return choose({
      id: `reroll-${own.id}`,
      by: own.by ?? "caster",
      label: `Karma for ${own.label}`,
      options: () => karmaOptions(rolled, own.worth(rolled), karma.free),
    }).step((spends) =>
      spends ? bestOfThree(own, rolled, { ...karma, free: karma.free - 1 }) : done({ rolled, karma }),
    );
  });
}

/** The totals that `rollWithKarma` keeps when no Karma is spent beyond what is committed. */
export function keptOdds<N>(math: Arithmetic<N>, own: OwnRoll, karma: Karma): Distribution<number, N> {
  const once = tallies(math, own.pool);
  if (!karma.committed.includes(own.id)) return once;
  const keep = (a: number, b: number): number => better(own, a, b);
  return combine(math, combine(math, once, once, keep), once, keep);
}

export function castRoll(label: string, test: Test): OwnRoll {
  const worth = (rolled: number): string => count(pointsOf(test, rolled), "point");
  return { id: "cast", label, pool: testPool, ideal: bestRoll, worth };
}

export function rollCast(label: string, test: Test, karma: Karma): Chance<Kept> {
  return rollWithKarma(castRoll(label, test), karma).explain(({ rolled }) => testLines(test, rolled));
}
