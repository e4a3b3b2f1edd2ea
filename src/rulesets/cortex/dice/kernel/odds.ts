import type { Arithmetic, Counts, Distribution } from "../../../../dice/index.js";
import { type Figures, figuresOf, type Measures } from "../../../../engine/actions/index.js";
import type { Layout } from "../../mechanics/assigning/assignments.js";
import { contestVerdict, failure, testVerdict, type Verdict } from "../../mechanics/effect.js";
import {
  type Caster,
  type Hitches,
  hitchesOf,
  hitchMeasures,
  type Opposition,
  type Outcome,
  outcomeOf,
  plainRoller,
} from "../../mechanics/outcome.js";
import { diceInTotal } from "../pool.js";
import { pastD12, type Rank, sidesOf } from "../ranks.js";
import { bestFacesOf } from "./faces.js";
import { byLayout, drawsFor, picksOf, spanOf, tally } from "./tally.js";
import { Test } from "./test-goal.js";

type Weighted<T, N> = [value: T, weight: N];

/** Counts each verdict that a layout can meet, with the function that `adderFor` gives for that layout. */
type Judge<N> = (adderFor: (layout: Layout) => (verdict: Verdict, ways: N) => void) => void;

function rollsOf<N>(math: Arithmetic<N>, pool: readonly Rank[]): N {
  return pool.reduce((rolls, size) => math.multiply(rolls, math.from(sidesOf(size))), math.one);
}

function entriesOf<N>(math: Arithmetic<N>, counts: Counts<N>): Weighted<number, N>[] {
  const entries: Weighted<number, N>[] = [];
  for (let value = 0; value < counts.length; value++) {
    if (!math.isZero(counts[value] as N)) entries.push([value, counts[value] as N]);
  }
  return entries;
}

function difficultiesOf<N>(math: Arithmetic<N>, pool: readonly Rank[]): Weighted<number, N>[] {
  const totals = math.zeros(diceInTotal * sidesOf(Math.max(...pool)) + 1);
  for (const { sums, ways } of bestFacesOf(math, pool, diceInTotal)(Math.max(...pool), 0)) {
    const total = sums[diceInTotal] as number;
    totals[total] = math.add(totals[total] as N, ways);
  }
  return entriesOf(math, totals);
}

/** `difficulties` run from the lowest up. */
function judgeTest<N>(math: Arithmetic<N>, caster: Caster, difficulties: readonly Weighted<number, N>[]): Judge<N> {
  const span = spanOf(caster);
  const byTotal = Array.from({ length: span }, (_, total) => {
    const beaten: { difficulty: number; ways: N; verdict: Verdict }[] = [];
    let losses = math.zero;
    for (const [difficulty, ways] of difficulties) {
      const verdict = testVerdict(total, difficulty);
      if (verdict.success) beaten.push({ difficulty, ways, verdict });
      else losses = math.add(losses, ways);
    }
    return { total, beaten, losses };
  });
  const beatsNone = byTotal.findLastIndex(({ beaten }) => beaten.length === 0);
  const beatsAll = byTotal.findLastIndex(({ beaten }) => beaten.length < difficulties.length) + 1;
  const test = new Test(math, drawsFor(caster), span, beatsNone, beatsAll);
  const layouts = tally(math, caster, test);
  return (adderFor) => {
    for (const [layout, row] of byLayout(layouts, test.wins)) {
      const add = adderFor(layout);
      for (const { total, beaten } of byTotal) {
        let taking = math.zero;
        let from = 0;
        for (const { difficulty, ways, verdict } of beaten) {
          for (; from <= difficulty; from++) taking = math.add(taking, row[total * span + from] as N);
          if (!math.isZero(taking)) add(verdict, math.multiply(taking, ways));
        }
      }
    }
    for (const [layout, row] of byLayout(layouts, test.losses)) {
      let lost = math.zero;
      for (const { total, losses } of byTotal) lost = math.add(lost, math.multiply(row[total] as N, losses));
      if (!math.isZero(lost)) adderFor(layout)(failure, lost);
    }
  };
}

function judgeContest<N>(math: Arithmetic<N>, caster: Caster, defender: readonly Rank[]): Judge<N> {
  const defenses = picksOf(math, plainRoller(defender)).flatMap(([{ primary }, row]) =>
    entriesOf(math, row).map(([defense, ways]) => ({ defense, effect: primary, ways })),
  );
  return (adderFor) => {
    for (const [layout, row] of picksOf(math, caster)) {
      const add = adderFor(layout);
      for (const [total, rolls] of entriesOf(math, row)) {
        for (const { defense, effect, ways } of defenses) {
          add(contestVerdict(total, defense, effect), math.multiply(rolls, ways));
        }
      }
    }
  };
}

/** Adds up equal verdicts first, so that each outcome is worked out only once. */
function settle<N>(math: Arithmetic<N>, caster: Caster, judge: Judge<N>): Weighted<Outcome, N>[] {
  const outcomes: Weighted<Outcome, N>[] = [];
  judge((layout) => {
    const byVerdict: Weighted<Outcome, N>[] = [];
    return (verdict, ways) => {
      const index = verdict.success ? 1 + verdict.heroicSteps * pastD12 + verdict.defenderEffect : 0;
      const known = byVerdict[index];
      if (known) {
        known[1] = math.add(known[1], ways);
      } else {
        byVerdict[index] = [outcomeOf(caster, layout, verdict), ways];
        outcomes.push(byVerdict[index]);
      }
    };
  });
  return outcomes;
}

function outcomesOf<N>(math: Arithmetic<N>, caster: Caster, opposition: Opposition): Distribution<Outcome, N> {
  const against = (pool: readonly Rank[], judge: Judge<N>): Distribution<Outcome, N> => ({
    outcomes: settle(math, caster, judge),
    total: rollsOf(math, [...caster.pool, ...pool]),
  });
  switch (opposition.kind) {
    case "fixed":
      return against([], judgeTest(math, caster, [[opposition.difficulty, math.one]]));
    case "dice":
      return against(opposition.pool, judgeTest(math, caster, difficultiesOf(math, opposition.pool)));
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
  return {
    ...figuresOf(math, outcomesOf(math, caster, opposition), measures),
    ...figuresOf(math, hitchCounts(math, caster), hitchMeasures),
  };
}
