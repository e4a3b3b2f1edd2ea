import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../../engine/library/leyline.js";
import { cortex } from "../../index.js";

const { cast, startCast } = createLeyline([cortex]);

const play = (input, pool, assign = []) =>
  cast("cortex", { magic: "d8", ...input }, { dice: { pool }, choices: { assign } }).result;

const offered = (input, pool) =>
  startCast("cortex", { magic: "d8", ...input }, { dice: { pool } }).question.options.map(({ label }) => label);

describe("policies", () => {
  test.each([
    ["careful", "d12,d6,d4,d4", "d6", "none"],
    ["careful", "d8,d6,d4,d4", "d8", "d4"],
    ["strongest", "d12,d6,d4,d4", "d12", "d8"],
    ["safest", "d8,d6,d4,d4", "d6", "none"],
  ])("%s with %s", (policy, pool, primary, die) => {
    expect(play({ policy, pool, difficulty: 7 }, "2,2,4,4")).toMatchObject({ total: 8, primary, drain: { die } });
  });

  test("a lower total is taken for a better spell", () => {
    const result = play({ pool: "2d10,d8,2d6", magic: "d10", difficulty: 8 }, "10,9,3,5,4");
    expect(result).toMatchObject({ total: 9, primary: "d10", drain: { die: "none" } });
  });

  test.each([
    ["none unless allowed", 0, 10, "5,4,3", { success: false, plotPoints: 0 }],
    ["one to win", 1, 10, "5,4,3", { success: true, total: 12, plotPoints: 1, drain: { die: "d4" } }],
    ["one on a d4 against Drain", 1, 8, "5,4,3", { total: 9, primary: "d6", plotPoints: 1, drain: { die: "d4" } }],
    ["none on a lost cause", 3, 20, "5,4,1", { success: false, plotPoints: 0, drain: { die: "d4" } }],
  ])("spend %s", (_, plotPoints, difficulty, faces, expected) => {
    expect(play({ pool: "3d6", plotPoints, difficulty }, faces)).toMatchObject(expected);
  });
});

describe("against a defender, a plot point", () => {
  test.each([
    ["never trades the effect for a total", "2d10,2d8", "2,2,8,8", { total: 16, primary: "d10", plotPoints: 0 }],
    ["adds a die that no slot needs", "5d8", "6,5,4,3,2", { total: 15, primary: "d8", plotPoints: 1 }],
    ["frees a large die if the total holds", "d10,4d4", "4,4,3,2,2", { total: 9, primary: "d10", plotPoints: 1 }],
  ])("%s", (_, pool, faces, expected) => {
    const input = { pool, policy: "strongest", defenders: ["2d6"], plotPoints: 1 };
    expect(play(input, faces)).toMatchObject(expected);
  });
});

test.each(["careful", "strongest", "safest"])("%s passes over the dice that a focus cannot hold", (policy) => {
  const input = { policy, pool: "5d12,d6", magic: "d12", difficulty: 7, sustain: "focus", sustainRating: "d8" };
  expect(play(input, "4,4,4,4,4,6")).toMatchObject({ primary: "d6", lasts: "sustained" });
});

describe("the options", () => {
  test("are those that no other beats, the policy's first", () => {
    expect(offered({ pool: "d6,d12,d8", difficulty: 9 }, "5,5,5")).toEqual([
      "Total 10, d8 effect, d8 Drain",
      "Total 10, d12 effect, d12 Drain as trauma",
      "Total 10, d6 effect, d6 Drain",
      "Total 10, d4 effect, no Drain",
      "Total 10, d12 effect, d10 Drain as trauma, for 1 plot point",
      "Total 10, d8 effect, d6 Drain, for 1 plot point",
      "Total 15, d6 effect (heroic), d4 Drain, for 1 plot point",
    ]);
  });

  test("show how a plot point saves a failure", () => {
    expect(offered({ pool: "3d6", difficulty: 10 }, "5,4,3")).toEqual([
      "Total 9, fails, no Drain",
      "Total 12, d4 effect, d4 Drain, for 1 plot point",
    ]);
  });

  test("are not asked for on a botch", () => {
    const step = startCast("cortex", { pool: "3d6", magic: "d6", difficulty: 7 }, { dice: { pool: "1,1,1" } });
    expect(step.status).toBe("finished");
  });
});

describe("by hand", () => {
  const input = { pool: "d10,d8,d6,d6,d4", difficulty: 7 };
  const faces = "5,4,5,3,1";

  test.each([
    ["effect=d10", { total: 9, primary: "d10", drain: { die: "d10", track: "trauma" }, plotPoints: 0 }],
    ["Effect: d8  Drain: d10", { total: 8, primary: "d8", drain: { die: "none" } }],
    ["total=3+4,effect=d6", { total: 7, success: false, primary: "d6" }],
    ["total=5+4,effect=d6,drain=d6", { total: 9, primary: "d6", drain: { die: "none" } }],
    ["total=5+5+4,effect=d4,drain=d6", { total: 14, primary: "d4", effect: "d6", plotPoints: 1 }],
    ["total=5+5+3,effect=d8,drain=d4", { total: 13, drain: { die: "d6" }, plotPoints: 2 }],
  ])("%s", (typed, expected) => {
    expect(play(input, faces, typed)).toMatchObject(expected);
  });

  test.each([
    ["effect=d12", /not spare/],
    ["effect=d4", /d4 stands in only when no die is left/],
    ["effect=d10,drain=d10", /not spare/],
    ["total=5,effect=d8", /"5" is no total/],
    ["total=5+1,effect=d8", /"5\+1" is no total/],
    ["effect=d8,drain=d6+d6", /one die at most/],
    ["effect=d8+d6", /Give 1 effect die/],
    ["effect=d7", /"d7" is not a die/],
    ["effect=d8,services=d6", /"services=d6" is not allowed/],
  ])("%s is refused", (typed, message) => {
    expect(() => play(input, faces, typed)).toThrow(message);
  });

  test("Drain comes from the largest effect die", () => {
    expect(play({ ...input, targets: 2 }, faces, "effect=d6+d10")).toMatchObject({
      targets: [{ effect: "d6" }, { effect: "d10" }],
      drain: { die: "d10", track: "trauma" },
    });
  });
});
