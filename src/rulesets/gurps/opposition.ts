import { type Chance, done, numbered } from "../../dice/chance.js";
import { count, type Line, line } from "../../engine/working.js";
import type { Casting } from "./casting.js";
import type { Defender } from "./defenders.js";
import { type OwnRoll, rollWithKarma } from "./karma.js";
import { defenseRules } from "./rules.js";
import { bestRoll, netPoints, pointsOf, testLines, testPool } from "./success.js";

/** A character's id for each point of Karma spent so far. One character may both defend and resist. */
type Spenders = readonly string[];

interface Opposed {
  /** The caster's points that are left after each roll. */
  readonly nets: readonly number[];
  readonly spenders: Spenders;
}

const kinds = {
  defense: { by: "defender", rule: defenseRules.defense, what: "Spell Defense" },
  resist: { by: "target", rule: defenseRules.resistance, what: "resistance" },
};

type Kind = keyof typeof kinds;

function subtraction(kind: Kind, points: number, against: number): Line[] {
  const { rule, what } = kinds[kind];
  if (against === 0) return [];
  return [line(rule, `${count(points, "point")} less ${against} for ${what} leaves ${netPoints(points, against)}.`)];
}

function rollAgainst(kind: Kind, points: number, { label, test, opponent }: Defender, sofar: Opposed): Chance<Opposed> {
  const { nets, spenders } = sofar;
  const index = nets.length;
  const by = opponent?.id ?? kinds[kind].by;
  const left = (rolled: number): number => netPoints(points, pointsOf(test, rolled));
  const own: OwnRoll = {
    id: kind,
    by,
    throwIds: [numbered(kind, index), numbered(`${kind}-karma`, 2 * index), numbered(`${kind}-karma`, 2 * index + 1)],
    label,
    pool: testPool,
    ideal: bestRoll,
    worth: (rolled) => `the spell keeps ${count(left(rolled), "point")}`,
  };
  const free = (opponent?.karma ?? 0) - spenders.filter((id) => id === by).length;
  return rollWithKarma(own, { committed: [], free: Math.max(0, free), spent: 0 })
    .explain(({ rolled }) => [...testLines(test, rolled), ...subtraction(kind, points, pointsOf(test, rolled))])
    .map(({ rolled, karma }) => ({
      nets: [...nets, left(rolled)],
      spenders: karma.spent > 0 ? [...spenders, by] : spenders,
    }));
}

/** A gap in `rollers` stands for someone who makes no roll. */
function oppose(
  kind: Kind,
  points: number,
  rollers: readonly (Defender | undefined)[],
  spenders: Spenders,
): Chance<Opposed> {
  return rollers.reduce<Chance<Opposed>>(
    (chance, roller) =>
      chance.step((sofar) =>
        roller && points > 0
          ? rollAgainst(kind, points, roller, sofar)
          : done({ ...sofar, nets: [...sofar.nets, points] }),
      ),
    done({ nets: [], spenders }),
  );
}

export function defend({ defenders }: Casting, points: number): Chance<{ points: number; spenders: Spenders }> {
  return oppose("defense", points, defenders, []).map(({ nets, spenders }) => ({
    points: Math.min(points, ...nets),
    spenders,
  }));
}

export function resist({ targets }: Casting, points: number, spenders: Spenders): Chance<Opposed> {
  const rollers = targets.map(({ name, resistance: test, opponent }) => {
    const label = targets.length > 1 || opponent ? `Resistance (${name})` : "Resistance";
    return test && { label, test, opponent };
  });
  return oppose("resist", points, rollers, spenders);
}
