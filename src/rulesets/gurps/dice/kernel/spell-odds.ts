import { type Arithmetic, certain, collect, transform } from "../../../../dice/index.js";
import { chanceOf, type Figures, type Measures, type Spread, spreadOf } from "../../../../engine/actions/index.js";
import { damageRoll, damageTo, multiplierFor } from "../../mechanics/damage.js";
import { castRoll, keptOdds } from "../../mechanics/karma.js";
import type { Casting, SettledTarget } from "../../mechanics/spell/casting.js";
import { expectedOf } from "../../mechanics/spell/defenders.js";
import { healedBy, type SpellResult } from "../../mechanics/spell/spell-result.js";
import { type Amounts, netPoints, pointsOdds, successesOf } from "../success.js";
import { drainFigures, drainMeasures } from "./drain-odds.js";

/** As `combine`, for amounts. They index an array directly, which is what keeps an ordinary cast's odds quick. */
function joinAmounts<N>(
  math: Arithmetic<N>,
  first: Amounts<N>,
  second: Amounts<N>,
  join: (a: number, b: number) => number,
): Amounts<N> {
  const slots: ([number, N] | undefined)[] = [];
  const outcomes: [number, N][] = [];
  for (const a of first.outcomes) {
    for (const b of second.outcomes) {
      const amount = join(a[0], b[0]);
      const weight = math.multiply(a[1], b[1]);
      const known = slots[amount];
      if (known) {
        known[1] = math.add(known[1], weight);
      } else {
        const outcome: [number, N] = [amount, weight];
        slots[amount] = outcome;
        outcomes.push(outcome);
      }
    }
  }
  return { outcomes, total: math.multiply(first.total, second.total) };
}

export const spellMeasures = {
  success: { kind: "chance", label: "Success", of: (result) => result.success },
  damage: { kind: "number", label: "Damage", of: ({ targets }) => targets[0].damage?.amount },
  healed: { kind: "number", label: "HT healed", of: ({ targets }) => targets[0].healed },
  successes: {
    kind: "number",
    label: "Successes",
    of: ({ targets: [first] }) => (first.damage || first.healed !== undefined ? undefined : first.successes),
  },
  affected: {
    kind: "number",
    label: "Targets affected",
    of: ({ targets }) => (targets.length > 1 ? targets.filter(({ points }) => points > 0).length : undefined),
  },
  totalDamage: { kind: "mean", label: "Damage to all targets" },
  ...drainMeasures,
} as const satisfies Measures<SpellResult>;

type SpellFigures<N> = Figures<typeof spellMeasures, N>;

/** Karma that is not committed is kept, by the caster and against them, as play suggests. */
function defendedOdds<N>(math: Arithmetic<N>, { test, karma, defenses }: Casting): Amounts<N> {
  const defenders = expectedOf(defenses);
  const cast = pointsOdds(math, test, keptOdds(math, castRoll("Casting", test), karma));
  if (defenders.length === 0) return cast;
  const best = defenders
    .map((defender) => pointsOdds(math, defender.test))
    .reduce((a, b) => joinAmounts(math, a, b, Math.max));
  return joinAmounts(math, cast, best, netPoints);
}

function resistanceOdds<N>(math: Arithmetic<N>, { resistance }: SettledTarget): Amounts<N> {
  return resistance ? pointsOdds(math, resistance) : certain(math, 0);
}

/** Once the points are known the targets are independent, so the count grows one target at a time. */
function affectedOdds<N>(math: Arithmetic<N>, defended: Amounts<N>, targets: readonly SettledTarget[]): Amounts<N> {
  const resistances = targets.map((target) => resistanceOdds(math, target));
  const total = resistances.reduce((product, resistance) => math.multiply(product, resistance.total), defended.total);
  return collect(math, total, (add) => {
    for (const [points, weight] of defended.outcomes) {
      let ways = math.zeros(1);
      ways[0] = weight;
      for (const { outcomes } of resistances) {
        const next = math.zeros(ways.length + 1);
        let [falls, holds] = [math.zero, math.zero];
        for (const [against, share] of outcomes) {
          if (netPoints(points, against) > 0) falls = math.add(falls, share);
          else holds = math.add(holds, share);
        }
        math.addScaled(next, ways, 0, ways.length, 0, holds);
        math.addScaled(next, ways, 0, ways.length, 1, falls);
        ways = next;
      }
      for (let affected = 0; affected < ways.length; affected++) add(affected, ways[affected] as N);
    }
  });
}

function effectFigures<N>(
  math: Arithmetic<N>,
  casting: Casting,
  defended: Amounts<N>,
  net: Amounts<N>,
): Partial<SpellFigures<N>> {
  const { attack, spell, karma } = casting;
  const [first, ...others] = casting.targets;
  const spreadBy = (effect: (points: number) => number): Spread<N> => spreadOf(math, transform(math, net, effect));
  if (spell.effect?.kind === "healing") return { healed: spreadBy((points) => healedBy(first, points)) };
  if (!attack) return { successes: spreadBy(successesOf) };
  const dice = keptOdds(math, damageRoll(attack), karma);
  const damageSpread = (target: SettledTarget, points: Amounts<N>): Spread<N> => {
    const dealt = (multiplier: number, rolled: number): number => damageTo(target, attack, rolled, multiplier);
    return spreadOf(math, joinAmounts(math, transform(math, points, multiplierFor), dice, dealt));
  };
  const damage = damageSpread(first, net);
  if (others.length === 0) return { damage };
  const mean = others.reduce((sum, target) => {
    const points = joinAmounts(math, defended, resistanceOdds(math, target), netPoints);
    return math.add(sum, damageSpread(target, points).mean);
  }, damage.mean);
  return { damage, totalDamage: { mean } };
}

export function spellFigures<N>(math: Arithmetic<N>, casting: Casting): SpellFigures<N> {
  const { targets } = casting;
  const defended = defendedOdds(math, casting);
  const net = joinAmounts(math, defended, resistanceOdds(math, targets[0]), netPoints);
  const affected = targets.length > 1 ? affectedOdds(math, defended, targets) : undefined;
  return {
    success: chanceOf(math, affected ?? net, (amount) => amount > 0),
    ...(affected && { affected: spreadOf(math, affected) }),
    ...effectFigures(math, casting, defended, net),
    ...drainFigures(math, casting),
  };
}
