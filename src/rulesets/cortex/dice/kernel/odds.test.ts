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
    ["an attack with two", { pool: "d8,d6,4d4", magic: "d6", defenders: ["2d4"], plotPoints: 2 }],
    ["a small focus", { pool: "2d8,d6,3d4", magic: "d6", difficulty: 6, ...heldUpTo("d4") }],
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

test.each([
  { pool: "2d12,2d10,d8,d6,d4", plotPoints: 3, targets: 6 },
  { pool: "2d12,2d10,2d8,d6,d4", plotPoints: 3 },
  { pool: "2d12,2d10,2d8,2d6,2d4", plotPoints: 2 },
])("a mixed pool is within reach: %j", { timeout: 60_000 }, (input) => {
  const { success } = odds("cortex", { ...input, magic: "d8", difficulty: 1 }).odds;
  const { botch } = odds("cortex", { pool: input.pool, magic: "d8" }).odds;
  expect(success).toBeCloseTo(1 - botch, 14);
});

test("odds that would take too long are refused", () => {
  const input = { pool: "4d12,3d10,3d8,3d6,3d4", magic: "d8", plotPoints: 3 };
  expect(() => odds("cortex", input)).toThrow(/16 dice .* up to 7 dice/);
});
