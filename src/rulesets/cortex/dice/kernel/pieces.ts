import type { Counting, Unrolled } from "./goals.js";
import type { Hands } from "./hands.js";
import { packing } from "./steps.js";

const { drawsIn, drawsMask, drawsShift, hasLayout, longestRow, opensTier, tierEnd, totalMask } = packing;

const row = new Int32Array(longestRow);
/** By draws, the best total so far of the tiers passed over, counted from 1. */
const bestTotals = new Int32Array(drawsMask + 1);

/** Keeps `known` in order, so that equal pieces have equal rows. */
function passOver(step: number, known: number[]): void {
  const draws = drawsIn(step);
  const best = bestTotals[draws] as number;
  bestTotals[draws] = Math.max(best, (step & totalMask) + 1);
  if (best > 0) return;
  let at = known.push(draws) - 1;
  for (; at > 0 && (known[at - 1] as number) > draws; at--) known[at] = known[at - 1] as number;
  known[at] = draws;
}

/** Writes a mark, and the tiers passed over as one that has no layout. Returns where that ends. */
function startRow(mark: number, known: readonly number[]): number {
  row[0] = mark;
  let end = 1;
  for (const draws of known) {
    row[end] = (end === 1 ? opensTier : 0) | (draws << drawsShift) | ((bestTotals[draws] as number) - 1);
    end++;
  }
  return end;
}

/**
 * Cuts each hand of a test into pieces: one that counts the rolls that take each tier, and one for those that lose.
 * A long ladder tells nearly all hands apart, but a piece needs only the best totals of the tiers before its own, so
 * pieces merge again.
 */
export function cut<N>({ goal, spend }: Counting<N>, hands: Hands<N>, unrolled: Unrolled<N>, pieces: Hands<N>): void {
  const { cells, starts } = hands;
  const add = (end: number, ways: N): void => {
    const start = goal.settle(row, end, false, ways, unrolled);
    if (start < end) pieces.add(row, start, end, ways);
    spend(end);
  };
  hands.ways.forEach((ways, hand) => {
    const mark = cells[starts[hand] as number] as number;
    const last = starts[hand + 1] as number;
    const known: number[] = [];
    for (let at = (starts[hand] as number) + 1; at < last; ) {
      const first = at;
      at = tierEnd(cells, first, last);
      if (hasLayout(cells[first] as number)) {
        let end = startRow(mark & totalMask, known);
        for (let i = first; i < at; i++) row[end++] = cells[i] as number;
        add(end, ways);
      }
      for (let i = first; i < at; i++) passOver(cells[i] as number, known);
    }
    if (hasLayout(mark)) add(startRow(mark, known), ways);
    for (const draws of known) bestTotals[draws] = 0;
  });
}
