/** Numbers rows of integers from 0 up, so that equal rows have one number. */
export class Rows {
  /** Row after row. */
  readonly cells: number[] = [];
  /** Where each row starts, and then where the last ends. */
  readonly starts: number[] = [0];
  private readonly hashes: number[] = [];
  /** An open-addressed table of rows, counted from 1. A `Map` takes several times as long. */
  private slots: number[] = new Array(16).fill(0);

  numberOf(row: ArrayLike<number>, start: number, end: number): number {
    const { cells, starts, hashes, slots } = this;
    let hash = 0;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ (row[i] as number), 0x2c1b3c6d);
    hash >>>= 2;
    let slot = (hash >> 8) & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const known = (slots[slot] as number) - 1;
      if (hashes[known] !== hash) continue;
      const offset = (starts[known] as number) - start;
      if (starts[known + 1] !== end + offset) continue;
      let same = start;
      while (same < end && row[same] === cells[same + offset]) same++;
      if (same === end) return known;
    }
    for (let i = start; i < end; i++) cells.push(row[i] as number);
    starts.push(cells.length);
    slots[slot] = hashes.push(hash);
    if (hashes.length * 2 > slots.length) this.grow();
    return hashes.length - 1;
  }

  private grow(): void {
    const { hashes } = this;
    const slots = new Array<number>(this.slots.length * 4).fill(0);
    for (let known = 0; known < hashes.length; known++) {
      let slot = ((hashes[known] as number) >> 8) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = known + 1;
    }
    this.slots = slots;
  }
}
