import type { Arithmetic } from "../../../../dice/index.js";
import { hitchFace } from "../pool.js";
import { noDie, type Rank, sidesOf } from "../ranks.js";
import { countOf } from "./faces.js";
import type { Counting, Unrolled } from "./goals.js";
import type { Leads } from "./leads.js";
import { Rivals, rivalPacking } from "./rivals.js";
import { Rows } from "./rows.js";
import { type Draws, packing } from "./steps.js";

const { drawsShift, totalMask, zero } = rivalPacking;

/** Rolling a die into a rival takes about as long as sifting this many steps. */
const stepsInRoll = 3;

/** What the highest of some rivals comes to: `base` more than that of a shape, but at least `floor`. */
export interface Spread<N> {
  readonly shape: Shape<N>;
  readonly base: number;
  readonly floor: number;
}

/** Rivals that still have dice to take, lowered alike until the highest is sure of just 0. Most then look the same. */
interface Shape<N> {
  readonly number: number;
  /** As far as it has been asked for, the rolls in which the highest is at most each total. */
  readonly upTo: N[];
  /** After each usable face of the next die, as far as has been needed. */
  readonly next: Spread<N>[];
}

const row = new Int32Array(packing.longestRow);

/** Works out how high the highest of some rivals comes, once the `unrolled` dice are rolled. */
export class Highest<N> {
  private readonly rows = new Rows();
  private readonly shapes: Shape<N>[] = [];
  private readonly math: Arithmetic<N>;
  private readonly draws: Draws;
  private readonly spend: (work: number) => void;
  private readonly ways: N;
  /** The next die, which is the smallest, and how many more there are of its size. */
  private readonly size: Rank;
  private readonly others: number;
  private readonly rolled: Rivals;
  private readonly rest: Highest<N> | undefined;

  constructor({ math, goal, spend }: Counting<N>, leads: Leads, { ways, dice }: Unrolled<N>, rest?: Highest<N>) {
    this.math = math;
    this.draws = goal.draws;
    this.spend = spend;
    this.ways = ways;
    this.size = dice.at(-1) ?? noDie;
    this.others = countOf(dice, this.size) - 1;
    this.rolled = new Rivals(leads);
    this.rest = rest;
  }

  spreadOf({ cells, length }: Rivals): Spread<N> {
    const { least } = this.draws;
    const first = cells[0] as number;
    // A rival that has all its dice is only a floor.
    const start = length > 1 && first >> drawsShift === 0 ? 1 : 0;
    let sure = 0;
    for (let i = start; i < length; i++) {
      const rival = cells[i] as number;
      sure = Math.max(sure, (rival & totalMask) + (least[rival >> drawsShift] as number));
    }
    const base = sure - zero;
    for (let i = start; i < length; i++) row[i] = (cells[i] as number) - base;
    const number = this.rows.numberOf(row, start, length);
    if (number === this.shapes.length) this.shapes.push({ number, upTo: [], next: [] });
    return { shape: this.shapes[number] as Shape<N>, base, floor: start ? Math.max(base, first - zero) : base };
  }

  /** The rolls in which a shape's highest is at most each total, from 0 to at least `last`. */
  upTo(shape: Shape<N>, last: number): readonly N[] {
    const { upTo, next } = shape;
    const from = upTo.length;
    if (from > last) return upTo;
    const { math, rest, rows } = this;
    const isDone = (rows.cells[rows.starts[shape.number] as number] as number) >> drawsShift === 0;
    while (upTo.length <= last) upTo.push(isDone ? this.ways : math.zero);
    if (isDone || !rest) return upTo;
    for (let index = 0; index < sidesOf(this.size) - hitchFace; index++) {
      if (index === next.length) next.push(rest.spreadOf(this.roll(shape, hitchFace + 1 + index)));
      const { shape: after, base, floor } = next[index] as Spread<N>;
      if (floor > last) break;
      const counts = rest.upTo(after, last - base);
      for (let total = Math.max(from, floor); total <= last; total++) {
        upTo[total] = math.add(upTo[total] as N, counts[total - base] as N);
      }
    }
    return upTo;
  }

  private roll({ number }: Shape<N>, face: number): Rivals {
    const { rolled, others } = this;
    const { cells, starts } = this.rows;
    const unit = this.draws.units[this.size] as number;
    const nextUnit = this.draws.units[this.size + 1] as number;
    const [start, end] = [starts[number] as number, starts[number + 1] as number];
    rolled.length = 0;
    for (let i = start; i < end; i++) {
      const draws = (cells[i] as number) >> drawsShift;
      const total = ((cells[i] as number) & totalMask) - zero;
      const wanted = draws % nextUnit;
      if (wanted > 0) rolled.add(draws - unit, total + face);
      if (wanted <= others * unit) rolled.add(draws, total);
    }
    this.spend((end - start) * stepsInRoll);
    return rolled;
  }
}
