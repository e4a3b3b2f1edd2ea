import { type Chance, choose, done, numbered, roll } from "../../../../dice/index.js";
import { about, count, type Line, line, type Phrase, say } from "../../../../engine/facts/index.js";
import { bestRoll, netPoints, pointsOf, type Test, testLines, testPool } from "../../dice/success.js";
import { defenseRules, rollRules } from "../../reference/rules.js";
import { casterLine } from "../caster.js";
import { freeKarma, type OwnRoll, rollWithKarma } from "../karma.js";
import { type Opponent, partyOf } from "../opponent.js";
import type { Casting } from "./casting.js";
import { atSkill, bestDefenseLines, type Defense, expectedOf } from "./defenders.js";

/** The casting roll that counts, and the id of the target who spent Karma on it, if one did. */
interface Jinxed {
  readonly rolled: number;
  readonly spenders: readonly string[];
}

function worstOfThree(test: Test, first: number, id: string): Chance<Jinxed> {
  const again = (worst: number, index: number): Chance<number> =>
    roll({ id: numbered("cast-worst", index), by: "caster", label: "Casting, against Karma", pool: testPool }).map(
      (rolled) => Math.max(worst, rolled),
    );
  return again(first, 0)
    .step((worst) => again(worst, 1))
    .explain((worst) => [
      casterLine(
        rollRules.badLuck,
        `1 Karma of the target's keeps the worst of three: ${worst}.`,
        about(id, "1 Karma makes the caster keep the worst of three."),
      ),
      ...testLines(test, worst),
    ])
    .map((rolled) => ({ rolled, spenders: [id] }));
}

function offer(test: Test, rolled: number, target: Opponent): Chance<Jinxed> {
  const standing = target.casterIsSecret ? "" : `: ${count(pointsOf(test, rolled), "point")}`;
  return choose({
    id: "jinx",
    by: partyOf(target),
    label: say`Karma against the casting roll (${target.name})`,
    options: () => [
      { id: "keep", label: `Let it stand${standing}`, value: false },
      { id: "karma", label: `Spend 1 Karma of ${target.karma}: the caster keeps the worst of three`, value: true },
    ],
  }).step((spends) => (spends ? worstOfThree(test, rolled, partyOf(target)) : done({ rolled, spenders: [] })));
}

/** Each target with Karma may spoil a casting roll that has points, until one does. */
export function jinx({ test, targets }: Casting, rolled: number): Chance<Jinxed> {
  const able = targets.filter(({ karma }) => karma > 0 && pointsOf(test, rolled) > 0);
  return able.reduce(
    (chance, target) => chance.step((sofar) => (sofar.spenders.length > 0 ? done(sofar) : offer(test, rolled, target))),
    done<Jinxed>({ rolled, spenders: [] }),
  );
}

/** A character's id for each point of Karma spent so far. One character may both defend and resist. */
type Spenders = readonly string[];

type Roller = Opponent & { readonly label: Phrase; readonly test: Test };

interface Opposed {
  /** The caster's points that are left after each roll. */
  readonly nets: readonly number[];
  readonly rolledBy: readonly string[];
  readonly spenders: Spenders;
}

const kinds = {
  defense: { by: "defender", rule: defenseRules.defense, what: "Spell Defense" },
  resist: { by: "target", rule: defenseRules.resistance, what: "resistance" },
};

type Kind = keyof typeof kinds;

function subtraction(kind: Kind, by: string, points: number, against: number): Line[] {
  const { rule, what } = kinds[kind];
  if (against === 0) return [];
  const left = `${count(points, "point")} less ${against} for ${what} leaves ${netPoints(points, against)}.`;
  return [about(["caster", by], line(rule, left))];
}

