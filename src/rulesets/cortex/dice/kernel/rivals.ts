import type { Leads } from "./leads.js";
import { packing } from "./steps.js";

/** A rival holds its draws above its total so far, which is counted from `zero` as it may be negative. */
export const rivalPacking = { drawsShift: 8, totalMask: 255, zero: 128 } as const;
const { drawsShift, totalMask, zero } = rivalPacking;

/**
 * The totals that some assignments of one hand have so far, where only the highest will matter. None is kept that another
 * is sure to match.
 */
export class Rivals {
  /** In the order of their draws. */
  readonly cells = new Int32Array(packing.longestRow);
  length = 0;
  private readonly leads: Leads;

  constructor(leads: Leads) {
    this.leads = leads;
  }

  /** How far a total could be lowered before it would no longer be kept. */
  slackOf(draws: number, total: number): number {
    const { cells, length } = this;
    const { under } = this.leads.of(draws);
    let matched = 0;
    for (let i = 0; i < length; i++) {
      const other = cells[i] as number;
      matched = Math.max(matched, (other & totalMask) + (under[other >> drawsShift] as number));
    }
    return total + zero - matched;
  }

  /** Says whether it was kept. */
  add(draws: number, total: number): boolean {
    const { cells, length } = this;
    const { over, under } = this.leads.of(draws);
    const counted = total + zero;
    let kept = 0;
    for (let i = 0; i < length; i++) {
      const other = cells[i] as number;
      const ahead = (other & totalMask) - counted;
      // Nothing has been dropped by now, or `other` would have matched that too.
      if (ahead + (under[other >> drawsShift] as number) >= 0) return false;
      if (ahead > (over[other >> drawsShift] as number)) cells[kept++] = other;
    }
    this.length = kept + 1;
    const rival = (draws << drawsShift) | counted;
    for (; kept > 0 && (cells[kept - 1] as number) > rival; kept--) cells[kept] = cells[kept - 1] as number;
    cells[kept] = rival;
    return true;
  }
}
