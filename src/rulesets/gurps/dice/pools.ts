import { type Arithmetic, floats } from "../../../dice/arithmetic.js";
import type { Distribution } from "../../../dice/distribution.js";
import { copies, numberedDie, type Pool, sumOf, tallies } from "../../../dice/pool.js";

const d6 = numberedDie(6);

/** Six-sided dice, added up. The ways to roll each total are counted once, since every kernel starts from them. */
function sixSided(count: number): Pool<number, number> {
  const pool = sumOf(copies(count, d6));
  const { outcomes, total } = tallies(floats, pool);
  return {
    ...pool,
    kernel: <N>(math: Arithmetic<N>): Distribution<number, N> => ({
      outcomes: outcomes.map(([sum, ways]) => [sum, math.from(ways)]),
      total: math.from(total),
    }),
  };
}

export const pools = { 1: sixSided(1), 2: sixSided(2), 3: sixSided(3) } as const;

export const sides = d6.faces.length;