function rollAgainst(kind: Kind, points: number, roller: Roller, sofar: Opposed): Chance<Opposed> {
  const { id: by = kinds[kind].by, label, test } = roller;
  const { nets, rolledBy, spenders } = sofar;
  const index = nets.length;
  const left = (rolled: number): number => netPoints(points, pointsOf(test, rolled));
  function worth(rolled: number): string {
    if (!roller.casterIsSecret) return `the spell keeps ${count(left(rolled), "point")}`;
    return left(rolled) === 0 ? "the spell is stopped" : `${count(pointsOf(test, rolled), "point")} off the spell`;
  }
  const own: OwnRoll = {
    id: kind,
    by,
    throwIds: [numbered(kind, index), numbered(`${kind}-karma`, 2 * index), numbered(`${kind}-karma`, 2 * index + 1)],
    label,
    pool: testPool,
    ideal: bestRoll,
    worth,
  };
  const free = roller.karma - spenders.filter((id) => id === by).length;
  return rollWithKarma(own, freeKarma(Math.max(0, free)))
    .explain(({ rolled }) => [...testLines(test, rolled, by), ...subtraction(kind, by, points, pointsOf(test, rolled))])
    .map(({ rolled, karma }) => ({
      nets: [...nets, left(rolled)],
      rolledBy: [...rolledBy, by],
      spenders: karma.spent > 0 ? [...spenders, by] : spenders,
    }));
}

/** A gap in `rollers` stands for someone who makes no roll. */
function oppose(kind: Kind, points: number, rollers: readonly (Roller | undefined)[], from: Opposed): Chance<Opposed> {
  return rollers.reduce<Chance<Opposed>>(
    (chance, roller) =>
      chance.step((sofar) =>
        roller && points > 0
          ? rollAgainst(kind, points, roller, sofar)
          : done({ ...sofar, nets: [...sofar.nets, points] }),
      ),
    done(from),
  );
}

/** One question for all the mages whom one person decides for. It gives those who roll. */
function askToDefend(mages: readonly Defense[]): Chance<readonly Defense[]> {
  const expected = expectedOf(mages);
  const usual = expected.length > 0 ? expected : mages;
  const defend = { id: "defend", label: "Defend", value: usual };
  const pass = { id: "pass", label: "Pass", value: [] };
  const others = [
    ...mages
      .filter((one) => usual.length > 1 || one !== usual[0])
      .map((one) => ({ id: `only-${one.id}`, label: say`Only ${atSkill([one])}`, value: [one] })),
    ...(usual.length < mages.length ? [{ id: "all", label: "All of them", value: mages }] : []),
  ];
  return choose<readonly Defense[]>({
    id: "defend",
    // The GM's answer is nobody's to hear, even for an open mage, or its absence would betray a hidden one.
    by: usual.find(({ decider }) => decider !== "gm")?.id ?? "gm",
    label: say`Spell Defense by ${atSkill(usual)}`,
    options: () => [defend, ...others, pass],
    policy: expected.length > 0 ? { name: "protect", pick: () => defend } : { name: "stay out", pick: () => pass },
  }).explain((chosen) => chosen.flatMap(({ isNamed, sum }) => (isNamed ? [] : [sum])));
}

/** Nobody is asked against a spell with no points left. The GM comes last, so that no secret roll decides whether a player is. */
export function defend(
  { defenses }: Casting,
  points: number,
  spenders: Spenders,
): Chance<Opposed & { points: number }> {
  const left = ({ nets }: Opposed): number => Math.min(points, ...nets);
  const magesOf = (decider?: string): Defense[] => defenses.filter((one) => one.decider === decider);
  return [...new Set(defenses.flatMap(({ decider }) => decider ?? []))]
    .sort((a, b) => Number(a === "gm") - Number(b === "gm"))
    .reduce(
      (chance, decider) =>
        chance.step((sofar) =>
          left(sofar) > 0
            ? askToDefend(magesOf(decider)).step((chosen) => oppose("defense", points, chosen, sofar))
            : done(sofar),
        ),
      oppose("defense", points, magesOf(), { nets: [], rolledBy: [], spenders }),
    )
    .explain(({ rolledBy }) => (defenses.filter(({ isNamed }) => isNamed).length > 1 ? [] : bestDefenseLines(rolledBy)))
    .map((opposed) => ({ ...opposed, points: left(opposed) }));
}

export function resist({ targets }: Casting, points: number, spenders: Spenders): Chance<Opposed> {
  const rollers = targets.map(({ resistance: test, ...target }) => {
    const label = targets.length > 1 || target.id ? say`Resistance (${target.name})` : "Resistance";
    return test && { ...target, label, test };
  });
  return oppose("resist", points, rollers, { nets: [], rolledBy: [], spenders });
}
