import type { Arithmetic } from "./arithmetic.js";

/** A number that is not whole, in lowest terms and over a positive denominator. */
class Ratio {
  readonly top: bigint;
  readonly bottom: bigint;

  constructor(top: bigint, bottom: bigint) {
    this.top = top;
    this.bottom = bottom;
  }
}

/** Nearly all the work of odds is on whole counts, which need no reducing. */
type Exact = bigint | Ratio;

const topOf = (a: Exact): bigint => (typeof a === "bigint" ? a : a.top);
const bottomOf = (a: Exact): bigint => (typeof a === "bigint" ? 1n : a.bottom);

function euclid(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

/** The highest power of `base` that divides `whole`, which is not 0. */
function powerIn(whole: bigint, base: bigint): bigint {
  if (whole % base !== 0n) return 1n;
  const even = powerIn(whole, base * base);
  return whole % (even * base) === 0n ? even * base : even;
}

const smallPrimes = [2n, 3n, 5n, 7n];

interface Factored {
  readonly whole: bigint;
  readonly powers: readonly { readonly prime: bigint; readonly power: bigint }[];
  readonly rest: bigint;
}

/** Thousands of counts in a row are divided by one total, so its factors are kept. */
let lastFactored: Factored = { whole: 1n, powers: [], rest: 1n };

function factored(whole: bigint): Factored {
  if (whole !== lastFactored.whole) {
    const powers = smallPrimes
      .map((prime) => ({ prime, power: powerIn(whole, prime) }))
      .filter(({ power }) => power > 1n);
    lastFactored = { whole, powers, rest: powers.reduce((rest, { power }) => rest / power, whole) };
  }
  return lastFactored;
}

/** Euclid's way takes a step for every bit or two. A total of dice has only small primes, which come out far quicker. */
function greatestDivisor(count: bigint, total: bigint): bigint {
  const { powers, rest } = factored(total);
  let divisor = euclid(count, rest);
  for (const { prime, power } of powers) {
    const own = prime === 2n ? count & -count : powerIn(count, prime);
    divisor *= own < power ? own : power;
  }
  return divisor;
}

function ratio(top: bigint, bottom: bigint): Exact {
  if (bottom < 0n) return ratio(-top, -bottom);
  const quotient = top / bottom;
  if (quotient * bottom === top) return quotient;
  const divisor = greatestDivisor(top, bottom);
  return new Ratio(top / divisor, bottom / divisor);
}

function add(a: Exact, b: Exact): Exact {
  if (typeof a === "bigint" && typeof b === "bigint") return a + b;
  return ratio(topOf(a) * bottomOf(b) + topOf(b) * bottomOf(a), bottomOf(a) * bottomOf(b));
}

function multiply(a: Exact, b: Exact): Exact {
  if (typeof a === "bigint" && typeof b === "bigint") return a * b;
  return ratio(topOf(a) * topOf(b), bottomOf(a) * bottomOf(b));
}

function divide(a: Exact, b: Exact): Exact {
  if (typeof a === "bigint" && typeof b === "bigint") return ratio(a, b);
  return ratio(topOf(a) * bottomOf(b), bottomOf(a) * topOf(b));
}

export const exactly: Arithmetic<Exact> = {
  zero: 0n,
  one: 1n,
  from: BigInt,
  add,
  subtract: (a, b) => add(a, multiply(b, -1n)),
  multiply,
  divide,
  commonMultiple: (a, b) => multiply(a, bottomOf(divide(a, b))),
  isZero: (a) => a === 0n,
  lessThan: (a, b) => topOf(a) * bottomOf(b) < topOf(b) * bottomOf(a),
  zeros: (length) => new Array<Exact>(length).fill(0n),
  addScaled(target, source, start, end, shift, factor): void {
    const scales = factor !== 1n;
    for (let i = start; i < end; i++) {
      const term = scales ? multiply(source[i] as Exact, factor) : (source[i] as Exact);
      const sofar = target[i + shift] as Exact;
      target[i + shift] = sofar === 0n ? term : add(sofar, term);
    }
  },
};

/** Copies a tree of plain data, writing each exact number in it as text such as "11/32". */
export function spellFractions(tree: unknown): unknown {
  if (typeof tree === "bigint") return String(tree);
  if (tree instanceof Ratio) return `${tree.top}/${tree.bottom}`;
  if (Array.isArray(tree)) return tree.map(spellFractions);
  if (typeof tree !== "object" || tree === null) return tree;
  return Object.fromEntries(Object.entries(tree).map(([key, branch]) => [key, spellFractions(branch)]));
}
