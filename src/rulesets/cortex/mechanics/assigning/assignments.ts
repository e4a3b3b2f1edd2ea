import { sum } from "../../../../engine/facts/index.js";
import type { ExtraSlot } from "../../content/catalogs.js";
import { diceInTotal, type Hand, highestFaces, type Rolled } from "../../dice/pool.js";
import { d4, d6, d12, noDie, type Rank } from "../../dice/ranks.js";

/** The slots that a roll has for the dice left out of its total. */
export interface Task {
  /** One effect die for each. */
  readonly targets: number;
  /** A slot that may stay empty, and that the policy fills before all else: Services, or else `extra`. */
  readonly services: boolean;
  readonly extra?: ExtraSlot;
  readonly drain: boolean;
}

/** The die in each slot, `noDie` where it is empty. */
export interface Slots {
  readonly primary: Rank;
  /** The effect dice for targets after the first. */
  readonly others: readonly Rank[];
  readonly servicesDie: Rank;
  readonly drainDie: Rank;
}

export interface Layout extends Slots {
  /** Spent on this roll's dice: more of them in the total, and d4s for empty slots. */
  readonly plotPoints: number;
}

export function slotCount(task: Task): number {
  return task.targets + Number(task.services) + Number(task.drain);
}

/**
 * The plot points that it takes to fill `slots` from `spares`, or nothing if it cannot be done. A d4 can stand in only
 * once every spare die has a slot: free for an effect, and at a plot point for Services or Drain.
 */
export function priceOf(spares: readonly Rank[], slots: Slots): number | undefined {
  const left = [0, 0, 0, 0, 0, 0];
  for (const size of spares) (left[size] as number)++;
  (left[slots.servicesDie] as number)--;
  (left[slots.drainDie] as number)--;
  const bought = Math.max(0, -(left[d4] as number));
  (left[slots.primary] as number)--;
  for (const size of slots.others) (left[size] as number)--;
  const standsIn = (left[d4] as number) < 0;
  for (let size = d6; size <= d12; size++) {
    if (standsIn ? left[size] !== 0 : (left[size] as number) < 0) return undefined;
  }
  return bought;
}

/** Further targets get the largest dice still spare, up to the primary so that they never add Drain. */
function othersFor(spares: readonly Rank[], task: Task, primary: Rank, servicesDie: Rank, drainDie: Rank): Rank[] {
  const others: Rank[] = [];
  let previous = noDie;
  let placed = 0;
  for (let index = 0; others.length < task.targets - 1; index++) {
    const size = spares[index] ?? d4;
    if (size !== previous) placed = Number(size === primary) + Number(size === servicesDie) + Number(size === drainDie);
    previous = size;
    if (placed-- <= 0 && size <= primary) others.push(size);
  }
  return others;
}

/** The ways to fill the slots from `spares`, which run from the largest down, with `spent` already on the total. */
export function layoutsOf(spares: readonly Rank[], task: Task, spent: number, budget: number): Layout[] {
  const onOffer = spares.filter((size, index) => size > d4 && size !== spares[index + 1]);
  onOffer.push(d4);
  const orEmpty = [noDie, ...onOffer];
  const layouts: Layout[] = [];
  for (const servicesDie of task.services ? orEmpty : [noDie]) {
    for (const drainDie of task.drain ? orEmpty : [noDie]) {
      for (const primary of onOffer) {
        const others = othersFor(spares, task, primary, servicesDie, drainDie);
        const price = priceOf(spares, { primary, others, servicesDie, drainDie });
        if (price === undefined || spent + price > budget) continue;
        layouts.push({ primary, others, servicesDie, drainDie, plotPoints: spent + price });
      }
    }
  }
  return layouts;
}

export interface Assignment extends Layout {
  /** The faces in the total, highest first. */
  readonly faces: readonly number[];
  readonly total: number;
}

interface Split<Die> {
  readonly taken: readonly Die[];
  readonly left: readonly Die[];
}

/** The ways to take some of `dice`. Of neighbors that are `alike`, the earlier are always taken first. */
export function splitsOf<Die>(dice: readonly Die[], howMany: number, alike: (a: Die, b: Die) => boolean): Split<Die>[] {
  const splits: Split<Die>[] = [];
  const extend = (picked: readonly number[], from: number): void => {
    if (picked.length === howMany) {
      const taken = picked.map((index) => dice[index] as Die);
      splits.push({ taken, left: dice.filter((_, index) => !picked.includes(index)) });
      return;
    }
    for (let index = from; index < dice.length; index++) {
      if (index === from || !alike(dice[index - 1] as Die, dice[index] as Die)) extend([...picked, index], index + 1);
    }
  };
  extend([], 0);
  return splits;
}

export function plotPointsForTotal(dice: number): number {
  return Math.max(0, dice - diceInTotal);
}

/** How many dice the total may hold, fewest first. */
export function totalLengths(usable: number, budget: number): number[] {
  const fewest = Math.min(usable, diceInTotal);
  const lengths = [fewest];
  for (let dice = fewest + 1; dice <= Math.min(usable, fewest + budget); dice++) lengths.push(dice);
  return lengths;
}

/** Nothing can be bought on a botch. */
export function budgetFor(usable: number, plotPoints: number): number {
  return usable === 0 ? 0 : plotPoints;
}

export function withTotal(layout: Layout, dice: readonly Rolled[]): Assignment {
  return withFaces(layout, highestFaces(dice, dice.length));
}

function withFaces(layout: Layout, faces: readonly number[]): Assignment {
  const { primary, others, servicesDie, drainDie, plotPoints } = layout;
  return { primary, others, servicesDie, drainDie, plotPoints, faces, total: sum(faces) };
}

/** Every assignment within `plotPoints`, bar those that total a lower face where a die of its size shows a higher. */
export function assignmentsOf({ usable }: Hand, task: Task, plotPoints: number): Assignment[] {
  const budget = budgetFor(usable.length, plotPoints);
  const assignments: Assignment[] = [];
  for (const length of totalLengths(usable.length, budget)) {
    for (const { taken, left } of splitsOf(usable, length, (a, b) => a.size === b.size)) {
      const spares = left.map(({ size }) => size);
      const faces = highestFaces(taken, length);
      for (const layout of layoutsOf(spares, task, plotPointsForTotal(length), budget)) {
        assignments.push(withFaces(layout, faces));
      }
    }
  }
  return assignments;
}
