import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { distributionOf, floats } from "../../../../dice/index.js";
import { figuresOf } from "../../../../engine/actions/index.js";
import { createLeyline } from "../../../../engine/library/leyline.js";
import { prepare } from "../../../../engine/library/prepare.js";
import { cortex } from "../../index.js";

const { odds } = createLeyline([cortex]);

/** Assigns every roll one by one, as a cast does. Both ways divide whole counts once, so they agree to the last bit. */
function bruteForce(input) {
  const { plan, action } = prepare(cortex, input);
  return figuresOf(floats, distributionOf(floats, plan.chance), action.measures);
}

const heldUpTo = (sustainRating) => ({ sustain: "focus", sustainRating });

describe.each(["careful", "strongest", "safest"])("under %s, the kernel equals brute force", (policy) => {
  test.each([
    ["five dice of five sizes", { pool: "d12,d10,d8,d6,d4", magic: "d8", difficulty: 11 }],
    ["five dice against rolled ones", { pool: "d8,d6,3d4", magic: "d6", difficulty: "d6,d4" }],
    ["six dice", { pool: "d10,d8,2d6,2d4", magic: "d6", difficulty: 8 }],
    ["six dice and heroic Drain", { pool: "2d8,d6,3d4", magic: "d6", difficulty: 4, switches: ["heroic-drain"] }],
    ["an attack", { pool: "d8,d6,3d4", magic: "d6", purpose: "attack", defenders: ["3d4"] }],
    ["an attack with a plot point", { pool: "d8,d6,2d4", magic: "d4", defenders: ["d8,2d4"], plotPoints: 1 }],
    ["plot points", { pool: "d8,2d6,3d4", magic: "d6", difficulty: 10, plotPoints: 2 }],
    [
      "plot points and heroic Drain, where a total picks the Drain die",
      { pool: "d10,d8,d6,2d4", magic: "d6", difficulty: "d4", plotPoints: 2, switches: ["heroic-drain"] },
    ],
    ["an attack with two", { pool: "d8,d6,4d4", magic: "d6", defenders: ["2d4"], plotPoints: 2 }],
    [
      "an attack at two, on four sizes",
      { pool: "d10,d8,d6,2d4", magic: "d6", defenders: ["d4"], targets: 2, plotPoints: 2 },
    ],
    ["a small focus", { pool: "2d8,d6,3d4", magic: "d6", difficulty: 6, ...heldUpTo("d4") }],
    [
      "a focus too small for two sizes",
      { pool: "d8,2d6,3d4", magic: "d6", difficulty: 9, plotPoints: 1, ...heldUpTo("d4") },
    ],
    ["a focus and two targets", { pool: "d8,2d6,3d4", magic: "d4", difficulty: 7, targets: 2, ...heldUpTo("d6") }],
    [
      "a focus, a defender and a plot point",
      { pool: "2d6,4d4", magic: "d4", defenders: ["2d4"], plotPoints: 1, ...heldUpTo("d4") },
    ],
    ["two targets", { pool: "d8,2d6,3d4", magic: "d6", difficulty: 7, targets: 2 }],
    ["conjuring", { action: "conjure", pool: "d8,2d6,3d4", magic: "d6", difficulty: 7 }],
    [
      "conjuring with a plot point",
      { action: "conjure", pool: "d8,d6,4d4", magic: "d6", difficulty: 9, plotPoints: 1 },
    ],
  ])("%s", { timeout: 60_000 }, (_, given) => {
    const input = { ...given, policy };
    expect(odds("cortex", input).odds).toEqual(bruteForce(input));
  });
});

