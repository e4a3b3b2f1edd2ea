import type { Arithmetic, Counts } from "../../../../dice/index.js";
import type { Layout } from "../../mechanics/assigning/assignments.js";
import { contestVerdict, type Verdict } from "../../mechanics/effect.js";
import { type Caster, type Outcome, outcomeOf, plainRoller } from "../../mechanics/outcome.js";
import { pastD12, type Rank } from "../ranks.js";
import { byLayout, drawsFor, picksOf, spanOf, tally } from "./tally.js";
import { Test, verdictAt } from "./test-goal.js";

export type Weighted<T, N> = [value: T, weight: N];

function entriesOf<N>(math: Arithmetic<N>, counts: Counts<N>): Weighted<number, N>[] {
  const entries: Weighted<number, N>[] = [];
  for (let value = 0; value < counts.length; value++) {
    if (!math.isZero(counts[value] as N)) entries.push([value, counts[value] as N]);
  }
  return entries;
}

/** Equal verdicts have one number, so that their rolls are added up and each outcome is worked out only once. */
class Verdicts {
  private readonly known: Verdict[] = [];

  numberOf(verdict: Verdict): number {
    const number = verdict.success ? 1 + verdict.heroicSteps * pastD12 + verdict.defenderEffect : 0;
    this.known[number] ??= verdict;
    return number;
  }

  zeros<N>(math: Arithmetic<N>): N[] {
    return new Array<N>(this.known.length).fill(math.zero);
  }

  /** `sums` holds the layout's rolls by the number of their verdict. */
  addOutcomes<N>(
    math: Arithmetic<N>,
    caster: Caster,
    layout: Layout,
    sums: readonly N[],
    into: Weighted<Outcome, N>[],
  ): void {
    sums.forEach((ways, number) => {
      if (!math.isZero(ways)) into.push([outcomeOf(caster, layout, this.known[number] as Verdict), ways]);
    });
  }
}

export function judgeTest<N>(
  math: Arithmetic<N>,
  caster: Caster,
  difficulties: readonly Weighted<number, N>[],
): Weighted<Outcome, N>[] {
  const span = spanOf(caster);
  const test = new Test(math, drawsFor(caster), span, difficulties);
  const layouts = tally(math, caster, test);
  const verdicts = new Verdicts();
  const numbers: number[] = [];
  for (let margin = 0; margin < span; margin++) numbers.push(verdicts.numberOf(verdictAt(margin)));
  const outcomes: Weighted<Outcome, N>[] = [];
  for (const [layout, row] of byLayout(layouts, test.againstDifficulties())) {
    const sums = verdicts.zeros(math);
    numbers.forEach((number, margin) => {
      sums[number] = math.add(sums[number] as N, row[margin] as N);
    });
    verdicts.addOutcomes(math, caster, layout, sums, outcomes);
  }
  return outcomes;
}

export function judgeContest<N>(
  math: Arithmetic<N>,
  caster: Caster,
  defender: readonly Rank[],
): Weighted<Outcome, N>[] {
  const defenses = picksOf(math, plainRoller(defender)).flatMap(([{ primary }, row]) =>
    entriesOf(math, row).map(([defense, ways]) => ({ defense, effect: primary, ways })),
  );
  const verdicts = new Verdicts();
  const outcomes: Weighted<Outcome, N>[] = [];
  for (const [layout, row] of picksOf(math, caster)) {
    const sums = verdicts.zeros(math);
    for (const [total, rolls] of entriesOf(math, row)) {
      for (const { defense, effect, ways } of defenses) {
        const number = verdicts.numberOf(contestVerdict(total, defense, effect));
        sums[number] = math.add(sums[number] ?? math.zero, math.multiply(rolls, ways));
      }
    }
    verdicts.addOutcomes(math, caster, layout, sums, outcomes);
  }
  return outcomes;
}
