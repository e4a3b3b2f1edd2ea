import fc from "fast-check";
import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { exactly, spellFractions } from "./exact.js";

/** Whole numbers rich in the small primes of dice, and in a few others. */
const wholes = fc
  .array(fc.constantFrom(2n, 2n, 3n, 3n, 5n, 7n, 11n, 10_007n, -1n), { maxLength: 40 })
  .map((factors) => factors.reduce((product, factor) => product * factor, 1n));

const numbers = fc.tuple(fc.oneof(wholes, fc.bigInt(-9n, 9n)), wholes).map(([top, bottom]) => ({
  ours: exactly.divide(top, bottom),
  reference: new Fraction(top).div(bottom),
}));

test.each([
  ["add", "add"],
  ["subtract", "sub"],
  ["multiply", "mul"],
  ["divide", "div"],
])("%s agrees with a library of fractions, in lowest terms", (ours, theirs) => {
  const check = (a, b) => {
    fc.pre(ours !== "divide" || !exactly.isZero(b.ours));
    expect(spellFractions(exactly[ours](a.ours, b.ours))).toBe(a.reference[theirs](b.reference).toFraction());
    expect(exactly.lessThan(a.ours, b.ours)).toBe(a.reference.lt(b.reference));
  };
  fc.assert(fc.property(numbers, numbers, check), { seed: 1, numRuns: 300 });
});

test("the common multiple of two totals is the least", () => {
  expect([exactly.commonMultiple(12n, 18n), exactly.commonMultiple(36n, 6n)]).toEqual([36n, 36n]);
});
