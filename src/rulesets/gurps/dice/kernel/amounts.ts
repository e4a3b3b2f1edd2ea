import type { Arithmetic } from "../../../../dice/arithmetic.js";
import type { Distribution } from "../../../../dice/distribution.js";

/** A distribution of small whole numbers from 0 up, such as points or damage. */
export type Amounts<N> = Distribution<number, N>;

/** As `combine`, for amounts. They index an array directly, which is what keeps an ordinary cast's odds quick. */
export function joinAmounts<N>(
  math: Arithmetic<N>,
  first: Amounts<N>,
  second: Amounts<N>,
  join: (a: number, b: number) => number,
): Amounts<N> {
  const slots: ([number, N] | undefined)[] = [];
  const outcomes: [number, N][] = [];
  for (const a of first.outcomes) {
    for (const b of second.outcomes) {
      const amount = join(a[0], b[0]);
      const weight = math.multiply(a[1], b[1]);
      const known = slots[amount];
      if (known) {
        known[1] = math.add(known[1], weight);
      } else {
        const outcome: [number, N] = [amount, weight];
        slots[amount] = outcome;
        outcomes.push(outcome);
      }
    }
  }
  return { outcomes, total: math.multiply(first.total, second.total) };
}
