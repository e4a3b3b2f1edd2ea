import { expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { gurps } from "../index.js";

const { cast, odds } = createLeyline([gurps]);

const banish = { action: "banish", skill: 14, force: 3 } as const;

test.each([
  [{}, 10, 10, 1],
  [{}, 10, 9, 0],
  [{}, 15, 16, 2],
  [{ skill: 25 }, 17, 13, -1],
  [{ charisma: true, foreignType: true, focus: 1 }, 10, 10, 0],
  [{ ownerSkill: 16 }, 10, 10, -2],
])("banishing with %j, rolling %i against %i, has the margin %i", (change, ours, theirs, margin) => {
  const { result } = cast("gurps", { ...banish, ...change }, { dice: { cast: ours, resist: theirs } });
  expect(result).toMatchObject({ margin, success: margin > 0 });
});

test.each([
  [7, 3],
  [11, 1],
  [12, 0],
  [15, 0],
])("seizing on a roll of %i earns %i services", (rolled, services) => {
  const input = { action: "control", skill: 14, force: 3, ownerSkill: 12 } as const;
  expect(cast("gurps", input, { dice: { cast: rolled, resist: 10 } }).result.services).toBe(services);
});

test("an even contest is won in half of the rolls that do not tie", () => {
  // Two rolls of 3d6 tie in 4,332 ways of 46,656.
  expect(odds("gurps", { ...banish, skill: 13 }, { exact: true }).exact.success).toBe("3527/7776");
});

test("Karma can turn a lost contest", () => {
  const options = { dice: { resist: 9, cast: 14, "cast-2": 8, "cast-3": 12 }, choices: { "reroll-cast": "karma" } };
  expect(cast("gurps", { ...banish, karma: 1 }, options).result).toMatchObject({ margin: 2, karmaSpent: 1 });
});

test("a target under 3 is refused", () => {
  expect(() => cast("gurps", { ...banish, shock: 12 })).toThrow(expect.objectContaining({ rule: "hopeless" }));
});
