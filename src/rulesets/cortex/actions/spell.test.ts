import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { cortex } from "../index.js";

const { cast } = createLeyline([cortex]);

/** By default the total is 11, with a d8 effect and no Drain die. */
const spell = (input, dice = {}) =>
  cast("cortex", { pool: "d6,d6,d8", magic: "d8", ...input }, { dice: { pool: "6,5,2", ...dice }, seed: 1 });

const attack = (defender, opposition, input = {}) =>
  spell({ purpose: "attack", defenders: [defender], ...input }, { opposition }).result;

describe("a test", () => {
  test.each([
    [11, false, "none"],
    [10, true, "d8"],
    [7, true, "d8"],
    [6, true, "d10"],
    [1, true, "d12"],
  ])("11 against %i", (difficulty, success, effect) => {
    expect(spell({ difficulty }).result).toMatchObject({ success, effect, total: 11 });
  });

  test("the GM rolls first, adds the two highest dice, and offers 1s as opportunities", () => {
    const { result, replay } = spell({ difficulty: "4d6" }, { opposition: "1,3,2,4" });
    expect(result).toMatchObject({ opposition: 7, opportunities: 1 });
    expect(Object.keys(replay.dice)).toEqual(["opposition", "pool"]);
  });

  test.each([
    [{}, ["d8", "d8"]],
    [{ purpose: "create" }, ["d6", "d6"]],
    [{ purpose: "create", trait: "complication" }, ["d8", "d8"]],
    [{ difficulty: "Very Hard" }, ["d12", "d12"]],
    [{ adjustments: ["opposing-d10:+1:Concentration"] }, ["d8", "d8", "d10"]],
  ])("%j is rolled against %j", (input, dice) => {
    expect(spell(input).working.find(({ id }) => id === "opposition").dice).toEqual(dice);
  });

  test.each([
    ["6,5,2", null, false],
    ["6,5,1", { die: "d6", plotPoints: 1 }, false],
    ["6,1,1", { die: "d8", plotPoints: 1 }, false],
    ["1,1,1", { die: "d10", plotPoints: 0 }, true],
  ])("the hitches of %s", (pool, complication, botch) => {
    expect(spell({ difficulty: 3 }, { pool }).result).toMatchObject({ complication, botch });
  });

  test("a pool cannot lose a die that it lacks", () => {
    const { working } = spell({ difficulty: 10, adjustments: ["d12:-1:Lost"] });
    expect(working[0].text).toBe("Pool: 2d6, d8 (−1 d12 Lost, but too few d12s to lose)");
  });

  test("adjustments add and remove the caster's dice", () => {
    const adjustments = ["d12:+1:Power focus", "d8:-1:Dampened"];
    expect(spell({ difficulty: 10, magic: "d12", adjustments }).result.primary).toBe("d12");
  });
});

describe("Drain", () => {
  const drain = (drainDie, magic) =>
    cast(
      "cortex",
      { pool: `d6,d6,d12,${drainDie}`, magic, difficulty: 10 },
      { dice: { pool: "6,5,2,2" }, choices: { assign: `effect=d12,drain=${drainDie}` } },
    ).result.drain;

  test.each([
    ["d4", "d10"],
    ["d6", "d8"],
    ["d8", "d6"],
    ["d10", "d4"],
    ["d12", "none"],
  ])("a %s lowers a d12 to %s, and never changes its track", (drainDie, die) => {
    expect(drain(drainDie, "d12")).toEqual({ die, track: "stress" });
    expect(drain(drainDie, "d10")).toEqual({ die, track: "trauma" });
  });

  test("heroic steps raise it only under the switch", () => {
    expect(spell({ difficulty: 6 }).result.drain).toEqual({ die: "d8", track: "stress" });
    expect(spell({ difficulty: 6, switches: ["heroic-drain"] }).result.drain).toEqual({ die: "d10", track: "trauma" });
  });

  test("a failure drains too", () => {
    expect(spell({ difficulty: 12 }, { pool: "6,5,1" }).result.drain).toEqual({ die: "d4", track: "stress" });
  });
});

