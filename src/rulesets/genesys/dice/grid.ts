import { type Arithmetic, type Counts, greatestDivisor } from "../../../dice/index.js";
import { type DiceCounts, dice, dieNames } from "./faces.js";
import { cancel, type Tally } from "./symbols.js";
import type { ThrownDie } from "./turning.js";

/** The ways to throw each pair of net successes and net advantage, row after row of successes. */
interface Ways<N> {
  readonly successes: readonly number[];
  readonly advantage: readonly number[];
  readonly cells: Counts<N>;
  readonly total: N;
}

/** How far a face moves the grid, and how many faces are like it. */
interface Shift<N> {
  readonly by: number;
  readonly ways: N;
}

type Axis = "successes" | "advantage";

function extent(faces: readonly Tally[], axis: Axis): { lowest: number; span: number } {
  const values = faces.map((face) => face[axis]);
  return { lowest: Math.min(...values), span: Math.max(...values) - Math.min(...values) };
}

/** Each die as its distinct faces. Those with the most come first, to be added while the grid is still small. */
const shapes = dieNames
  .map((name) => {
    const faces = dice[name].faces.map(({ value }) => cancel(value));
    const distinct = [...new Map(faces.map((face) => [`${face.successes},${face.advantage}`, face])).values()];
    const waysTo = ({ successes, advantage }: Tally): number =>
      faces.filter((face) => face.successes === successes && face.advantage === advantage).length;
    const repeats = distinct.map(waysTo).reduce(greatestDivisor);
    const moves = distinct.map((face) => ({ ...face, ways: waysTo(face) / repeats }));
    const sides = faces.length / repeats;
    const kinds = [...new Map(dice[name].faces.map(({ label, value }) => [label, value]))].map(([label, symbols]) => ({
      shown: { die: name, symbols },
      tally: cancel(symbols),
      ways: dice[name].faces.filter((face) => face.label === label).length,
    }));
    return {
      name,
      faces,
      sides,
      moves,
      kinds,
      successes: extent(faces, "successes"),
      advantage: extent(faces, "advantage"),
    };
  })
  .sort((a, b) => b.moves.length - a.moves.length);

function axisOf(counts: DiceCounts, added: Tally, axis: Axis): number[] {
  let lowest = added[axis];
  let highest = lowest;
  for (const shape of shapes) {
    lowest += counts[shape.name] * shape[axis].lowest;
    highest += counts[shape.name] * (shape[axis].lowest + shape[axis].span);
  }
  const values: number[] = [];
  for (let value = lowest; value <= highest; value++) values.push(value);
  return values;
}

/** Much of each row is empty, as no die shows its most successes beside its most advantage, and that part is skipped. */
function addDie<N>(
  math: Arithmetic<N>,
  next: Counts<N>,
  cells: Counts<N>,
  stride: number,
  shifts: readonly Shift<N>[],
): void {
  for (let row = 0; row < cells.length; row += stride) {
    let start = row;
    let end = Math.min(row + stride, cells.length);
    while (start < end && math.isZero(cells[start] as N)) start++;
    while (start < end && math.isZero(cells[end - 1] as N)) end--;
    for (const { by, ways } of shifts) math.addScaled(next, cells, start, end, by, ways);
  }
}

/** The grid of no dice. */
function unit<N>(math: Arithmetic<N>): Counts<N> {
  const cells = math.zeros(1);
  cells[0] = math.one;
  return cells;
}

/** Rows have their final width from the start, so that each face is one shift of the whole grid. */
export function waysOf<N>(math: Arithmetic<N>, counts: DiceCounts, added: Tally): Ways<N> {
  const successes = axisOf(counts, added, "successes");
  const advantage = axisOf(counts, added, "advantage");
  const stride = advantage.length;
  let cells = unit(math);
  let total = math.one;
  for (const shape of shapes) {
    const origin = shape.successes.lowest * stride + shape.advantage.lowest;
    const shifts = shape.moves.map((move) => ({
      by: move.successes * stride + move.advantage - origin,
      ways: math.from(move.ways),
    }));
    for (let left = counts[shape.name]; left > 0; left--) {
      const next = math.zeros(cells.length + shape.successes.span * stride + shape.advantage.span);
      addDie(math, next, cells, stride, shifts);
      cells = next;
      total = math.multiply(total, math.from(shape.sides));
    }
  }
  return { successes, advantage, cells, total };
}

/** Throws that share a mark, which holds what matters of them besides successes and advantage. */
type Layer<Mark, N> = readonly [Mark, Counts<N>];

/** As `waysOf`, with a grid for each mark. `fold` adds one die to a mark, and marks with the same `key` are one. */
export function waysByMark<Mark extends { readonly key: string }, N>(
  math: Arithmetic<N>,
  counts: DiceCounts,
  added: Tally,
  start: Mark,
  fold: (mark: Mark, shown: ThrownDie) => Mark,
): Omit<Ways<N>, "cells"> & { readonly layers: readonly Layer<Mark, N>[] } {
  const advantage = axisOf(counts, added, "advantage");
  const stride = advantage.length;
  let layers: Layer<Mark, N>[] = [[start, unit(math)]];
  let total = math.one;
  for (const shape of shapes) {
    const origin = shape.successes.lowest * stride + shape.advantage.lowest;
    for (let left = counts[shape.name]; left > 0; left--) {
      const next = new Map<string, Layer<Mark, N>>();
      for (const [before, cells] of layers) {
        for (const { shown, tally, ways } of shape.kinds) {
          const mark = fold(before, shown);
          const size = cells.length + shape.successes.span * stride + shape.advantage.span;
          const layer = next.get(mark.key) ?? [mark, math.zeros(size)];
          next.set(mark.key, layer);
          const by = tally.successes * stride + tally.advantage - origin;
          addDie(math, layer[1], cells, stride, [{ by, ways: math.from(ways) }]);
        }
      }
      layers = [...next.values()];
      total = math.multiply(total, math.from(shape.faces.length));
    }
  }
  return { successes: axisOf(counts, added, "successes"), advantage, layers, total };
}

/** Triumph and despair never cancel, so the chance of one needs no grid. */
export function chanceOfAny<N>(math: Arithmetic<N>, counts: DiceCounts, symbol: "triumph" | "despair"): N {
  let without = math.one;
  let total = math.one;
  for (const { name, faces } of shapes) {
    const plain = faces.filter((face) => face[symbol] === 0).length;
    for (let left = plain < faces.length ? counts[name] : 0; left > 0; left--) {
      without = math.multiply(without, math.from(plain));
      total = math.multiply(total, math.from(faces.length));
    }
  }
  return math.divide(math.subtract(total, without), total);
}
