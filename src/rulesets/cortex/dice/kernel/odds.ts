import type { Arithmetic, Distribution } from "../../../../dice/index.js";
import { type Figures, figuresOf, type Measures } from "../../../../engine/actions/index.js";
import {
  type Caster,
  type Hitches,
  hitchesOf,
  hitchMeasures,
  type Opposition,
  type Outcome,
} from "../../mechanics/outcome.js";
import { sidesOf } from "../ranks.js";
import { bestTotalsOf } from "./faces.js";
import { judgeContest, judgeTest, type Weighted } from "./judge.js";

/** Past 2^53 counts are rounded. Out of their own sum, no chance then comes to more than 1. */
function outOfAll<T, N>(math: Arithmetic<N>, outcomes: Weighted<T, N>[]): Distribution<T, N> {
  return { outcomes, total: outcomes.reduce((all, [, ways]) => math.add(all, ways), math.zero) };
}

function outcomesOf<N>(math: Arithmetic<N>, caster: Caster, opposition: Opposition): Weighted<Outcome, N>[] {
  switch (opposition.kind) {
    case "fixed":
      return judgeTest(math, caster, [[opposition.difficulty, math.one]]);
    case "dice":
      return judgeTest(math, caster, bestTotalsOf(math, opposition.pool));
    case "defenders":
      return judgeContest(math, caster, opposition.pools[0] ?? []);
  }
}

function hitchCounts<N>(math: Arithmetic<N>, caster: Caster): Distribution<Hitches, N> {
  let counts = [math.one];
  for (const size of caster.pool) {
    const usableFaces = math.from(sidesOf(size) - 1);
    const before = [...counts, math.zero];
    counts = before.map((ways, hitches) =>
      math.add(math.multiply(ways, usableFaces), before[hitches - 1] ?? math.zero),
    );
  }
  const outcomes = counts.map((ways, hitches): Weighted<Hitches, N> => [hitchesOf(caster, hitches), ways]);
  return outOfAll(math, outcomes);
}

/** The odds of `measures` and of hitches, without following the rolls one by one. */
export function castingOdds<M extends Measures<Outcome>, N>(
  math: Arithmetic<N>,
  caster: Caster,
  opposition: Opposition,
  measures: M,
): Figures<M, N> & Figures<typeof hitchMeasures, N> {
  const figures = figuresOf(math, outOfAll(math, outcomesOf(math, caster, opposition)), measures);
  return Object.assign(figures, figuresOf(math, hitchCounts(math, caster), hitchMeasures));
}
