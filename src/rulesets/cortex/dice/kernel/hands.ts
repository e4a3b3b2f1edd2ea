import type { Arithmetic } from "../../../../dice/index.js";
import { Rows } from "./rows.js";

/**
 * Hands that have the same dice still to roll, with the ways to come to each. A hand is a row of integers: a mark,
 * which is the goal's to read, and then the steps that it may still take. Equal rows are one hand.
 */
export class Hands<N> {
  readonly rows = new Rows();
  readonly ways: N[] = [];
  private readonly math: Arithmetic<N>;

  constructor(math: Arithmetic<N>) {
    this.math = math;
  }

  add(row: Int32Array, start: number, end: number, ways: N): void {
    const hand = this.rows.numberOf(row, start, end);
    if (hand === this.ways.length) this.ways.push(ways);
    else this.ways[hand] = this.math.add(this.ways[hand] as N, ways);
  }
}
