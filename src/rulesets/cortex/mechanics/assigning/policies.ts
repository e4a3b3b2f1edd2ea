import { sum } from "../../../../engine/facts/index.js";
import { noDie, type Rank } from "../../dice/ranks.js";
import { type Drain, drainOf, drainSource, takesTrauma, testVerdict } from "../effect.js";
import { type Assignment, type Layout, plotPointsForTotal, type Slots, type Task } from "./assignments.js";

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
  /** The largest effect die that the focus, metamagic or spirit named for the spell can hold. */
  readonly sustainable?: Rank;
}

export function compare(a: Order, b: Order): number {
  for (let index = 0; index < a.length; index++) {
    const difference = (a[index] as number) - (b[index] as number);
    if (difference !== 0) return difference;
  }
  return 0;
}

export function firstBy<T>(items: readonly T[], orderOf: (item: T) => Order): T {
  let first = items[0] as T;
  let lowest: Order | undefined;
  for (const item of items) {
    const order = orderOf(item);
    if (lowest && compare(order, lowest) >= 0) continue;
    first = item;
    lowest = order;
  }
  return first;
}

export function isTooLarge({ sustainable }: Pick<Roller, "sustainable">, slots: Slots): boolean {
  return sustainable !== undefined && drainSource(slots) > sustainable;
}

/** How good a winning assignment is, its total and its price aside. */
export function standing(roller: Roller, slots: Slots): number[] {
  const { primary, others, servicesDie } = slots;
  const byPolicy = roller.policy.order(primary + sum(others), drainOf(slots, roller.magic));
  const order = [Number(isTooLarge(roller, slots)), Number(servicesDie === noDie)];
  for (const term of byPolicy) order.push(term);
  order.push(-servicesDie, -primary);
  return order;
}

/** Once a difficulty is beaten, a higher total is not worth a plot point. */
export function winningOrder(roller: Roller, layout: Layout, total: number): Order {
  const order = standing(roller, layout);
  order.push(layout.plotPoints, -total, -layout.drainDie);
  return order;
}

export function losingOrder({ magic }: Roller, layout: Layout, total: number): Order {
  return [layout.plotPoints, drainOf(layout, magic).rank, -total, -layout.primary];
}

/** Against a defender, the assignments that win are those that reach the highest total to be had for nothing. */
function pickForContest(roller: Roller, assignments: readonly Assignment[]): Assignment {
  const bar = assignments.reduce(
    (highest, { faces, total }) => (plotPointsForTotal(faces.length) === 0 ? Math.max(highest, total) : highest),
    0,
  );
  const winners = assignments.filter(({ total }) => total >= bar);
  // Before a defender rolls, a higher total is worth a plot point.
  return firstBy(winners, (one) => [...standing(roller, one), -one.total, one.plotPoints, -one.drainDie]);
}

/** The assignment that the policy takes. Without a `difficulty` the defender has yet to roll. */
export function pick(roller: Roller, assignments: readonly Assignment[], difficulty?: number): Assignment {
  if (difficulty === undefined) return pickForContest(roller, assignments);
  const winners = assignments.filter(({ total }) => testVerdict(total, difficulty).success);
  return winners.length > 0
    ? firstBy(winners, (one) => winningOrder(roller, one, one.total))
    : firstBy(assignments, (one) => losingOrder(roller, one, one.total));
}
