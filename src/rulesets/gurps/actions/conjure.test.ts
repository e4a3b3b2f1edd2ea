import { expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { gurps } from "../index.js";

const { cast, odds } = createLeyline([gurps]);

const summons = { action: "conjure", spirit: "nature", skill: 15, force: 3, conjure: 3 } as const;
const result = (change, dice = {}) =>
  cast("gurps", { ...summons, ...change }, { dice: { cast: 7, drain: 17, ...dice } }).result;

test.each([
  [{}, 12],
  [{ charisma: true, focus: 1 }, 15],
  [{ foreignType: true, outsideSpecialty: true }, 4],
  [{ sustaining: 1, shock: 3 }, 7],
  [{ totem: "bear", domain: "forest" }, 14],
  [{ totem: "bear", domain: "city" }, 12],
  [{ totem: "wolf", domain: "forest", totemDomain: "forest" }, 14],
  [{ totem: "wolf", domain: "forest", totemDomain: "prairie" }, 12],
  [{ totem: "owl", night: true }, 14],
  [{ typeSkill: 11 }, 12],
  [{ typeSkill: 11, switches: ["conjure-as-spell"] }, 8],
])("the target with %j is %i", (change, target) => {
  expect(result(change).target).toBe(target);
});

test.each([
  [1, 2, "fatigue"],
  [2, 5, "fatigue"],
  [4, 5, "fatigue"],
  [5, 9, "injury"],
  [8, 9, "injury"],
  [9, 10, "injury"],
])("Force %i against Conjure 4 drains %i %s", (force, amount, track) => {
  expect(result({ force, conjure: 4 }).drain).toEqual({ amount, track });
});

test.each([
  [{}, 3],
  [{ charisma: true }, 1],
  [{ focus: 2 }, 3],
  [{ focus: 2, focusOn: "drain" }, 1],
  [{ typeSkill: 11, switches: ["conjure-as-spell"] }, 3],
])("a drain roll of 10 with %j leaves %i", (change, amount) => {
  expect(result(change, { drain: 10 }).drain.amount).toBe(amount);
});

test.each([
  [{ domain: "sea" }, { spirit: { services: 3, domain: "sea", leaves: "dawn-or-dusk", controlled: true } }],
  [{ spirit: "watcher" }, { spirit: { hours: 3 } }],
  [{ spirit: "elemental" }, { ritual: { hours: 3, nuyen: 3000 } }],
  [{ fatigue: 5 }, { collapse: true, spirit: { controlled: false } }],
])("5 points with %j", (change, expected) => {
  expect(result(change)).toMatchObject(expected);
});

test("an exact roll brings no spirit, and still drains", () => {
  const failed = result({}, { cast: 12 });
  expect([failed.success, failed.spirit, failed.drain.amount]).toEqual([false, undefined, 5]);
});

test("odds name the track of the drain", () => {
  const { exact } = odds("gurps", { ...summons, force: 4 }, { exact: true });
  expect(exact).toMatchObject({ success: "1/2", drain: { track: "injury" } });
});

test.each([
  [{ conjure: 0 }, { rule: "conjure-needed" }],
  [{ force: 13 }, { rule: "hopeless" }],
  [{ totem: "snake", domain: "sea" }, { field: "totemDomain" }],
  [{ switches: ["conjure-as-spell"] }, { field: "typeSkill" }],
])("%j is refused", (change, error) => {
  expect(() => result(change)).toThrow(expect.objectContaining(error));
});
