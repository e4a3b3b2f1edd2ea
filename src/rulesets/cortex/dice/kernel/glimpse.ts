import type { Arithmetic } from "../../../../dice/index.js";
import { hitchFace } from "../pool.js";
import { type Rank, sidesOf } from "../ranks.js";
import { binomial } from "./faces.js";

/** What is known of some usable dice of one size: their highest few faces, and that no other is above `cap`. */
export class Glimpse<N> {
  /** How many faces are known. */
  readonly seen: number;
  /** `most[n]` is the most that the best `n` can total, and is their total once they are seen. */
  readonly most: readonly number[];
  /** The most that the best face and the best two can total, and what is seen of them. */
  readonly mostOne: number;
  readonly mostTwo: number;
  readonly seenOne: number;
  readonly seenTwo: number;
  /** The rolls that agree with it. */
  readonly ways: N;
  /** Once it is split: the rolls whose next face is `cap`, and those where it is lower, if it can be. */
  atCap: Glimpse<N> | undefined = undefined;
  belowCap: Glimpse<N> | undefined = undefined;
  private readonly math: Arithmetic<N>;
  private readonly cap: number;
  /** How many of the faces seen are `cap`. */
  private readonly ties: number;
  /** The ways to choose the dice that show more than `cap`. */
  private readonly orders: N;

  static of<N>(math: Arithmetic<N>, size: Rank, dice: number): Glimpse<N> {
    return Glimpse.capped(math, [0], dice, sidesOf(size), math.one);
  }

  /** `sums` are those of the faces seen, which are all above `cap`. */
  private static capped<N>(math: Arithmetic<N>, sums: number[], dice: number, cap: number, orders: N): Glimpse<N> {
    const seen = sums.length - 1;
    let ways = orders;
    for (let n = seen; n < dice; n++) {
      sums.push((sums[n] as number) + cap);
      ways = math.multiply(ways, math.from(cap - hitchFace));
    }
    return new Glimpse(math, sums, seen, cap, 0, orders, ways);
  }

  private constructor(
    math: Arithmetic<N>,
    most: readonly number[],
    seen: number,
    cap: number,
    ties: number,
    orders: N,
    ways: N,
  ) {
    this.math = math;
    this.most = most;
    this.seen = seen;
    this.mostOne = most[1] ?? 0;
    this.mostTwo = most[2] ?? this.mostOne;
    this.seenOne = seen > 0 ? this.mostOne : 0;
    this.seenTwo = seen > 1 ? this.mostTwo : this.seenOne;
    this.cap = cap;
    this.ties = ties;
    this.orders = orders;
    this.ways = ways;
  }

  get dice(): number {
    return this.most.length - 1;
  }

  /** Returns `atCap`. */
  split(): Glimpse<N> {
    const { math, most, dice, seen, cap, ties, orders } = this;
    if (cap - 1 > hitchFace) {
      const withTies = math.multiply(orders, math.from(binomial(dice - seen + ties, ties)));
      this.belowCap = Glimpse.capped(math, most.slice(0, seen + 1), dice, cap - 1, withTies);
    }
    const ways = math.subtract(this.ways, this.belowCap?.ways ?? math.zero);
    this.atCap = new Glimpse(math, most, seen + 1, cap, ties + 1, orders, ways);
    return this.atCap;
  }
}
