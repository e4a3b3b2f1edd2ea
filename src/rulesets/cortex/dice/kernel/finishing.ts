import { type Layout, slotCount } from "../../mechanics/assigning/assignments.js";
import type { Roller } from "../../mechanics/assigning/policies.js";
import { d12, noDie, type Rank, rankNames, sizes } from "../ranks.js";
import { ContestClimb } from "./contest-climb.js";
import type { Contest } from "./contest-goal.js";
import { countOf } from "./faces.js";
import { Glimpse } from "./glimpse.js";
import type { Counting, Unrolled } from "./goals.js";
import type { Hands } from "./hands.js";
import { Margins } from "./margins.js";
import { TestClimb } from "./test-climb.js";
import { Test } from "./test-goal.js";

/** Counts every way that some hands can end, or gives false if it is quicker to roll another die into them first. */
type Finisher<N> = (hands: Hands<N>, unrolled: Unrolled<N>) => boolean;

export function finisherFor<N>(
  counting: Counting<N>,
  goal: Test<N> | Contest<N>,
  { pool, task, plotPoints, sustainable = d12 }: Roller,
  layouts: readonly Layout[],
): Finisher<N> {
  const [larger = d12, smaller = noDie, third = noDie] = sizes.filter((size) => pool.includes(size)).reverse();
  const isTest = goal instanceof Test;
  if (isTest && plotPoints > 0) {
    const margins = new Margins(counting, goal, layouts);
    return (hands, unrolled) => {
      const isDue = (unrolled.dice.at(-1) as Rank) >= third;
      if (isDue) margins.finish(hands, unrolled);
      return isDue;
    };
  }
  const climb = isTest
    ? new TestClimb(counting, goal, larger, smaller)
    : new ContestClimb(counting, goal, larger, smaller);
  const glimpses: Glimpse<N>[][] = rankNames.map(() => []);
  const glimpseOf = (size: Rank, { dice }: Unrolled<N>): Glimpse<N> => {
    const [known, usable] = [glimpses[size] as Glimpse<N>[], countOf(dice, size)];
    known[usable] ??= Glimpse.of(counting.math, size, usable);
    return known[usable];
  };
  return (hands, unrolled) => {
    // Dice that the slots pass over fill the totals at the top of a ladder, where they merge well and must all be seen.
    // They may be too large to sustain, or left over for the longer total that plot points buy against a defender.
    const fillTotals = smaller > sustainable || (plotPoints > 0 && countOf(unrolled.dice, larger) > slotCount(task));
    const isDue = (unrolled.dice.at(-1) as Rank) >= (fillTotals ? larger : smaller);
    if (isDue) climb.finish(hands, glimpseOf(larger, unrolled), glimpseOf(smaller, unrolled));
    return isDue;
  };
}