test("over generated casts, the kernel equals brute force", () => {
  const die = fc.constantFrom(4, 4, 4, 6, 6, 8, 10, 12);
  const poolOf = (maxLength, mostRolls) =>
    fc
      .array(die, { minLength: 1, maxLength, size: "max" })
      .filter((dice) => dice.reduce((rolls, sides) => rolls * sides) <= mostRolls)
      .map((dice) => String(dice.map((sides) => `d${sides}`)));
  const size = die.map((sides) => `d${sides}`);
  const spell = fc.tuple(
    fc.oneof(
      fc.record({ difficulty: fc.oneof(fc.nat(24), poolOf(1, 4)), targets: fc.constantFrom(1, 1, 2, 3, 5) }),
      fc.record({ defenders: fc.tuple(poolOf(1, 6)), targets: fc.constantFrom(1, 1, 2) }),
    ),
    fc.oneof(fc.constant({}), size.map(heldUpTo)),
  );
  const casts = fc.tuple(
    fc.record({
      pool: poolOf(5, 2400),
      magic: size,
      policy: fc.constantFrom("careful", "strongest", "safest"),
      plotPoints: fc.nat(3),
      switches: fc.subarray(["heroic-drain"]),
    }),
    fc.oneof(spell, spell, fc.tuple(fc.record({ action: fc.constant("conjure"), difficulty: fc.nat(24) }))),
  );
  const check = ([caster, rest]) => {
    const input = Object.assign({ ...caster }, ...rest);
    expect(odds("cortex", input).odds).toEqual(bruteForce(input));
  };
  fc.assert(fc.property(casts, check), { seed: 2026, numRuns: 60 });
});

test("known odds", () => {
  const { success, botch, trauma, drain } = odds("cortex", { pool: "d10,d8,d8,d6", magic: "d8" }).odds;
  expect(success).toBeCloseTo(0.7464314778645833, 12);
  expect(drain.distribution.none).toBeCloseTo(0.6261922200520833, 12);
  expect([botch, trauma]).toEqual([1 / 3840, 0]);
});

test.each([{}, { targets: 10, plotPoints: 3 }])("of the largest pool with %j, only a botch fails to beat 1", (more) => {
  const { exact } = odds("cortex", { pool: "16d12", magic: "d8", difficulty: 1, ...more }, { exact: true });
  expect(exact.success).toBe(`${12n ** 16n - 1n}/${12n ** 16n}`);
});

/** The share of rolls whose best five faces, hitches aside, total more than `difficulty`. */
function bestFiveBeat(pool, difficulty) {
  let hands = new Map([["", 1]]);
  for (const sides of pool) {
    const next = new Map();
    for (const [hand, ways] of hands) {
      for (let face = 1; face <= sides; face++) {
        const best = face === 1 ? hand : [...hand, face.toString(16)].sort().slice(-5).join("");
        next.set(best, (next.get(best) ?? 0) + ways);
      }
    }
    hands = next;
  }
  const beats = (hand) => [...hand].reduce((total, face) => total + Number.parseInt(face, 16), 0) > difficulty;
  const wins = [...hands].reduce((all, [hand, ways]) => all + (beats(hand) ? ways : 0), 0);
  return wins / pool.reduce((rolls, sides) => rolls * sides);
}

test.each([{}, { targets: 3, policy: "safest" }, { targets: 2, difficulty: 22, ...heldUpTo("d8") }])(
  "twelve dice of five sizes with three plot points and %j succeed as often as their best five do",
  (more) => {
    const pool = [12, 12, 12, 10, 10, 10, 8, 8, 6, 6, 4, 4];
    const dice = String(pool.map((sides) => `d${sides}`));
    const input = { pool: dice, magic: "d8", difficulty: 16, plotPoints: 3, ...more };
    expect(odds("cortex", input).odds.success).toBe(bestFiveBeat(pool, input.difficulty));
  },
);

test("a certainty is exactly 1, even where the rolls are too many for a float to count", () => {
  const { plotPoints } = odds("cortex", { pool: "12d10", magic: "d10", policy: "safest", difficulty: "5d12" }).odds;
  expect(plotPoints.distribution).toEqual({ 0: 1 });
});

test("odds that would take too long are refused", () => {
  const input = { pool: "4d12,3d10,3d8,3d6,3d4", magic: "d8", difficulty: "2d12", plotPoints: 3, targets: 8 };
  expect(() => odds("cortex", input)).toThrow(/16 dice .* too long/);
});
