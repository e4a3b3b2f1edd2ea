import type { Arithmetic } from "../../../../dice/index.js";

/**
 * Hands that have the same dice still to roll, with the ways to come to each. A hand is a row of integers: a mark,
 * which is the goal's to read, and then the steps that it may still take. Equal rows are one hand.
 */
export class Hands<N> {
  /** Row after row. */
  readonly cells: number[] = [];
  /** Where each row starts, and then where the last ends. */
  readonly starts: number[] = [0];
  readonly ways: N[] = [];
  private readonly math: Arithmetic<N>;
  private readonly hashes: number[] = [];
  /** An open-addressed table of hands, counted from 1. A `Map` takes several times as long. */
  private slots: number[] = new Array(64).fill(0);

  constructor(math: Arithmetic<N>) {
    this.math = math;
  }

  add(row: Int32Array, start: number, end: number, ways: N): void {
    const { cells, starts, hashes, slots } = this;
    let hash = 0;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ (row[i] as number), 0x2c1b3c6d);
    hash >>>= 2;
    let slot = (hash >> 8) & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const hand = (slots[slot] as number) - 1;
      if (hashes[hand] !== hash) continue;
      const offset = (starts[hand] as number) - start;
      if (starts[hand + 1] !== end + offset) continue;
      let same = start;
      while (same < end && row[same] === cells[same + offset]) same++;
      if (same < end) continue;
      this.ways[hand] = this.math.add(this.ways[hand] as N, ways);
      return;
    }
    for (let i = start; i < end; i++) cells.push(row[i] as number);
    starts.push(cells.length);
    hashes.push(hash);
    slots[slot] = this.ways.push(ways);
    if (hashes.length * 2 > slots.length) this.grow();
  }

  private grow(): void {
    const { hashes } = this;
    const slots = new Array<number>(this.slots.length * 4).fill(0);
    for (let hand = 0; hand < hashes.length; hand++) {
      let slot = ((hashes[hand] as number) >> 8) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = hand + 1;
    }
    this.slots = slots;
  }
}
