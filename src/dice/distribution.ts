import type { Arithmetic } from "./arithmetic.js";

/** Distinct values with positive weights that add up to `total`. */
export interface Distribution<T, N> {
  readonly outcomes: readonly (readonly [value: T, weight: N])[];
  readonly total: N;
}

/** Adds up the weights of equal values. Values are plain data, compared by their JSON. */
export function collect<T, N>(
  math: Arithmetic<N>,
  total: N,
  fill: (add: (value: T, weight: N) => void) => void,
): Distribution<T, N> {
  const merged = new Map<unknown, [T, N]>();
  fill((value, weight) => {
    if (math.isZero(weight)) return;
    const key = typeof value === "object" ? JSON.stringify(value) : value;
    const known = merged.get(key);
    if (known) known[1] = math.add(known[1], weight);
    else merged.set(key, [value, weight]);
  });
  return { outcomes: [...merged.values()], total };
}

export function certain<T, N>(math: Arithmetic<N>, value: T): Distribution<T, N> {
  return { outcomes: [[value, math.one]], total: math.one };
}

export function transform<T, U, N>(
  math: Arithmetic<N>,
  source: Distribution<T, N>,
  change: (value: T) => U,
): Distribution<U, N> {
  return collect(math, source.total, (add) => {
    // Taking each pair apart by a pattern costs more than all the rest.
    for (const outcome of source.outcomes) add(change(outcome[0]), outcome[1]);
  });
}

/** Joins two independent distributions. */
export function combine<A, B, U, N>(
  math: Arithmetic<N>,
  first: Distribution<A, N>,
  second: Distribution<B, N>,
  join: (a: A, b: B) => U,
): Distribution<U, N> {
  return collect(math, math.multiply(first.total, second.total), (add) => {
    for (const [a, weightOfA] of first.outcomes) {
      for (const [b, weightOfB] of second.outcomes) add(join(a, b), math.multiply(weightOfA, weightOfB));
    }
  });
}

/** Follows each value into a distribution of its own, over one common denominator. */
export function follow<T, U, N>(
  math: Arithmetic<N>,
  source: Distribution<T, N>,
  next: (value: T) => Distribution<U, N>,
): Distribution<U, N> {
  const branches = source.outcomes.map(([value, weight]) => ({ branch: next(value), weight }));
  const common = branches.reduce((multiple, { branch }) => math.commonMultiple(multiple, branch.total), math.one);
  return collect(math, math.multiply(source.total, common), (add) => {
    for (const { branch, weight } of branches) {
      const scale = math.multiply(weight, math.divide(common, branch.total));
      for (const [value, share] of branch.outcomes) add(value, math.multiply(share, scale));
    }
  });
}
