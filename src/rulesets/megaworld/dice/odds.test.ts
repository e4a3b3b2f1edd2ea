import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { megaworld } from "../index.js";

const { odds } = createLeyline([megaworld]);

/** A spell of task number 1 and skill 1, adjusted so that its dice must beat `threshold`. */
function beating(threshold, input) {
  return { quotient: 1, skill: 1, ...input, adjustments: [`task-number:${threshold}`, ...(input.adjustments ?? [])] };
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test.each([
  [0, 6, 1, 1, 1],
  [1, 5, 0.9999, 0.9972, 0.9744],
  [2, 4, 0.9959, 0.9616, 0.8416],
  [3, 3, 0.9688, 0.8385, 0.5998],
  [4, 2, 0.8683, 0.594, 0.3196],
  [5, 1, 0.5981, 0.2632, 0.0958],
  [50, 1, 0.5981, 0.2632, 0.0958],
])("five dice that must beat %i average %i", (threshold, mean, one, two, three) => {
  const { odds: figures, exact } = odds("megaworld", beating(threshold, { power: 5 }), { exact: true });
  const { complete = 0, critical } = figures.outcome.distribution;
  expect(exact.successes.mean).toBe(String(mean));
  for (const [actual, expected] of [
    [figures.success, one],
    [complete + critical, two],
    [critical, three],
  ]) {
    expect(actual).toBeCloseTo(expected, 3);
  }
});

test.each([
  // With sixes alone, one die reaches k successes once in 6^k.
  [beating(5, { power: 1 }), "1/6", "1/216", "1/5"],
  [beating(6, { power: 1, switches: ["steep-difficulty"] }), "1/36", "1/1296", "1/30"],
  // Two such dice tie with the sum of (5/6)² / 36^k, which is 5/7, and each wins half of the rest.
  [
    beating(5, { power: 1, targetPower: 1, switches: ["resisted-spells"], adjustments: ["resist:5"] }),
    "1/7",
    "1/252",
    "6/35",
  ],
])("the closed form of %j", (input, success, critical, mean) => {
  expect(odds("megaworld", input, { exact: true }).exact).toMatchObject({
    success,
    outcome: { distribution: { critical } },
    successes: { mean },
  });
});

test("the successes listed end where under 1e-12 is left", () => {
  const { successes } = odds("megaworld", beating(5, { power: 1 })).odds;
  expect([Object.keys(successes.distribution).at(-1), successes.truncated]).toEqual(["15", true]);
});

test("what cannot happen is left out", () => {
  expect(odds("megaworld", beating(0, { power: 3 })).odds.outcome.distribution).toEqual({ critical: 1 });
});

test("damage is Power and extras, or nothing", () => {
  const input = beating(5, { power: 2, damaging: true });
  // 11/36 of casts succeed and add 1 to the mean of 2/5 successes.
  expect(odds("megaworld", input, { exact: true }).exact.damage).toMatchObject({
    mean: "127/180",
    distribution: { 0: "25/36", 2: "25/108" },
  });
});

describe("against a plain convolution", () => {
  function convolved(dice, threshold) {
    const stops = Math.min(5, Math.max(0, 5 - threshold));
    const die = Array.from({ length: 30 }, (_, k) => (5 - stops) / 6 ** (k + 1) + (k > 0 ? stops / 6 ** k : 0));
    let row = [1];
    for (let i = 0; i < dice; i++) {
      const before = row;
      row = Array.from({ length: before.length + 4 + (i === 0 ? 60 : 0) }, (_, k) =>
        sum(die.map((chance, j) => chance * (before[k - j] ?? 0))),
      );
    }
    return row;
  }

  test.each([
    [5, 2, 0, 3, 1],
    [3, 0, 0, 4, 0],
    [8, 12, 2, 2, 3],
    [2, 4, 0, 30, 2],
    [180, 50, 9, 5, 5],
    [500, 0, 0, 30, 4],
    [500, 3, 0, 0, 0],
    [500, 50, 9, 30, 0],
  ])("%i dice beating %i, less %i, resisted by %i beating %i", (dice, threshold, discards, against, theirs) => {
    const expected = [];
    const resisting = convolved(against, theirs);
    for (const [rolled, chance] of convolved(dice, threshold).entries()) {
      for (const [canceled, share] of resisting.entries()) {
        const left = Math.max(0, rolled - discards - canceled);
        expected[left] = (expected[left] ?? 0) + chance * share;
      }
    }
    const shares = Array.from({ length: Math.ceil((dice - 1) / 10) }, (_, i) => Math.min(10, dice - 1 - 10 * i));
    const { successes, success, outcome } = odds(
      "megaworld",
      beating(threshold, {
        action: "ritual",
        power: 1,
        helpers: shares.map((power) => `${power}:1:0`),
        targetPower: against || undefined,
        switches: ["steep-difficulty", "resisted-spells"],
        adjustments: [`resist:${theirs - 1}`],
      }),
    ).odds;
    for (const [left, chance] of expected.entries()) expect(successes.distribution[left] ?? 0).toBeCloseTo(chance, 11);
    expect(success).toBeCloseTo(1 - expected[0], 12);
    expect(outcome.distribution.critical).toBeCloseTo(sum(expected.slice(3)), 12);
    expect(successes.mean).toBeCloseTo(sum(expected.map((chance, left) => chance * left)), 9);
  });
});
