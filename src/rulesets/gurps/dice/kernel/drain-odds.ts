import { type Arithmetic, tallies, transform } from "../../../../dice/index.js";
import { type Context, chanceOf, type Figures, type Measures, spreadOf } from "../../../../engine/actions/index.js";
import { line } from "../../../../engine/facts/index.js";
import { type Cost, type Drain, drainAmount, drainRoll, empties, shockFrom } from "../../mechanics/drain.js";
import { type Karma, keptOdds } from "../../mechanics/karma.js";
import { drainRules } from "../../reference/rules.js";
import { type Amounts, lowestTarget, testPool } from "../success.js";

export const drainMeasures = {
  drain: { kind: "number", label: "Drain", of: (cost) => cost.drain.amount },
  collapse: { kind: "chance", label: "Drained to 0", of: (cost) => cost.collapse },
  castsUntilCollapse: { kind: "mean", label: "Casts until 0" },
} as const satisfies Measures<Cost>;

/** An action with drain, as far as repeating it goes. */
export interface Repeatable {
  readonly drain: Drain;
  readonly karma: Karma;
  /** The shock that the first cast suffers, which is already in the drain's target. */
  readonly shock: number;
  /** The target of the action's own roll without that shock. */
  readonly steadyTarget: number;
}

/** Speaks up only where later casts would differ from this one. */
export function explainRepeating({ drain, karma, shock }: Omit<Repeatable, "steadyTarget">, context: Context): void {
  if (drain.left === undefined) return;
  const changes = [
    ...(shock > 0 ? ["the present shock passes"] : []),
    ...(karma.committed.includes("drain") ? ["no more Karma is spent"] : []),
    ...(shockFrom(drain, 1) > 0 ? ["each drain is shock on the next"] : []),
  ];
  if (changes.length > 0)
    context.explain(line(drainRules.repeating, `If the cast is repeated, ${changes.join(", and ")}.`));
}

function amountOdds<N>(math: Arithmetic<N>, drain: Drain, rolls: Amounts<N>): Amounts<N> {
  return transform(math, rolls, (rolled) => drainAmount(drain, rolled));
}

/** The drain of a cast after the first, under the shock of the one before it. */
export function laterDrains<N>(math: Arithmetic<N>, action: Repeatable, shock: number): Amounts<N> {
  const { drain } = action;
  const target = drain.test.target + action.shock - shock;
  return amountOdds(math, { ...drain, test: { ...drain.test, target } }, tallies(math, testPool));
}

/** Whether so much shock forbids the next cast, so that the caster lets a turn go by. */
export function mustWait({ steadyTarget }: Repeatable, shock: number): boolean {
  return shock > 0 && steadyTarget - shock < lowestTarget;
}

/**
 * Solves the chain over what is left and the shock carried in. Every cast lowers what is left, save one without drain,
 * which leads to the same number with no shock: the only loop, and one that a division removes.
 */
function castsUntilCollapse<N>(math: Arithmetic<N>, action: Repeatable, first: Amounts<N>, start: number): N {
  const { drain } = action;
  const amountsByShock: Amounts<N>[] = [];
  const solved: N[][] = [];

  function amountsUnder(shock: number): Amounts<N> {
    amountsByShock[shock] ??= laterDrains(math, action, shock);
    return amountsByShock[shock];
  }

  function expected(left: number, amounts: Amounts<N>, loops: boolean): N {
    let casts = amounts.total;
    let ways = amounts.total;
    for (const [amount, weight] of amounts.outcomes) {
      if (empties(left, amount)) continue;
      if (loops && amount === 0) ways = math.subtract(ways, weight);
      else casts = math.add(casts, math.multiply(weight, after(left, amount)));
    }
    return math.divide(casts, ways);
  }

  function after(before: number, amount: number): N {
    const left = before - amount;
    const shock = mustWait(action, shockFrom(drain, amount)) ? 0 : shockFrom(drain, amount);
    const row = solved[shock] ?? [];
    solved[shock] = row;
    row[left] ??= expected(left, amountsUnder(shock), shock === 0);
    return row[left];
  }

  return expected(start, first, false);
}

export function drainFigures<N>(math: Arithmetic<N>, action: Repeatable): Figures<typeof drainMeasures, N> {
  const { drain, karma } = action;
  const { left, track } = drain;
  const amounts = amountOdds(math, drain, keptOdds(math, drainRoll(drain), karma));
  const { mean, distribution } = spreadOf(math, amounts);
  if (left === undefined) return { drain: { mean, distribution, track } };
  return {
    drain: { mean, distribution, track },
    collapse: chanceOf(math, amounts, (amount) => empties(left, amount)),
    castsUntilCollapse: { mean: castsUntilCollapse(math, action, amounts, left) },
  };
}
