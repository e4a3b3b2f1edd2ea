import { type Chance, done, numbered } from "../../../../dice/chance.js";
import { about } from "../../../../engine/facts/facts.js";
import { count, type Line, line } from "../../../../engine/facts/working.js";
import { bestRoll, netPoints, pointsOf, type Test, testLines, testPool } from "../../dice/success.js";
import { defenseRules } from "../../reference/rules.js";
import { type OwnRoll, rollWithKarma } from "../karma.js";
import type { Opponent } from "../stage.js";
import type { Casting } from "./casting.js";
import { bestDefenseLines, isAsked } from "./defenders.js";
import { askToDefend, offersTo } from "./defense-offers.js";

/** A character's id for each point of Karma spent so far. One character may both defend and resist. */
type Spenders = readonly string[];

interface Roller {
  readonly label: string;
  readonly test: Test;
  readonly opponent?: Opponent;
}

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
  return [
    about(
      ["caster", by],
      line(rule, `${count(points, "point")} less ${against} for ${what} leaves ${netPoints(points, against)}.`),
    ),
  ];
}

function rollAgainst(kind: Kind, points: number, { label, test, opponent }: Roller, sofar: Opposed): Chance<Opposed> {
  const { nets, rolledBy, spenders } = sofar;
  const index = nets.length;
  const by = opponent?.id ?? kinds[kind].by;
  const left = (rolled: number): number => netPoints(points, pointsOf(test, rolled));
  function worth(rolled: number): string {
    if (!opponent?.inTheDark) return `the spell keeps ${count(left(rolled), "point")}`;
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
  const free = (opponent?.karma ?? 0) - spenders.filter((id) => id === by).length;
  return rollWithKarma(own, { committed: [], free: Math.max(0, free), spent: 0 })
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

/** Nobody is asked to defend against a spell that has no points left. */
export function defend(
  { defenders, askedDefenders }: Casting,
  points: number,
  spenders: Spenders,
): Chance<Opposed & { points: number }> {
  const left = ({ nets }: Opposed): number => Math.min(points, ...nets);
  const unasked = defenders.filter((defender) => !isAsked(defender));
  return offersTo(askedDefenders)
    .reduce(
      (chance, offer) =>
        chance.step((sofar) =>
          left(sofar) > 0 ? askToDefend(offer).step((chosen) => oppose("defense", points, chosen, sofar)) : done(sofar),
        ),
      oppose("defense", points, unasked, { nets: [], rolledBy: [], spenders }),
    )
    .explain(({ rolledBy }) => (defenders.length > 1 ? [] : bestDefenseLines(rolledBy)))
    .map((opposed) => ({ ...opposed, points: left(opposed) }));
}

export function resist({ targets }: Casting, points: number, spenders: Spenders): Chance<Opposed> {
  const rollers = targets.map(({ name, resistance: test, opponent }) => {
    const label = targets.length > 1 || opponent ? `Resistance (${name})` : "Resistance";
    return test && { label, test, opponent };
  });
  return oppose("resist", points, rollers, { nets: [], rolledBy: [], spenders });
}
