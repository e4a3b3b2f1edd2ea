import type { Arithmetic, Counts } from "../../../../dice/index.js";
import { reject } from "../../../../engine/basics/index.js";
import { type Layout, slotCount, totalLengths } from "../../mechanics/assigning/assignments.js";
import type { Roller } from "../../mechanics/assigning/policies.js";
import { hitchFace } from "../pool.js";
import { d12, noDie, type Rank, rankNames, sidesOf } from "../ranks.js";
import { Contest } from "./contest-goal.js";
import { bestFacesOf, binomial, countOf } from "./faces.js";
import { finisherFor } from "./finishing.js";
import type { Unrolled } from "./goals.js";
import { Hands } from "./hands.js";
import { Ladders, type Tallied } from "./ladder.js";
import { Sieve } from "./sieve.js";
import { type Draws, drawsOf } from "./steps.js";
import { Test } from "./test-goal.js";

/** Few tables build a larger pool, and the odds of one this size are never refused. */
const usualDice = 12;

/** For a larger pool, in steps sifted, of which a second does about 80 million. */
const mostWork = 50_000_000;

function workBudget({ pool }: Roller): (work: number) => void {
  let left = pool.length <= usualDice ? Number.POSITIVE_INFINITY : mostWork;
  return (work) => {
    left -= work;
    if (left >= 0) return;
    reject(
      `Exact odds for ${pool.length} dice with this many plot points and effect dice would take too long. ` +
        "Use fewer of any of those. The cast itself can still be rolled.",
      "pool",
    );
  };
}

function longestTotal({ pool, plotPoints }: Roller): number {
  return totalLengths(pool.length, plotPoints).at(-1) as number;
}

/** One more than the highest total. */
export function spanOf(roller: Roller): number {
  return longestTotal(roller) * sidesOf(Math.max(...roller.pool)) + 1;
}

export function drawsFor(roller: Roller): Draws {
  return drawsOf(roller.pool, longestTotal(roller));
}

function withDie<N>(math: Arithmetic<N>, rest: Unrolled<N>, size: Rank): Unrolled<N> {
  return {
    ways: math.multiply(rest.ways, math.from(sidesOf(size) - hitchFace)),
    dice: [...rest.dice, size],
    rest,
  };
}

/**
 * Counts every roll of a pool in `goal`, and returns the layouts that it names by number. How many dice of each size
 * are usable is settled from the largest down, which gives a ladder. Their faces are then rolled from the smallest up,
 * since the top of a ladder totals the small dice, and often decides a hand before the large ones are looked at.
 */
export function tally<N>(math: Arithmetic<N>, roller: Tallied, goal: Test<N> | Contest<N>): readonly Layout[] {
  const { pool, task, sustainable = d12 } = roller;
  const kept = longestTotal(roller);
  const counting = { math, goal, spend: workBudget(roller) };
  const ladders = new Ladders(roller, goal.draws, goal instanceof Test);
  const sieve = new Sieve(counting);
  const finish = finisherFor(counting, goal, roller, ladders.layouts);
  const bestFaces = bestFacesOf(math, pool, kept);
  const usable = rankNames.map(() => 0);

  /** Adds the hands whose dice up to `size` are rolled. The slots and the total have room for `wanted` of those. */
  function gather(size: Rank, wanted: number, orders: N, unrolled: Unrolled<N>, into: Hands<N>): void {
    const dice = countOf(pool, size);
    // A spell that must fit a holder passes over the dice that are too large, so its floor leaves enough that fit.
    const fits = size <= sustainable;
    if (size === noDie || (fits && wanted <= dice)) {
      const rest = bestFaces(size, size === noDie ? 0 : wanted);
      sieve.start(ladders.of({ usable, floor: size }), rest, orders, unrolled, into);
      if (size === noDie) return;
    }
    const most = fits ? Math.min(dice, wanted - 1) : dice;
    const waiting = [unrolled];
    while (waiting.length <= most) waiting.push(withDie(math, waiting.at(-1) as Unrolled<N>, size));
    let hands = most === 0 ? into : new Hands(math);
    for (let left = most; left >= 0; left--) {
      usable[size] = left;
      const stillWanted = Math.max(wanted - left, fits ? 0 : kept + task.targets);
      const ways = math.multiply(orders, math.from(binomial(dice, left)));
      gather(size - 1, stillWanted, ways, waiting[left] as Unrolled<N>, hands);
      if (left === 0) return;
      const next = left === 1 ? into : new Hands(math);
      // With one die rolled, these join the hands that had one fewer to begin with.
      if (!finish(hands, waiting[left] as Unrolled<N>))
        sieve.roll(hands, size, left - 1, waiting[left - 1] as Unrolled<N>, next);
      hands = next;
    }
  }

  gather(Math.max(...pool), kept + slotCount(task), math.one, { ways: math.one, dice: [] }, new Hands(math));
  return ladders.layouts;
}

export function byLayout<N>(layouts: readonly Layout[], rows: readonly Counts<N>[]): [Layout, Counts<N>][] {
  const pairs: [Layout, Counts<N>][] = [];
  layouts.forEach((layout, index) => {
    const row = rows[index + 1];
    if (row) pairs.push([layout, row]);
  });
  return pairs;
}

/** The rolls of a pool before a defender answers, by the layout that its policy takes and then by total. */
export function picksOf<N>(math: Arithmetic<N>, roller: Roller): [Layout, Counts<N>][] {
  const contest = new Contest(math, drawsFor(roller), spanOf(roller));
  return byLayout(tally(math, roller, contest), contest.picks);
}
