import type { Arithmetic } from "../../../../dice/index.js";
import { sum } from "../../../../engine/facts/index.js";
import { type Layout, plotPointsForTotal } from "../../mechanics/assigning/assignments.js";
import type { Run } from "./faces.js";
import type { Rung } from "./ladder.js";

/** One or more rungs of a ladder that have the same place, and draw the same from the groups still to roll. */
interface Step {
  readonly layout: Layout;
  readonly tier: number;
  readonly place: number;
  /** A digit for each group still to roll: the dice that the total takes from it. The next group's is the last. */
  readonly draws: number;
}

/** Hands that are partly rolled, each known only by its totals so far. */
export interface Hands<N> {
  /** In the policy's order. */
  readonly steps: readonly Step[];
  /** Hand after hand, a total for each step. */
  readonly totals: readonly number[];
  readonly ways: readonly N[];
}

/** The total of a step that can no longer be taken. No dice bring it up to 0. */
const outdone = -1000;

/** The tier and the place of steps that are never taken, and only set the total that a contest's pick must reach. */
export const barTier = -1;

function stepOf({ layout, tier, place, fromLarge, fromRest }: Rung): Step {
  return { layout, tier, place, draws: fromLarge.reduce((digits, dice) => digits * 10 + dice, 0) * 10 + fromRest };
}

/** Where no total costs a plot point, the highest is the only one to reach the bar, and the ladder is one tier. */
function contestSteps(rungs: readonly Rung[]): Step[] {
  const free = rungs.filter(({ fromLarge, fromRest }) => plotPointsForTotal(sum(fromLarge) + fromRest) === 0);
  if (free.length === rungs.length) return rungs.map((rung) => stepOf({ ...rung, tier: 0 }));
  return [...free.map((rung) => ({ ...rung, tier: barTier, place: barTier })), ...rungs].map(stepOf);
}

export function emptyHand<N>(math: Arithmetic<N>, rungs: readonly Rung[], isTest: boolean): Hands<N> {
  const steps = isTest ? rungs.map(stepOf) : contestSteps(rungs);
  return { steps, totals: steps.map(() => 0), ways: [math.one] };
}

/** Run after run, what the next group adds to each step's total. */
export function gainsOf(steps: readonly Step[], runs: readonly Run<unknown>[]): number[] {
  const gains: number[] = [];
  for (const { sums } of runs) for (const { draws } of steps) gains.push(sums[draws % 10] as number);
  return gains;
}

export function workOf({ totals }: Hands<unknown>, runs: readonly Run<unknown>[]): number {
  return totals.length * runs.length;
}

/** The steps once another group is rolled. Kin are those that will gain the same from here on, named by their first. */
function stepsAfter(before: readonly Step[]): { steps: Step[]; indexes: number[]; kin: number[] } {
  const steps: Step[] = [];
  const indexes = before.map(({ layout, tier, place, draws: earlier }) => {
    const draws = Math.floor(earlier / 10);
    const known = steps.findIndex((step) => step.place === place && step.draws === draws);
    return known >= 0 ? known : steps.push({ layout, tier, place, draws }) - 1;
  });
  const kin = steps.map(({ draws, tier }) =>
    steps.findIndex((step) => step.draws === draws && (step.tier === barTier) === (tier === barTier)),
  );
  return { steps, indexes, kin };
}

/** Of kin, a step is never taken if an earlier one totals as much, or if a later one of its tier totals more. */
function strikeOutdone(row: number[], steps: readonly Step[], kin: readonly number[], leaders: number[]): void {
  for (let i = 0; i < row.length; i++) {
    const family = kin[i] as number;
    const leader = leaders[family] as number;
    if ((row[i] as number) < 0) row[i] = outdone;
    if (family === i) {
      leaders[family] = i;
    } else if ((row[i] as number) <= (row[leader] as number)) {
      row[i] = outdone;
    } else {
      if ((steps[leader] as Step).tier === (steps[i] as Step).tier) row[leader] = outdone;
      leaders[family] = i;
    }
  }
}

/** The number of the hand in `totals` that equals `row`, which is added if it is new. `known` holds them by hash. */
function handFor(row: readonly number[], totals: number[], known: Map<number, number>): number {
  let hash = 0;
  for (const total of row) hash = (Math.imul(hash, 61) + total) & 0xfffffff;
  for (let hand = known.get(hash); hand !== undefined; hand = known.get(++hash)) {
    let same = 0;
    while (same < row.length && row[same] === totals[hand * row.length + same]) same++;
    if (same === row.length) return hand;
  }
  for (const total of row) totals.push(total);
  return known.set(hash, known.size).size - 1;
}

/** Rolls the next group. Most hands then differ only in steps that they will never take, and are merged. */
export function withGroup<N>(math: Arithmetic<N>, hands: Hands<N>, runs: readonly Run<N>[]): Hands<N> {
  const { steps, indexes, kin } = stepsAfter(hands.steps);
  const width = indexes.length;
  const gains = gainsOf(hands.steps, runs);
  const [row, leaders] = [[...kin], [...kin]];
  const known = new Map<number, number>();
  const totals: number[] = [];
  const ways: N[] = [];
  for (let before = 0; before < hands.ways.length; before++) {
    for (let run = 0; run < runs.length; run++) {
      for (let i = 0; i < row.length; i++) row[i] = outdone;
      for (let i = 0; i < width; i++) {
        const total = (hands.totals[before * width + i] as number) + (gains[run * width + i] as number);
        const index = indexes[i] as number;
        if (total > (row[index] as number)) row[index] = total;
      }
      strikeOutdone(row, steps, kin, leaders);
      const hand = handFor(row, totals, known);
      const more = math.multiply(hands.ways[before] as N, (runs[run] as Run<N>).ways);
      ways[hand] = hand < ways.length ? math.add(ways[hand] as N, more) : more;
    }
  }
  return { steps, totals, ways };
}
