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
import { type Rank, sidesOf } from "../ranks.js";
import { bestTotalsOf } from "./faces.js";
import { judgeContest, judgeTest, type Weighted } from "./judge.js";

function rollsOf<N>(math: Arithmetic<N>, pool: readonly Rank[]): N {
  return pool.reduce((rolls, size) => math.multiply(rolls, math.from(sidesOf(size))), math.one);
}

function outcomesOf<N>(math: Arithmetic<N>, caster: Caster, opposition: Opposition): Distribution<Outcome, N> {
  const against = (pool: readonly Rank[], outcomes: Weighted<Outcome, N>[]): Distribution<Outcome, N> => ({
    outcomes,
    total: rollsOf(math, [...caster.pool, ...pool]),
  });
  switch (opposition.kind) {
    case "fixed":
      return against([], judgeTest(math, caster, [[opposition.difficulty, math.one]]));
    case "dice":
      return against(opposition.pool, judgeTest(math, caster, bestTotalsOf(math, opposition.pool)));
    case "defenders": {
      const [first = []] = opposition.pools;
      return against(first, judgeContest(math, caster, first));
    }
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
  return { outcomes, total: rollsOf(math, caster.pool) };
}

/** The odds of `measures` and of hitches, without following the rolls one by one. */
export function castingOdds<M extends Measures<Outcome>, N>(
  math: Arithmetic<N>,
  caster: Caster,
  opposition: Opposition,
  measures: M,
): Figures<M, N> & Figures<typeof hitchMeasures, N> {
  const figures = figuresOf(math, outcomesOf(math, caster, opposition), measures);
  return Object.assign(figures, figuresOf(math, hitchCounts(math, caster), hitchMeasures));
}