describe("an attack", () => {
  test.each([
    ["the caster keeps a tie", "2d6", "6,5", true, "d8"],
    ["a higher defense stops it", "2d6", "6,6", false, "none"],
    ["an equal effect die steps it down", "d6,d6,d8", "5,5,2", true, "d6"],
    ["a smaller one does not", "3d6", "5,5,2", true, "d8"],
    ["equal faces leave the defender the largest die", "d12,d6,d6", "5,5,5", true, "d6"],
    ["heroic steps come before the comparison", "d6,d6,d8", "3,3,2", true, "d10"],
  ])("%s", (_, defender, faces, success, stress) => {
    expect(attack(defender, faces)).toMatchObject({ success, targets: [{ stress }], drain: { die: "d8" } });
  });

  test("the caster assigns for the highest total before the defender rolls", () => {
    const { result, working } = spell({ purpose: "attack", defenders: ["2d4"] }, { pool: "6,5,8", opposition: "2,2" });
    expect(result).toMatchObject({ total: 14, primary: "d6", lasts: "until-recovered" });
    expect(working.flatMap(({ id }) => id ?? [])).toEqual(["pool", "assign", "opposition"]);
  });

  test("a botch fails even against a botch, and a d4 can be stepped down to nothing", () => {
    const against = (pool, opposition) => spell({ purpose: "attack", difficulty: "2d6" }, { pool, opposition }).result;
    expect(against("1,1,1", "1,1").success).toBe(false);
    expect(against("6,5,1", "5,5")).toMatchObject({ success: true, effect: "none", lasts: "none" });
  });

  test("only the largest counterspell die joins the defense", () => {
    expect(attack("2d6", "3,2,10", { counterspells: ["d6", "d10"] })).toMatchObject({ success: false, opposition: 13 });
  });

  test.each([
    [[], 1],
    [["free-extra-effects"], 0],
  ])("the defender's hitches offer an extra effect, with switches %j", (switches, plotPoints) => {
    expect(attack("3d6", "1,1,4", { switches }).targets[0].extraEffect).toEqual({ die: "d8", plotPoints });
  });

  test("each target defends alone against an effect die of its own", () => {
    const { result } = spell(
      { pool: "2d6,d10,d8", magic: "d10", purpose: "attack", defenders: ["2d6", "2d8"] },
      { pool: "6,5,2,2", opposition: "6,6", "opposition-2": "5,4" },
    );
    expect(result).toMatchObject({ plotPoints: 1, targets: [{ stress: "none" }, { stress: "d8" }] });
  });
});

test.each([
  ["create", "asset", undefined, "d8", "turn"],
  ["create", "complication", undefined, "d8", "until-recovered"],
  ["enhance", "asset", "d4", "d8", "turn"],
  ["enhance", "asset", "d8", "d10", "turn"],
  ["enhance", "asset", "d12", "d12", "turn"],
  ["enhance", "complication", "d12", "d12+", "until-recovered"],
  ["diminish", "complication", "d6", "none", "until-recovered"],
  ["diminish", "asset", "d8", "d6", "turn"],
])("a d8 to %s an %s of %s leaves %s", (purpose, trait, rating, after, lasts) => {
  expect(spell({ purpose, trait, rating, difficulty: 10 }).result).toMatchObject({
    targets: [{ trait: { kind: trait, after } }],
    lasts,
  });
});

test.each([
  ["concentration", undefined, 6, { by: "concentration", die: "d8", services: 0 }, "sustained"],
  ["focus", "d8", 6, { by: "focus", die: "d8", services: 0 }, "sustained"],
  ["spirit", "d10", 10, { by: "spirit", die: "d8", services: 1 }, "sustained"],
  ["metamagic", "d6", 10, { by: "metamagic", die: "d4", services: 0 }, "sustained"],
  ["concentration", undefined, 11, null, "none"],
])("sustaining with a spare d8 by %s %s, against %i", (sustain, sustainRating, difficulty, sustained, lasts) => {
  expect(spell({ sustain, sustainRating, difficulty }).result).toMatchObject({ sustained, lasts });
});

test("a spell lapses if no assignment fits its holder", () => {
  const input = { pool: "4d8", sustain: "focus", sustainRating: "d6", difficulty: 10 };
  expect(spell(input, { pool: "6,5,2,2" }).result).toMatchObject({ primary: "d8", sustained: null, lasts: "turn" });
});

test.each([
  [{ pool: "d20,d8" }, /"d20" is not a Cortex die/],
  [{ pool: "17d6" }, /17 dice .* 1 to 16/],
  [{ difficulty: -1 }, /from 0 to 60/],
  [{ purpose: "attack" }, /defenders: This is needed/],
  [{ purpose: "attack", difficulty: 8 }, /rolls to defend. Use dice, or 3 for 2d4/],
  [{ purpose: "enhance" }, /rating: This is needed/],
  [{ sustain: "focus" }, /sustainRating: This is needed/],
  [{ defenders: ["2d6", "2d6"], targets: 1 }, /too few for 2 defenders/],
  [{ purpose: "attack", defenders: ["2d6"], sustain: "concentration" }, /attack cannot be sustained/],
])("%j is refused", (input, message) => {
  expect(() => spell(input)).toThrow(message);
});

test("the GM can let an attack be sustained", () => {
  expect(attack("2d6", "4,4", { sustain: "concentration", override: true }).lasts).toBe("sustained");
});

test("a counterspell joins the difficulty of any spell", () => {
  const { working } = spell({ purpose: "create", trait: "complication", difficulty: 11, counterspells: ["d10"] });
  expect(working.find(({ id }) => id === "opposition").dice).toEqual(["d8", "d8", "d10"]);
});

test("flags that cannot matter are reported", () => {
  const { unused } = spell({ rating: "d6", counterspells: ["d8"], sustainRating: "d8" });
  expect(unused.map(({ name }) => name)).toEqual(["rating", "counterspells", "sustainRating"]);
});

test("counterspelling lends the Sorcery die without a roll", () => {
  const { result, replay } = cast("cortex", { action: "counterspell", sorcery: "d10", allies: ["Rook", "Rook"] });
  expect(result).toEqual({ die: "d10", allies: ["Rook"], lasts: "until-next-turn" });
  expect(replay.dice).toEqual({});
});

test("an ally needs a name", () => {
  expect(() => cast("cortex", { action: "counterspell", sorcery: "d8", allies: [" "] })).toThrow(/empty name/);
});
