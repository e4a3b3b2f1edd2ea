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
import { drainOf, drainSource } from "../../mechanics/effect.js";
import { d4, d12, noDie, type Rank } from "../ranks.js";
import { type Draws, packing } from "./steps.js";

const { drawsShift, layoutShift, noLayout, opensTier } = packing;

/**
 * Rolls that offer the same dice to the slots. A roll places only so many dice, and no policy gains by passing over a
 * large spare die for a small one. So take the usable dice by size, and call the size of the last that can be placed
 * the `floor`: the dice above it matter one by one, and all the rest only for their best few faces.
 */
export interface HandKind {
  /** By size, how many dice above the floor are usable. */
  readonly usable: readonly number[];
  /** `noDie` when too few dice are usable to have one. */
  readonly floor: Rank;
}

/** Unless it is ruled out, heroic steps may yet add to a roller's Drain. */
export type Tallied = Roller & { readonly heroicDrain?: boolean };

/** A kind of hand's assignments in the policy's order. */
export interface Ladder {
  readonly steps: readonly number[];
  /** For each step, the dice that its total takes from the floor down. */
  readonly fromRest: readonly number[];
  /** The number of the layout for a test that no step wins. */
  readonly fallback: number;
}

/** What the policy would do with one set of spare dice. */
interface Preference {
  readonly layout: number;
  readonly plotPoints: number;
  readonly standing: Order;
  readonly order: Order;
  readonly losing?: { readonly layout: Layout; readonly order: Order };
}

interface Rung {
  readonly preference: Preference;
  readonly draws: number;
  readonly fromRest: number;
}

/** Spare dice are keyed by a count for each size. */
const countBits = 4;

function sparesOf(key: number): Rank[] {
  const spares: Rank[] = [];
  for (let size = d12; size >= d4; size--) {
    for (let left = (key >> (countBits * (size - 1))) % 2 ** countBits; left > 0; left--) spares.push(size);
  }
  return spares;
}

export class Ladders {
  /** One layout stands for all that come to the same outcomes. */
  readonly layouts: Layout[] = [];
  private readonly numbers = new Map<number, number>();
  private readonly preferences = new Map<number, Preference>();
  private readonly roller: Tallied;
  private readonly draws: Draws;
  private readonly isTest: boolean;

  constructor(roller: Tallied, draws: Draws, isTest: boolean) {
    this.roller = roller;
    this.draws = draws;
    this.isTest = isTest;
  }

  of(kind: HandKind): Ladder {
    const { isTest } = this;
    const rungs = this.rungsOf(kind).sort((a, b) => compare(a.preference.order, b.preference.order));
    // Where no total costs a plot point, the highest is the only one to reach a contest's bar.
    const isOneTier = !isTest && this.roller.plotPoints === 0;
    const steps: number[] = [];
    const fromRest: number[] = [];
    let before: Preference | undefined;
    let losing: Preference["losing"];
    for (const rung of rungs) {
      const { preference } = rung;
      const opens =
        !before ||
        (isTest && before.plotPoints !== preference.plotPoints) ||
        (!isOneTier && before !== preference && compare(before.standing, preference.standing) !== 0);
      steps.push((preference.layout << layoutShift) | (opens ? opensTier : 0) | (rung.draws << drawsShift));
      fromRest.push(rung.fromRest);
      // Hands of one kind that lose all take the same Drain, so their totals need not pick among these.
      if (!losing || (preference.losing && compare(preference.losing.order, losing.order) < 0))
        losing = preference.losing;
      before = preference;
    }
    return { steps, fromRest, fallback: losing ? this.numberOf(losing.layout) : noLayout };
  }

  /** Each way to draw a total, in the order of their draws. */
  private rungsOf({ usable, floor }: HandKind): Rung[] {
    const { task, plotPoints, sustainable = d12 } = this.roller;
    const { units } = this.draws;
    const slots = slotCount(task);
    const inHand = floor === noDie ? usable.reduce((all, dice) => all + dice) : Number.POSITIVE_INFINITY;
    const budget = budgetFor(inHand, plotPoints);
    // With dice to spare, a longer total costs the slots nothing, and a contest always pays for it.
    const lengths = totalLengths(inHand, budget).slice(this.isTest || floor === noDie ? 0 : -1);
    const longest = lengths.at(-1) as number;
    const rungs: Rung[] = [];
    // The spares that count are the largest, one for each slot, and as many more as give each target one that fits.
    const extend = (
      size: Rank,
      draws: number,
      drawn: number,
      spares: number,
      placed: number,
      fitting: number,
    ): void => {
      const fits = size <= sustainable;
      const room = Math.max(0, slots - placed, fits ? task.targets - fitting : 0);
      const spareUnit = size === noDie ? 0 : 1 << (countBits * (size - 1));
      if (size === floor) {
        for (const length of lengths) {
          if (floor === noDie ? length !== drawn : length < drawn) continue;
          const preference = this.preferenceFor(spares + room * spareUnit, plotPointsForTotal(length), budget);
          rungs.push({ preference, draws, fromRest: length - drawn });
        }
        return;
      }
      const dice = usable[size] as number;
      for (let n = 0; n <= Math.min(dice, longest - drawn); n++) {
        const left = Math.min(room, dice - n);
        const more = draws + n * (units[size] as number);
        extend(size - 1, more, drawn + n, spares + left * spareUnit, placed + left, fits ? fitting + left : fitting);
      }
    };
    extend(d12, 0, 0, 0, 0, 0);
    return rungs;
  }

  private preferenceFor(spares: number, spent: number, budget: number): Preference {
    const key = (spares * 4 + spent) * 4 + budget;
    const known = this.preferences.get(key);
    if (known) return known;
    const { roller } = this;
    const layouts = layoutsOf(sparesOf(spares), roller.task, spent, budget);
    const winning = firstBy(layouts, (layout) => winningOrder(roller, layout, 0));
    // Nobody pays for a total that loses.
    const losing = this.isTest && spent === 0 ? firstBy(layouts, (one) => losingOrder(roller, one, 0)) : undefined;
    const preference = {
      layout: this.numberOf(winning),
      plotPoints: winning.plotPoints,
      standing: standing(roller, winning),
      order: winningOrder(roller, winning, 0),
      losing: losing && { layout: losing, order: losingOrder(roller, losing, 0) },
    };
    this.preferences.set(key, preference);
    return preference;
  }

  private numberOf(layout: Layout): number {
    const { primary, servicesDie, drainDie, plotPoints } = layout;
    const { magic, heroicDrain = true } = this.roller;
    // The size of the Drain die matters beyond what it takes off only if Drain can still grow.
    const drain = heroicDrain ? drainDie : drainOf(layout, magic).rank;
    const key = (((primary * 10 + servicesDie) * 10 + drain) * 10 + drainSource(layout)) * 10 + plotPoints;
    if (!this.numbers.has(key)) this.numbers.set(key, this.layouts.push(layout));
    return this.numbers.get(key) as number;
  }
}
