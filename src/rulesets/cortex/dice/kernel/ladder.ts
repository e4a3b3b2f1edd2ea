import { sum } from "../../../../engine/facts/index.js";
import {
  budgetFor,
  type Layout,
  layoutsOf,
  plotPointsForTotal,
  slotCount,
  totalLengths,
} from "../../mechanics/assigning/assignments.js";
import {
  compare,
  firstBy,
  losingOrder,
  type Order,
  type Roller,
  standing,
  winningOrder,
} from "../../mechanics/assigning/policies.js";
import { d12, noDie, type Rank } from "../ranks.js";
import type { HandKind } from "./hands.js";

/** Which dice of a kind of hand make the total: so many from each large group, and so many from the rest. */
interface Draw {
  readonly fromLarge: readonly number[];
  readonly fromRest: number;
}

/** What the policy would do with one set of spare dice. */
interface Preference {
  readonly winning: Layout;
  readonly losing: Layout;
  readonly standing: Order;
  readonly winningOrder: Order;
  readonly losingOrder: Order;
}

export interface Rung extends Draw {
  readonly layout: Layout;
  /** Only the total ranks the rungs of one tier against each other. */
  readonly tier: number;
  /** Rungs of one place are alike to the policy, and come to the same outcome. */
  readonly place: number;
}

/** A kind of hand's assignments in the policy's order. It takes the first that wins, or else `fallback`. */
interface Ladder {
  readonly rungs: readonly Rung[];
  readonly fallback: Layout;
}

function usableIn({ large, floor }: HandKind<unknown>): number {
  return floor === noDie ? sum(large.map(({ usable }) => usable)) : Number.POSITIVE_INFINITY;
}

export function drawsOf(kind: HandKind<unknown>, roller: Roller): Draw[] {
  const draws: Draw[] = [];
  const extend = (fromLarge: readonly number[], wanted: number): void => {
    const group = kind.large[fromLarge.length];
    if (group) {
      for (let n = 0; n <= Math.min(group.usable, wanted); n++) extend([...fromLarge, n], wanted - n);
    } else if (wanted === 0 || kind.floor !== noDie) {
      draws.push({ fromLarge, fromRest: wanted });
    }
  };
  for (const length of totalLengths(usableIn(kind), roller.plotPoints)) extend([], length);
  return draws;
}

/** The largest dice that a draw leaves, one for each slot, and as many more as give each target one that fits. */
function sparesAfter({ large, floor }: HandKind<unknown>, { fromLarge }: Draw, roller: Roller): Rank[] {
  const { task, sustainable = d12 } = roller;
  const slots = slotCount(task);
  const spares: Rank[] = [];
  let fitting = 0;
  const add = (size: Rank, most: number): void => {
    const fits = size <= sustainable;
    for (let n = 0; n < most && (spares.length < slots || (fits && fitting < task.targets)); n++) {
      spares.push(size);
      fitting += Number(fits);
    }
  };
  for (const [index, { size, usable }] of large.entries()) add(size, usable - (fromLarge[index] as number));
  if (floor !== noDie) add(floor, slots);
  return spares;
}

function preferenceOf(roller: Roller, spares: readonly Rank[], spent: number, budget: number): Preference {
  const layouts = layoutsOf(spares, roller.task, spent, budget);
  const winning = firstBy(layouts, (layout) => winningOrder(roller, layout, 0));
  const losing = firstBy(layouts, (layout) => losingOrder(roller, layout, 0));
  return {
    winning,
    losing,
    standing: standing(roller, winning),
    winningOrder: winningOrder(roller, winning, 0),
    losingOrder: losingOrder(roller, losing, 0),
  };
}

/** Makes the ladders of one roller. Equal spare dice give the very same `Layout`, so that it can serve as a key. */
export function ladderMaker(
  roller: Roller,
  isTest: boolean,
): (kind: HandKind<unknown>, draws: readonly Draw[]) => Ladder {
  const known = new Map<number, Preference>();
  return (kind, draws) => {
    const budget = budgetFor(usableIn(kind), roller.plotPoints);
    const ranked = draws.map((draw) => {
      const spares = sparesAfter(kind, draw, roller);
      const spent = plotPointsForTotal(sum(draw.fromLarge) + draw.fromRest);
      const key = spares.reduce((digits, size) => digits * 10 + size, 0) * 100 + spent * 10 + budget;
      const preference = known.get(key) ?? preferenceOf(roller, spares, spent, budget);
      known.set(key, preference);
      return { draw, preference };
    });
    ranked.sort((a, b) => compare(a.preference.winningOrder, b.preference.winningOrder));
    let [tier, place] = [0, 0];
    const rungs = ranked.map(({ draw: { fromLarge, fromRest }, preference }, index): Rung => {
      const before = ranked[index - 1]?.preference ?? preference;
      const costsMore = isTest && before.winning.plotPoints !== preference.winning.plotPoints;
      if (costsMore || compare(before.standing, preference.standing) !== 0) tier++;
      if (compare(before.winningOrder, preference.winningOrder) !== 0) place++;
      return { fromLarge, fromRest, layout: preference.winning, tier, place };
    });
    // Hands of one kind that lose all take the same Drain, so their totals need not pick among these.
    return { rungs, fallback: firstBy(ranked, ({ preference }) => preference.losingOrder).preference.losing };
  };
}
