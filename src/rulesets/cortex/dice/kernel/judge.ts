import type { Arithmetic, Counts } from "../../../../dice/index.js";
import type { Layout } from "../../mechanics/assigning/assignments.js";
import { contestVerdict, failure, testVerdict, type Verdict } from "../../mechanics/effect.js";
import { type Caster, type Outcome, outcomeOf, plainRoller } from "../../mechanics/outcome.js";
import { pastD12, type Rank } from "../ranks.js";
import { byLayout, drawsFor, picksOf, spanOf, tally } from "./tally.js";
import { Test } from "./test-goal.js";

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

/** These run from the lowest up. */
type Difficulties<N> = readonly Weighted<number, N>[];

/** How one total fares. */
interface Total<N> {
  /** For each difficulty that it beats, the number of the verdict. */
  readonly wins: readonly number[];
  /** The rolls of all the other difficulties. */
  readonly losses: N;
}

function judgeTotal<N>(
  math: Arithmetic<N>,
  total: number,
  difficulties: Difficulties<N>,
  verdicts: Verdicts,
): Total<N> {
  const wins: number[] = [];
  let losses = math.zero;
  for (const difficulty of difficulties) {
    const verdict = testVerdict(total, difficulty[0]);
    if (verdict.success) wins.push(verdicts.numberOf(verdict));
    else losses = math.add(losses, difficulty[1]);
  }
  return { wins, losses };
}

/** From `start` on, `row` holds the rolls that offer a total, by the best total of their earlier tiers. */
function addWins<N>(
  math: Arithmetic<N>,
  { wins }: Total<N>,
  difficulties: Difficulties<N>,
  row: Counts<N>,
  start: number,
  sums: N[],
): void {
  let taking = math.zero;
  let earlier = 0;
  // Most rows are empty, or nearly so.
  const highest = wins.length > 0 ? (difficulties[wins.length - 1] as Weighted<number, N>)[0] : -1;
  while (earlier <= highest && math.isZero(row[start + earlier] as N)) earlier++;
  if (earlier > highest) return;
  for (let i = 0; i < wins.length; i++) {
    const difficulty = difficulties[i] as Weighted<number, N>;
    const number = wins[i] as number;
    for (; earlier <= difficulty[0]; earlier++) taking = math.add(taking, row[start + earlier] as N);
    if (!math.isZero(taking)) sums[number] = math.add(sums[number] as N, math.multiply(taking, difficulty[1]));
  }
}

export function judgeTest<N>(
  math: Arithmetic<N>,
  caster: Caster,
  difficulties: Difficulties<N>,
): Weighted<Outcome, N>[] {
  const span = spanOf(caster);
  const verdicts = new Verdicts();
  const totals: Total<N>[] = [];
  for (let total = 0; total < span; total++) totals.push(judgeTotal(math, total, difficulties, verdicts));
  const beatsNone = totals.findLastIndex(({ wins }) => wins.length === 0);
  const beatsAll = totals.findLastIndex(({ wins }) => wins.length < difficulties.length) + 1;
  const test = new Test(math, drawsFor(caster), span, beatsNone, beatsAll);
  const layouts = tally(math, caster, test);
  const outcomes: Weighted<Outcome, N>[] = [];
  for (const [layout, row] of byLayout(layouts, test.wins)) {
    const sums = verdicts.zeros(math);
    for (let total = 0; total < span; total++)
      addWins(math, totals[total] as Total<N>, difficulties, row, total * span, sums);
    verdicts.addOutcomes(math, caster, layout, sums, outcomes);
  }
  for (const [layout, row] of byLayout(layouts, test.losses)) {
    const lost = totals.reduce(
      (all, { losses }, total) => math.add(all, math.multiply(row[total] as N, losses)),
      math.zero,
    );
    if (!math.isZero(lost)) outcomes.push([outcomeOf(caster, layout, failure), lost]);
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
