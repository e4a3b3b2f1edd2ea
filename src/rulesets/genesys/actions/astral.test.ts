import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { genesys } from "../index.js";

const { cast } = createLeyline([genesys]);

describe("assensing", () => {
  const assense = (more, check = "-", choices = {}) =>
    cast("genesys", { action: "assense", characteristic: 4, ranks: 3, ...more }, { dice: { check }, choices }).result;

  test.each([
    [{}, 2],
    [{ hours: 3 }, 5],
    [{ hours: 9, override: true }, 5],
    [{ tradition: "adept", astralPerception: true }, 2],
  ])("with %j has difficulty %i and no cost", (more, difficulty) =>
    expect(assense(more)).toMatchObject({ difficulty, strain: 0 }),
  );

  test.each([
    [{ hours: 4 }, /Impossible/],
    [{ tradition: "mystic-adept" }, /Astral Perception/],
  ])("refuses %j", (more, message) => expect(() => assense(more)).toThrow(message));

  test.each([
    ["health", 1],
    ["emotion", 1],
    ["awakened", 1],
    ["cyberware", 2],
    ["magic", 2],
    ["diagnosis", 3],
    ["bioware", 4],
    ["essence", 4],
    ["technomancer", 5],
    ["exact-diagnosis", 5],
  ])("%s costs %i successes, or a triumph", (fact, cost) => {
    expect(assense({}, "sssss", { spend: [fact] }).unspent.success).toBe(5 - cost);
    expect(assense({}, "tf", { spend: [fact] }).spent).toMatchObject([{ symbol: "triumph" }]);
  });

  test("successes are a budget", () => {
    expect(() => assense({}, "sss", { spend: ["cyberware", "magic"] })).toThrow(/costs 2 successes/);
  });

  test("boons and mishaps count on a failure", () => {
    expect(assense({}, "faa", { spend: ["track"] }).consequences).toMatchObject([
      { grants: [{ change: "boost", checks: ["tracking"] }], duration: { until: "hours-pass", amount: 24 } },
    ]);
    expect(assense({}, "hh", { mishap: ["strain", "strain"] }).consequences).toMatchObject([
      { amount: 1 },
      { amount: 1 },
    ]);
  });
});

describe("sensing the body", () => {
  const sense = (distance, more = {}) =>
    cast("genesys", { action: "sense-body", characteristic: 3, ranks: 1, distance, ...more }, { dice: { check: "s" } })
      .result;

  test.each([
    ["neighborhood", 1],
    [20, 2],
    ["20.5 km", 3],
    ["100km", 3],
    [500, 4],
    [501, 5],
  ])("at %s has difficulty %i and no cost", (distance, difficulty) =>
    expect(sense(distance)).toMatchObject({ difficulty, strain: 0 }),
  );

  test("feels background count", () => expect(sense(5, { background: -1 }).pool.setback).toBe(1));

  test("needs a distance and a rank", () => {
    expect(() => sense("far")).toThrow(/"far".*kilometers/);
    expect(() => sense(5, { ranks: 0 })).toThrow(/0 ranks/);
  });
});
