/** A dense row of weights. */
export interface Counts<N> {
  readonly length: number;
  [index: number]: N;
}

/**
 * The numbers that odds are worked in, so that one kernel gives both quick floats and exact fractions.
 * Keep weights as whole counts and divide once: floats are then exact up to 2^53.
 */
export interface Arithmetic<N> {
  readonly zero: N;
  readonly one: N;
  from(integer: number): N;
  add(a: N, b: N): N;
  subtract(a: N, b: N): N;
  multiply(a: N, b: N): N;
  divide(a: N, b: N): N;
  commonMultiple(a: N, b: N): N;
  isZero(a: N): boolean;
  lessThan(a: N, b: N): boolean;
  zeros(length: number): Counts<N>;
  /** The inner loop of a convolution: `target[i + shift] += source[i] * factor` for `start <= i < end`. */
  addScaled(target: Counts<N>, source: Counts<N>, start: number, end: number, shift: number, factor: N): void;
}

export function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

export const floats: Arithmetic<number> = {
  zero: 0,
  one: 1,
  from: (integer) => integer,
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  // Rounded counts share no divisor, so their multiples would soon overflow. The larger serves as well.
  commonMultiple: (a, b) =>
    Math.max(a, b) > Number.MAX_SAFE_INTEGER ? Math.max(a, b) : (a / greatestDivisor(a, b)) * b,
  isZero: (a) => a === 0,
  lessThan: (a, b) => a < b,
  zeros: (length) => new Float64Array(length),
  addScaled(target, source, start, end, shift, factor): void {
    // Two cells to a turn halve the checks that the engine makes on both arrays.
    let i = start;
    for (; i + 1 < end; i += 2) {
      const at = i + shift;
      const first = (target[at] as number) + (source[i] as number) * factor;
      const second = (target[at + 1] as number) + (source[i + 1] as number) * factor;
      target[at] = first;
      target[at + 1] = second;
    }
    if (i < end) target[i + shift] = (target[i + shift] as number) + (source[i] as number) * factor;
  },
};
