import { sum } from "../../engine/working.js";
import type { Assignment } from "./assignments.js";
import { type Drain, drainOf, takesTrauma } from "./drain.js";
import { testVerdict } from "./effect.js";
import { noDie, type Rank } from "./ranks.js";
import type { Layout, Task } from "./slots.js";

/** Compared term by term, and the lower comes first. */
export type Order = readonly number[];

export interface Policy {
  readonly id: string;
  readonly ranksBy: string;
  /** `effect` is the primary effect die, plus those of any further targets. */
  order(effect: number, drain: Drain): Order;
}

export const strongest: Policy = {
  id: "strongest",
  ranksBy: "largest primary effect die, least Drain, highest total",
  order: (effect, drain) => [-effect, drain.rank],
};

export const policies: readonly Policy[] = [
  {
    id: "careful",
    ranksBy: "no trauma taken, largest primary effect die, least Drain, highest total",
    order: (effect, drain) => [Number(takesTrauma(drain)), ...strongest.order(effect, drain)],
  },
  strongest,
  {
    id: "safest",
    ranksBy: "least Drain, largest primary effect die, highest total",
    order: (effect, drain) => [drain.rank, -effect],
  },
];

/** Someone with dice to assign. */
export interface Roller {
  readonly pool: readonly Rank[];
  readonly task: Task;
  readonly magic: Rank;
  readonly policy: Policy;
  /** The most that the policy may spend. */
  readonly plotPoints: number;
}

export function compare(a: Order, b: Order): number {
  for (let index = 0; index < a.length; index++) {
    const difference = (a[index] as number) - (b[index] as number);
    if (difference !== 0) return difference;
  }
  return 0;
}

export function firstBy<T>(items: readonly T[], orderOf: (item: T) => Order): T {
  return items
    .map((item) => ({ item, order: orderOf(item) }))
    .reduce((best, next) => (compare(next.order, best.order) < 0 ? next : best)).item;
}

/** All that ranks a winning assignment ahead of its total. */
export function standing({ policy, magic }: Roller, layout: Layout): Order {
  const { primary, others, servicesDie, plotPoints } = layout;
  const byPolicy = policy.order(primary + sum(others), drainOf(layout, magic));
  return [Number(servicesDie === noDie), ...byPolicy, -servicesDie, -primary, plotPoints];
}

export function winningOrder(roller: Roller, layout: Layout, total: number): Order {
  return [...standing(roller, layout), -total, -layout.drainDie];
}

export function losingOrder({ magic }: Roller, layout: Layout, total: number): Order {
  return [layout.plotPoints, drainOf(layout, magic).rank, -total, -layout.primary];
}

/**
 * The assignment that the policy takes. Without a `difficulty` the defender has yet to roll, and the assignments with
 * the highest total count as the winning ones.
 */
export function pick(roller: Roller, assignments: readonly Assignment[], difficulty?: number): Assignment {
  const toBeat = difficulty ?? assignments.reduce((highest, { total }) => Math.max(highest, total), 0) - 1;
  const winners = assignments.filter(({ total }) => testVerdict(total, toBeat).success);
  return winners.length > 0
    ? firstBy(winners, (one) => winningOrder(roller, one, one.total))
    : firstBy(assignments, (one) => losingOrder(roller, one, one.total));
}
