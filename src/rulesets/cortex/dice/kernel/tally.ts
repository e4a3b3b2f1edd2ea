import type { Arithmetic, Counts } from "../../../../dice/index.js";
import { reject } from "../../../../engine/basics/index.js";
import { type Layout, totalLengths } from "../../mechanics/assigning/assignments.js";
import type { Roller } from "../../mechanics/assigning/policies.js";
import { sidesOf } from "../ranks.js";
import { climbContest, climbTest } from "./climb.js";
import { handKindsOf } from "./hands.js";
import { drawsOf, ladderMaker } from "./ladder.js";
import { emptyHand, withGroup, workOf } from "./merge.js";

/** Totals to work out: about half a second's worth. */
const mostWork = 80_000_000;

/** A total costs this many times as much when its hand is then looked up among the others. */
const costOfMerging = 4;

/** A pool of this many dice stays within `mostWork`, whatever its slots and plot points. */
const alwaysWorkable = 7;

/** Every roll of a pool, counted by the layout that its policy takes. */
interface Tally<N> {
  /** One more than the highest total. */
  readonly span: number;
  /** In a test, at `total * span + from`: rolls that take this layout against difficulties from `from` up to `total`. */
  readonly wins: Map<Layout, Counts<N>>;
  /** By total: the layout taken against a defender, or in a test that not even the roll's highest total wins. */
  readonly peaks: Map<Layout, Counts<N>>;
}

function workBudget({ pool }: Roller): (work: number) => void {
  let left = mostWork;
  return (work) => {
    left -= work;
    if (left >= 0) return;
    reject(
      `Exact odds for ${pool.length} dice with this many plot points and effect dice would take too long. ` +
        `Use fewer of those, or up to ${alwaysWorkable} dice. The cast itself can still be rolled.`,
      "pool",
    );
  };
}

export function tallyOf<N>(math: Arithmetic<N>, roller: Roller, against: "difficulty" | "defender"): Tally<N> {
  const { pool, plotPoints } = roller;
  const kept = Math.max(...totalLengths(pool.length, plotPoints));
  const isTest = against === "difficulty";
  const spend = workBudget(roller);
  const ladderOf = ladderMaker(roller, isTest);
  // Everything is counted before the first climb, so that a refusal comes early.
  const climbs = handKindsOf(math, roller, kept).map((kind) => {
    const { rungs, fallback } = ladderOf(kind, drawsOf(kind, roller));
    const [largest = [], ...smaller] = [...kind.large.map(({ runs }) => runs), kind.rest];
    let hands = emptyHand(math, rungs, isTest);
    for (const runs of smaller.toReversed()) {
      spend(workOf(hands, runs) * costOfMerging);
      hands = withGroup(math, hands, runs);
    }
    spend(workOf(hands, largest));
    return { hands, largest, fallback };
  });

  const span = kept * sidesOf(Math.max(...pool)) + 1;
  const tally: Tally<N> = { span, wins: new Map(), peaks: new Map() };
  const rowOf = (rows: Map<Layout, Counts<N>>, layout: Layout, length: number): Counts<N> => {
    const row = rows.get(layout) ?? math.zeros(length);
    rows.set(layout, row);
    return row;
  };
  for (const { hands, largest, fallback } of climbs) {
    const peaks = hands.steps.map(({ layout }) => rowOf(tally.peaks, isTest ? fallback : layout, span));
    if (isTest) {
      const wins = hands.steps.map(({ layout }) => rowOf(tally.wins, layout, span * span));
      climbTest(math, hands, largest, span, wins, peaks);
    } else climbContest(math, hands, largest, peaks);
  }
  return tally;
}
