import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { fate } from "../index.js";

const { cast, odds } = createLeyline([fate]);

describe("summoning", () => {
  const summon = (input, roll = 0) =>
    cast("fate", { action: "summon", conjuring: 1, tradition: "shaman", ...input }, { dice: { roll } }).result;

  test.each([
    [1, 1, []],
    [3, 1, []],
    [4, 2, ["mild"]],
    [5, 2, ["mild"]],
    [6, 3, ["mild", "moderate"]],
    [7, 3, ["mild", "moderate", "severe"]],
    [8, 4, ["mild", "moderate", "severe"]],
  ])("a Force %i spirit has %i aspects and the consequences %j", (force, aspects, consequences) => {
    const traits = { force, will: force, skillPoints: force, stress: force, aspects, consequences, services: 3 };
    expect(summon({ force }).spirit).toMatchObject(traits);
  });

  test.each([
    ["mage", 1, 1],
    ["mage", 4, 4],
    ["shaman", 6, 0],
    ["shaman", 7, 7],
  ])("a %s at Force %i takes %i hours", (tradition, force, hours) => {
    expect(summon({ tradition, force }).ritualHours).toBe(hours);
  });

  test("style adds an aspect, its invoke and a service", () => {
    expect(summon({ force: 1 }, 3).spirit).toMatchObject({ aspects: 2, freeInvokes: 1, services: 4 });
  });

  test.each([
    [
      { force: 4, tradition: "mage", element: "air" },
      { kind: "elemental", weakTo: "earth" },
    ],
    [
      { force: 4, domain: "the docks" },
      { kind: "nature", domain: "the docks" },
    ],
    [{ force: 1, watcher: true }, { kind: "watcher" }],
  ])("%j", (input, spirit) => {
    expect(summon(input).spirit).toMatchObject({ ...spirit, materialized: false });
  });

  test("the higher skill sets the track", () => {
    expect(summon({ force: 5, sorcery: 5 }).drain).toEqual({ amount: 4, track: "mental" });
  });

  test("a strong watcher needs an override", () => {
    expect(() => summon({ force: 2, watcher: true })).toThrow("A watcher has Force 1, not 2.");
    expect(summon({ force: 2, watcher: true, override: true }).spirit.force).toBe(2);
  });
});

test("banishing works even on the worst roll", () => {
  const { result } = cast("fate", { action: "banish", conjuring: 3, force: 6 }, { dice: { roll: "----" } });
  expect(result).toMatchObject({ banished: true, drain: { amount: 7, track: "physical" }, cost: { band: "6+" } });
});

describe("taking control", () => {
  const input = { action: "control", conjuring: 3, opponentConjuring: 3 };

  test.each([
    [2, true, 0, { amount: 2, track: "physical" }],
    [0, false, 0, { amount: 0, track: "mental" }],
    [-1, false, 1, { amount: 0, track: "mental" }],
  ])("with %i shifts", (roll, success, amount, drain) => {
    const { result } = cast("fate", input, { dice: { roll, opposition: 0 } });
    expect(result).toMatchObject({ success, drain: { amount }, opponent: { drain } });
  });

  test("equals win half of the rolls that are not ties", () => {
    expect(odds("fate", input, { exact: true }).exact.success).toBe("101/243");
  });
});
