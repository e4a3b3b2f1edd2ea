import type { Arithmetic } from "./arithmetic.js";
import { byPolicy, type Chance } from "./chance.js";
import { certain, type Distribution, follow } from "./distribution.js";
import { tallies } from "./pool.js";

/** Every value that `chance` can end in, with choices left to their policies. */
export function distributionOf<T, N>(math: Arithmetic<N>, chance: Chance<T>): Distribution<T, N> {
  // A later roll is met once for each earlier tally, usually with the very same pool.
  const known = new Map<object, Distribution<unknown, N>>();

  function visit<U>({ form }: Chance<U>): Distribution<U, N> {
    switch (form.kind) {
      case "done":
        return certain(math, form.value);
      case "roll": {
        const { pool } = form.roll;
        if (!known.has(pool)) known.set(pool, tallies(math, pool));
        return known.get(pool) as Distribution<U, N>;
      }
      case "choose":
        return certain(math, byPolicy(form.choice).value);
      case "step":
        return follow(math, visit(form.first), (value) => visit(form.next(value)));
    }
  }

  return visit(chance);
}
