import type { Arithmetic } from "../../dice/arithmetic.js";
import { type Distribution, transform } from "../../dice/distribution.js";

/**
 * Something that an action's odds report. `of` reads it from one result, and returns nothing, for every result alike,
 * where it does not apply to the input at hand.
 */
export type Measure<Result> = { readonly label: string } & (
  | { readonly kind: "chance"; of(result: Result): boolean | undefined }
  | { readonly kind: "number"; of(result: Result): number | undefined }
  /** `words` lists the values in the order of a chart. `idle`, or else "none", stands for an action that is never taken. */
  | {
      readonly kind: "word";
      readonly words: readonly string[];
      readonly idle?: string;
      of(result: Result): string | undefined;
    }
  /** Two number measures, named by `rows` and `columns`, taken together. */
  | { readonly kind: "grid"; readonly rows: string; readonly columns: string }
  /** An expectation over many results, which only a kernel can give. */
  | { readonly kind: "mean" }
);

export type Measures<Result> = Readonly<Record<string, Measure<Result>>>;

export interface Shares<N = number> {
  /** Values that cannot come up are left out. */
  readonly distribution: Readonly<Record<string, N>>;
}

export interface Spread<N = number> extends Shares<N> {
  readonly mean: N;
  /** The track that a drain or a harm goes to. */
  readonly track?: string;
  /** The distribution ends where less than 1e-12 is left. The mean is still exact. */
  readonly truncated?: true;
}

/** `chances[r][c]` belongs to the values at `r` and `c` of the two axes. */
export type Grid<Axis extends string = string, N = number> = { readonly chances: readonly (readonly N[])[] } & {
  readonly [Key in Axis]: Key extends "chances" ? unknown : readonly number[];
};

type Figure<M, N> = M extends { kind: "chance" }
  ? N
  : M extends { kind: "number" }
    ? Spread<N>
    : M extends { kind: "word" }
      ? Shares<N>
      : M extends { rows: infer Rows extends string; columns: infer Columns extends string }
        ? Grid<Rows | Columns, N>
        : { readonly mean: N | null };

type Always<M> = M extends { of(result: never): infer Value }
  ? undefined extends Value
    ? false
    : true
  : M extends { kind: "grid" }
    ? true
    : false;

/** The odds of a set of measures. One that may not apply is optional. */
export type Figures<M, N = number> = {
  readonly [Key in keyof M as Always<M[Key]> extends true ? Key : never]: Figure<M[Key], N>;
} & {
  readonly [Key in keyof M as Always<M[Key]> extends true ? never : Key]?: Figure<M[Key], N>;
};

export function chanceOf<T, N>(math: Arithmetic<N>, source: Distribution<T, N>, test: (value: T) => boolean): N {
  let ways = math.zero;
  for (const [value, weight] of source.outcomes) if (test(value)) ways = math.add(ways, weight);
  return math.divide(ways, source.total);
}

export function sharesOf<N>(math: Arithmetic<N>, source: Distribution<string | number, N>): Shares<N> {
  const distribution: Record<string, N> = {};
  for (const [value, weight] of source.outcomes) distribution[value] = math.divide(weight, source.total);
  return { distribution };
}

export function spreadOf<N>(math: Arithmetic<N>, source: Distribution<number, N>): Spread<N> {
  let sum = math.zero;
  for (const [value, weight] of source.outcomes) sum = math.add(sum, math.multiply(math.from(value), weight));
  return { mean: math.divide(sum, source.total), ...sharesOf(math, source) };
}

export function span(values: readonly number[]): number[] {
  const lowest = values.reduce((a, b) => Math.min(a, b));
  const highest = values.reduce((a, b) => Math.max(a, b));
  return Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
}

function gridOf<N>(math: Arithmetic<N>, source: Distribution<number[], N>, rows: string, columns: string): object {
  const [rowValues, columnValues] = [0, 1].map((axis) => span(source.outcomes.map(([pair]) => pair[axis] as number)));
  const weights = new Map(source.outcomes.map(([pair, weight]) => [String(pair), weight]));
  const chances = rowValues?.map((row) =>
    columnValues?.map((column) => math.divide(weights.get(`${row},${column}`) ?? math.zero, source.total)),
  );
  return { [rows]: rowValues, [columns]: columnValues, chances };
}

/** Reads every measure off a distribution of whole results. */
export function figuresOf<Result, M extends Measures<Result>, N>(
  math: Arithmetic<N>,
  results: Distribution<Result, N>,
  measures: M,
): Figures<M, N> {
  const readerOf = (name: string): ((result: Result) => unknown) => {
    const measure = measures[name];
    return measure && "of" in measure ? measure.of : () => undefined;
  };
  const figure = (name: string, measure: Measure<Result>): unknown => {
    if (measure.kind === "grid") {
      const [row, column] = [readerOf(measure.rows), readerOf(measure.columns)];
      const pairs = transform(math, results, (result) => [row(result), column(result)] as number[]);
      return gridOf(math, pairs, measure.rows, measure.columns);
    }
    const values = transform(math, results, readerOf(name));
    if (values.outcomes.every(([value]) => value === undefined)) return undefined;
    if (measure.kind === "chance") return chanceOf(math, values, Boolean);
    return (measure.kind === "number" ? spreadOf : sharesOf)(math, values as Distribution<number, N>);
  };
  const figures: Record<string, unknown> = {};
  for (const name of Object.keys(measures)) {
    const value = figure(name, measures[name] as Measure<Result>);
    if (value !== undefined) figures[name] = value;
  }
  return figures as Figures<M, N>;
}
