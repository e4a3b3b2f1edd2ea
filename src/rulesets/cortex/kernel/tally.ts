import type { Arithmetic, Counts } from "../../../dice/arithmetic.js";
import { reject } from "../../../engine/errors.js";
import { sum } from "../../../engine/working.js";
import { totalLengths } from "../assignments.js";
import type { Roller } from "../policies.js";
import { sidesOf } from "../ranks.js";
import { type Layout, slotCount } from "../slots.js";
import { climb } from "./climb.js";
import { handKindsOf, handsIn } from "./hands.js";
import { drawsOf, ladderMaker } from "./ladder.js";

/** Totals to work out: about half a second's worth. */
const mostWork = 80_000_000;

/** A pool of this many dice stays within `mostWork`, whatever its slots and plot points. */
const alwaysWorkable = 7;

/** Every roll of a pool, counted by the layout that its policy takes. */
interface Tally<N> {
  /** One more than the highest total. */
  readonly span: number;
  /** In a test, at `total * span + from`: rolls that take this layout against difficulties from `from` up to `total`. */
  readonly wins: Map<Layout, Counts<N>>;
  /** At the roll's highest total: the layout taken against a defender, or in a test that nothing wins. */
  readonly peaks: Map<Layout, Counts<N>>;
}

export function tallyOf<N>(math: Arithmetic<N>, roller: Roller, against: "difficulty" | "defender"): Tally<N> {
  const { pool, plotPoints, task } = roller;
  const kept = Math.max(...totalLengths(pool.length, plotPoints));
  const kinds = handKindsOf(math, pool, kept + slotCount(task), kept).map((kind) => ({
    kind,
    draws: drawsOf(kind, roller),
  }));
  if (sum(kinds.map(({ kind, draws }) => handsIn(kind) * draws.length)) > mostWork) {
    reject(
      `Exact odds for ${pool.length} dice with this many plot points and effect dice would take too long. ` +
        `Use fewer of those, or up to ${alwaysWorkable} dice. The cast itself can still be rolled.`,
      "pool",
    );
  }

  const span = kept * sidesOf(Math.max(...pool)) + 1;
  const tally: Tally<N> = { span, wins: new Map(), peaks: new Map() };
  const rowOf = (rows: Map<Layout, Counts<N>>, layout: Layout, length: number): Counts<N> => {
    const row = rows.get(layout) ?? math.zeros(length);
    rows.set(layout, row);
    return row;
  };
  const ladderOf = ladderMaker(roller);
  const isTest = against === "difficulty";
  for (const { kind, draws } of kinds) {
    const { rungs, fallback } = ladderOf(kind, draws);
    const wins = isTest ? rungs.map(({ layout }) => rowOf(tally.wins, layout, span * span)) : undefined;
    const peaks = rungs.map(({ layout }) => rowOf(tally.peaks, isTest ? fallback : layout, span));
    climb(math, kind, rungs, span, wins, peaks);
  }
  return tally;
}
