import type { Arithmetic } from "../../../../dice/index.js";
import type { Rank } from "../ranks.js";
import type { Glimpse } from "./glimpse.js";
import type { Counting, Goal } from "./goals.js";
import type { Hands } from "./hands.js";

/** A walk takes about as long as sifting this many steps. */
const stepsInWalk = 3;

/**
 * Finishes hands that have up to two sizes of dice still to roll. Each walks down its steps, and looks at another face only
 * when a step cannot be judged without it. Most are decided by the best one or two, and the rest are never told apart.
 */
export abstract class Climb<N, G extends Goal<N>> {
  /** By draws, how many dice they take of the larger size, and of the smaller. */
  protected readonly ofLarger: readonly number[];
  protected readonly ofSmaller: readonly number[];
  protected readonly math: Arithmetic<N>;
  protected readonly goal: G;
  protected walks = 0;
  // The hand being walked.
  protected cells: readonly number[] = [];
  protected end = 0;
  protected mark = 0;
  protected ways: N;
  private readonly spend: (work: number) => void;

  constructor({ math, spend }: Counting<N>, goal: G, larger: Rank, smaller: Rank) {
    const { units, least } = goal.draws;
    const [large, small] = [units[larger] as number, units[smaller] as number];
    this.ofLarger = least.map((_, draws) => (draws / large) | 0);
    this.ofSmaller = least.map((_, draws) => ((draws % large) / small) | 0);
    this.math = math;
    this.goal = goal;
    this.spend = spend;
    this.ways = math.zero;
  }

  finish({ rows: { cells, starts }, ways }: Hands<N>, larger: Glimpse<N>, smaller: Glimpse<N>): void {
    this.cells = cells;
    for (let hand = 0; hand < ways.length; hand++) {
      const start = starts[hand] as number;
      this.end = starts[hand + 1] as number;
      this.mark = cells[start] as number;
      this.ways = ways[hand] as N;
      this.walks = 0;
      this.walkFrom(start + 1, larger, smaller);
      this.spend(this.walks * stepsInWalk);
    }
  }

  /** Counts every roll of the hand, whose first step is `at`. */
  protected abstract walkFrom(at: number, larger: Glimpse<N>, smaller: Glimpse<N>): void;
}
