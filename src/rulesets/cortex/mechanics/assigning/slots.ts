import type { ExtraSlot } from "../../content/catalogs.js";
import { d4, noDie, type Rank } from "../../dice/ranks.js";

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

function take(dice: Rank[], size: Rank): boolean {
  const index = dice.indexOf(size);
  if (index >= 0) dice.splice(index, 1);
  return index >= 0;
}

/**
 * The plot points that it takes to fill `slots` from `spares`, or nothing if it cannot be done. A d4 can stand in only
 * once every spare die has a slot: free for an effect, and at a plot point for Services or Drain.
 */
export function priceOf(spares: readonly Rank[], slots: Slots): number | undefined {
  const left = [...spares];
  const bought = [slots.servicesDie, slots.drainDie].filter((size) => size !== noDie && !take(left, size));
  const free = [slots.primary, ...slots.others].filter((size) => !take(left, size));
  const standIns = [...bought, ...free];
  return standIns.every((size) => size === d4 && left.length === 0) ? bought.length : undefined;
}

/** Further targets get the largest dice still spare, up to the primary so that they never add Drain. */
function othersFor(spares: readonly Rank[], task: Task, primary: Rank, marked: readonly Rank[]): Rank[] {
  if (task.targets === 1) return [];
  const left = [...spares];
  for (const size of [...marked, primary]) take(left, size);
  const fitting = left.filter((size) => size <= primary);
  return Array.from({ length: task.targets - 1 }, (_, index) => fitting[index] ?? d4);
}

/** The ways to fill the slots from `spares`, which run from the largest down, with `spent` already on the total. */
export function layoutsOf(spares: readonly Rank[], task: Task, spent: number, budget: number): Layout[] {
  const onOffer = [...new Set([...spares, d4])];
  const optional = (open: boolean): Rank[] => (open ? [noDie, ...onOffer] : [noDie]);
  const layouts: Layout[] = [];
  for (const servicesDie of optional(task.services)) {
    for (const drainDie of optional(task.drain)) {
      for (const primary of onOffer) {
        const others = othersFor(spares, task, primary, [servicesDie, drainDie]);
        const price = priceOf(spares, { primary, others, servicesDie, drainDie });
        if (price === undefined || spent + price > budget) continue;
        layouts.push({ primary, others, servicesDie, drainDie, plotPoints: spent + price });
      }
    }
  }
  return layouts;
}
