import {
  type Arithmetic,
  type Chance,
  type Choice,
  choose,
  combine,
  done,
  floats,
  numbered,
  type Option,
  type Pool,
  roll,
  tallies,
} from "../../../dice/index.js";
import { type Context, chanceOf } from "../../../engine/actions/index.js";
import { about, count, line, type Phrase, say } from "../../../engine/facts/index.js";
import {
  type Field,
  forOneRoll,
  integer,
  optional,
  repeatable,
  type Values,
  word,
} from "../../../engine/fields/index.js";
import { type Amounts, bestRoll, pointsOf, type Test, testLines, testPool } from "../dice/success.js";
import { rollRules } from "../reference/rules.js";
import { casterLine } from "./caster.js";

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
  readonly label: Phrase;
  readonly pool: Pool<number, number>;
  /** The total to hope for. */
  readonly ideal: number;
  /** What a total is worth, in a few words. Karma is not offered where the ideal is worth the same. */
  worth(rolled: number): string;
  /** Puts the question of Karma in another way than the usual one. */
  ask?(keep: Option<boolean>, spend: Option<boolean>): Partial<Choice<boolean>>;
}

/** The detail of a question of Karma: the chance that the two rolls which a point buys do better. */
export interface RerollDetail {
  readonly rolled: number;
  readonly wanted: "over" | "under";
  readonly chance: number;
}

export interface Kept {
  readonly rolled: number;
  readonly karma: Karma;
}

type KarmaFields = {
  readonly karma: Field<number | undefined, number | string | undefined>;
  readonly karmaRolls: Field<readonly RollId[], readonly (string | number)[] | undefined>;
};

export function karmaFields(rolls: readonly RollId[]): KarmaFields {
  const help = "A roll that is given a point of Karma beforehand, so that the odds count it.";
  return {
    karma: forOneRoll(
      optional(integer({ label: "Karma", help: "Karma left this scene, to offer after a roll.", min: 0, max: 99 })),
    ),
    karmaRolls: forOneRoll(repeatable(word({ label: "Karma roll", help, words: rolls }), { flag: "karma-on", max: 3 })),
  };
}

export function karmaChoice(id: RollId): string {
  return `After the ${id} roll: keep, or karma to roll ${id}-2 and ${id}-3 as well.`;
}

export function freeKarma(free: number): Karma {
  return { committed: [], free, spent: 0 };
}

export function readKarma(input: Values<KarmaFields>, context: Context): Karma {
  const committed = [...new Set(input.karmaRolls)];
  const held = input.karma ?? committed.length;
  if (committed.length > held) {
    const problem = `Karma on ${committed.join(" and ")} takes ${count(committed.length, "point")}, and there is ${held} left.`;
    context.refuse(rollRules.karma, problem);
  }
  if (committed.length > 0)
    context.explain(
      casterLine(rollRules.karmaTiming, `Karma is committed, for the best of three: ${committed.join(", ")}.`),
    );
  return { committed, free: Math.max(0, held - committed.length), spent: 0 };
}

function better({ ideal }: OwnRoll, a: number, b: number): number {
  return Math.abs(b - ideal) < Math.abs(a - ideal) ? b : a;
}

function throwOnce({ id, throwIds, by = "caster", label, pool }: OwnRoll, index: number): Chance<number> {
  const throwId = throwIds?.[index] ?? numbered(id, index);
  return roll({ id: throwId, by, label: index === 0 ? label : say`${label}, with Karma`, pool });
}

function bestOfThree(own: OwnRoll, first: number, karma: Karma): Chance<Kept> {
  const again = (best: number, index: number): Chance<number> =>
    throwOnce(own, index).map((rolled) => better(own, best, rolled));
  return again(first, 1)
    .step((best) => again(best, 2))
    .explain((best) => [about(own.by ?? "caster", line(rollRules.luck, `1 Karma keeps the best of three: ${best}.`))])
    .map((rolled) => ({ rolled, karma: { ...karma, spent: karma.spent + 1 } }));
}

function rerollDetail(own: OwnRoll, rolled: number): RerollDetail {
  const stands = chanceOf(floats, tallies(floats, own.pool), (sum) => better(own, rolled, sum) === rolled);
  return { rolled, wanted: own.ideal > rolled ? "over" : "under", chance: 1 - stands ** 2 };
}

export function rollWithKarma(own: OwnRoll, karma: Karma): Chance<Kept> {
  return throwOnce(own, 0).step((rolled) => {
    if (karma.committed.includes(own.id)) return bestOfThree(own, rolled, karma);
    if (karma.free === 0 || own.worth(rolled) === own.worth(own.ideal)) return done({ rolled, karma });
    const keep = { id: "keep", label: `Keep the ${rolled}: ${own.worth(rolled)}`, value: false };
    const spend = {
      id: "karma",
      label: `Spend 1 Karma of ${karma.free}: roll twice more and keep the best`,
      value: true,
    };
    return choose({
      id: `reroll-${own.id}`,
      by: own.by ?? "caster",
      label: say`Karma for ${own.label}`,
      options: () => [keep, spend],
      detail: () => rerollDetail(own, rolled),
      ...own.ask?.(keep, spend),
    }).step((spends) =>
      spends ? bestOfThree(own, rolled, { ...karma, free: karma.free - 1 }) : done({ rolled, karma }),
    );
  });
}

/** The totals that `rollWithKarma` keeps when no Karma is spent beyond what is committed. */
export function keptOdds<N>(math: Arithmetic<N>, own: OwnRoll, karma: Karma): Amounts<N> {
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
