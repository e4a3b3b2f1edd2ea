import type { Arithmetic } from "../../dice/arithmetic.js";
import { type Measure, type Measures, type Spread, span } from "./figures.js";

type Figures = Readonly<Record<string, unknown>>;

/** Each case with its chance. */
type Cases<T, N> = readonly (readonly [value: T, chance: N])[];

function weightedSum<N>(math: Arithmetic<N>, cases: Cases<N | undefined, N>): N {
  return cases.reduce((sum, [value = math.zero, chance]) => math.add(sum, math.multiply(value, chance)), math.zero);
}

function mixSpreads<N>(math: Arithmetic<N>, cases: Cases<Partial<Spread<N>> | undefined, N>, idle: string): object {
  const distribution: Record<string, N> = {};
  for (const [spread, chance] of cases) {
    for (const [value, share] of Object.entries(spread?.distribution ?? { [idle]: math.one }))
      distribution[value] = math.add(distribution[value] ?? math.zero, math.multiply(share, chance));
  }
  const merged: Partial<Spread<N>> = Object.assign({}, ...cases.map(([spread]) => spread), { distribution });
  const means = cases.map(([spread, chance]) => [spread?.mean, chance] as const);
  return "mean" in merged ? { ...merged, mean: weightedSum(math, means) } : merged;
}

function mixGrids<N>(math: Arithmetic<N>, cases: Cases<Figures | undefined, N>, rows: string, columns: string): object {
  const idle = { [rows]: [0], [columns]: [0], chances: [[math.one]] };
  const grids = cases.map(([grid = idle, chance]) => ({
    rowValues: grid[rows] as number[],
    columnValues: grid[columns] as number[],
    chances: grid.chances as N[][],
    chance,
  }));
  const rowValues = span(grids.flatMap((grid) => grid.rowValues));
  const columnValues = span(grids.flatMap((grid) => grid.columnValues));
  const cell = (row: number, column: number): N =>
    weightedSum(
      math,
      grids.map((grid) => [
        grid.chances[grid.rowValues.indexOf(row)]?.[grid.columnValues.indexOf(column)],
        grid.chance,
      ]),
    );
  const chances = rowValues.map((row) => columnValues.map((column) => cell(row, column)));
  return { [rows]: rowValues, [columns]: columnValues, chances };
}

/** An expectation over many casts has no idle case, so it is that of the cases in which this one is made. */
function mixMeans<N>(math: Arithmetic<N>, cases: Cases<{ mean: N | null } | undefined, N>): object {
  const made = cases.flatMap(([figure, chance]) => (figure ? [[figure.mean, chance] as const] : []));
  if (made.some(([mean]) => mean === null)) return { mean: null };
  const whole = made.reduce((sum, [, chance]) => math.add(sum, chance), math.zero);
  return { mean: math.divide(weightedSum(math, made as Cases<N, N>), whole) };
}

function mixFigure<N>(math: Arithmetic<N>, measure: Measure<never>, cases: Cases<never, N>): unknown {
  switch (measure.kind) {
    case "chance":
      return weightedSum(math, cases);
    case "number":
      return mixSpreads(math, cases, "0");
    case "word":
      return mixSpreads(math, cases, measure.idle ?? "none");
    case "grid":
      return mixGrids(math, cases, measure.rows, measure.columns);
    case "mean":
      return mixMeans(math, cases);
  }
}

/** The odds over several cases, whose chances add up to 1. A measure that a case lacks comes to nothing in it. */
export function mixture<N>(math: Arithmetic<N>, measures: Measures<never>, cases: Cases<Figures, N>): Figures {
  const mixed = Object.entries(measures).flatMap(([name, measure]) => {
    const own = cases.map(([figures, chance]) => [figures[name] as never, chance] as const);
    return own.some(([figure]) => figure !== undefined) ? [[name, mixFigure(math, measure, own)]] : [];
  });
  return Object.fromEntries(mixed);
}
