import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { fate } from "../index.js";

const { cast, odds, startCast, rules } = createLeyline([fate]);

const spell = (input, dice, choices = {}) => cast("fate", input, { dice, choices }).result;
const optionsOf = (input, dice) => startCast("fate", input, { dice }).question.options;

describe("outcomes and drain", () => {
  test.each([
    // The first two are the text's examples.
    [{ sorcery: 4, difficulty: 6 }, -1, 3, "serious-cost", 3, "physical"],
    [{ sorcery: 4, difficulty: 4 }, -1, 3, "serious-cost", 1, "mental"],
    [{ sorcery: 2, conjuring: 5, difficulty: 5 }, 0, 2, "serious-cost", 3, "mental"],
    [{ sorcery: 3, difficulty: 3 }, 0, 3, "minor-cost", 0, "mental"],
    [{ sorcery: 3, difficulty: 3 }, 2, 5, "success", 0, "mental"],
    [{ sorcery: 3, difficulty: 3 }, 3, 6, "style", 0, "mental"],
    [{ sorcery: 3, bonus: 2, difficulty: 4 }, -2, 3, "serious-cost", 1, "physical"],
    [{ sorcery: "3", bonus: "0", difficulty: "Fantastic" }, 0, 3, "serious-cost", 3, "physical"],
    [{ sorcery: 3, difficulty: 3, adjustments: ["roll:-2:smoke"] }, 0, 1, "serious-cost", 2, "mental"],
    [{ sorcery: 3, difficulty: 3, opponentBonus: 2 }, 0, 3, "serious-cost", 2, "physical"],
  ])("%j rolling %i", (input, roll, total, outcome, amount, track) => {
    expect(spell(input, { roll })).toMatchObject({ total, outcome, drain: { amount, track } });
  });

  test.each([
    [1, "mental"],
    [2, "physical"],
  ])("an opponent's Good roll with %i on the dice makes drain %s", (opposition, track) => {
    expect(spell({ sorcery: 4, opposition: 3 }, { roll: -2, opposition }).drain).toEqual({
      amount: 1 + opposition,
      track,
    });
  });

  test("odds follow the 81 ways of four dice", () => {
    expect(odds("fate", { sorcery: 4, difficulty: 6 }, { exact: true }).exact).toMatchObject({
      outcome: { distribution: { "serious-cost": "22/27", "minor-cost": "10/81", success: "5/81" } },
      drain: { mean: "56/27", track: "physical" },
    });
  });

  test("an even opposed roll ties in 1107 ways of 6561, and can drain either track", () => {
    const { exact } = odds("fate", { sorcery: 3, opposition: 3 }, { exact: true });
    expect([exact.outcome.distribution["minor-cost"], exact.drain.track]).toEqual(["41/243", "mental or physical"]);
  });
});

describe("typed values", () => {
  test.each([
    ["+0--", -1],
    ["+,0,-,-", -1],
    ["1,0,-1,-1", -1],
    ["+ + − 0", 1],
    ["+000", 1],
    ["-000", -1],
    ["0+0+", 2],
    ["-0", 0],
    ["+3", 3],
  ])("the dice %s are worth %i", (roll, total) => {
    expect(spell({ sorcery: 0, difficulty: 0 }, { roll }).total).toBe(total);
  });

  test.each([
    [{ difficulty: 1 }, "3,0,0,1", /cannot show "3"/],
    [{ difficulty: 1 }, "5", /from -4 to 4/],
    [{ difficulty: 1 }, "+00", /not four faces/],
    [{ difficulty: "grate" }, "0", /Did you mean "great"/],
    [{ difficulty: 51 }, "0", /from -10 to 50/],
    [{}, "0", /difficulty: This is needed/],
  ])("%j with %s is refused", (input, roll, message) => {
    expect(() => spell({ sorcery: 1, ...input }, { roll })).toThrow(message);
  });
});

describe("the four actions", () => {
  const advantage = (freeInvokes, isNew = true) => ({ advantage: { freeInvokes, isNew }, boost: false });
  test.each([
    [{ intent: "overcome" }, 2, { boost: false }],
    [{ intent: "overcome" }, 3, { boost: true }],
    [{ intent: "create-advantage" }, -2, advantage(1)],
    [{ intent: "create-advantage" }, 0, advantage(1)],
    [{ intent: "create-advantage", existingAspect: true }, 3, advantage(2, false)],
    [{ intent: "attack" }, -2, { hit: 1, drain: { amount: 2 } }],
    [{ intent: "attack" }, 0, { hit: 1, boost: false }],
    [{ intent: "attack" }, 4, { hit: 4, boost: false }],
    [{ intent: "defend" }, -3, { outcome: "serious-cost", drain: { amount: 3 } }],
    [{ intent: "defend" }, 3, { boost: true }],
  ])("%j with %i shifts", (input, roll, expected) => {
    expect(spell({ sorcery: 3, difficulty: 3, ...input }, { roll })).toMatchObject(expected);
  });

  test("an attack with style can trade a shift for a boost", () => {
    const result = spell({ sorcery: 3, difficulty: 3, intent: "attack" }, { roll: 3 }, { style: "boost" });
    expect(result).toMatchObject({ hit: 2, boost: true });
  });

  test.each([
    [2, { cost: null, opponent: { drain: { amount: 2, track: "physical" }, cost: { severity: "serious" } } }],
    [0, { cost: { severity: "minor" }, opponent: { drain: { amount: 0 }, cost: { severity: "minor" } } }],
    [-3, { drain: { amount: 3, track: "mental" }, opponent: { cost: null, boost: true } }],
  ])("a defense by Sorcery stops an attack with %i shifts", (roll, expected) => {
    const result = spell({ sorcery: 3, intent: "attack", opponentSorcery: 3 }, { roll, opposition: 0 });
    expect(result).toMatchObject({ hit: 0, stopped: true, ...expected });
  });
});

describe("invokes", () => {
  const input = { sorcery: 4, difficulty: 6, fatePoints: 1, freeInvokes: 1 };

  test.each([
    [[], {}, 3, { fatePoints: 0, freeInvokes: 0 }],
    [["paid-plus-2"], {}, 5, { fatePoints: 1, freeInvokes: 0 }],
    [["free-plus-2", "paid-plus-2"], {}, 7, { fatePoints: 1, freeInvokes: 1 }],
    [["free-plus-2", "paid-reroll"], { reroll: -2 }, 4, { fatePoints: 1, freeInvokes: 1 }],
    [["free-reroll", "paid-reroll"], { reroll: -4, "reroll-2": 2 }, 6, { fatePoints: 1, freeInvokes: 1 }],
  ])("%j", (invoke, rerolls, total, spent) => {
    expect(spell(input, { roll: -1, ...rerolls }, { invoke })).toMatchObject({ total, spent });
  });

  test("each says what it buys", () => {
    expect(optionsOf({ ...input, freeInvokes: 0 }, { roll: 0 }).map(({ label }) => label)).toEqual([
      "Keep the roll",
      "1 fate point for +2: no drain, success at a minor cost",
      "1 fate point for a reroll: 38% to roll higher, 19% for no drain",
    ]);
  });

  test.each([
    ["without any", { sorcery: 4, difficulty: 2 }, 0],
    ["when style is already reached", { sorcery: 4, difficulty: 2, fatePoints: 3 }, 1],
  ])("none is offered %s", (_, given, roll) => {
    expect(startCast("fate", given, { dice: { roll } }).status).toBe("finished");
  });

  test("one that is used up is refused", () => {
    expect(() => spell(input, { roll: -1 }, { invoke: ["free-plus-2", "free-reroll"] })).toThrow(/no free invoke left/);
  });
});

describe("costs", () => {
  test.each([
    [0, {}, { severity: "minor", kind: "open" }],
    [0, { cost: "npc-boost" }, { severity: "minor", kind: "npc-boost" }],
    [2, {}, { severity: "serious", band: "1-2", kind: "open" }],
    [3, { cost: "delay" }, { severity: "serious", band: "3-5", kind: "delay" }],
    [5, {}, { severity: "serious", band: "3-5", kind: "open" }],
    [6, { cost: "other: The lights die" }, { severity: "serious", band: "6+", kind: "other", note: "The lights die" }],
  ])("a miss by %i with %j", (difficulty, choices, cost) => {
    expect(spell({ sorcery: 0, difficulty }, { roll: 0 }, choices).cost).toEqual(cost);
  });

  test("a serious cost is refused for a tie", () => {
    expect(() => spell({ sorcery: 0, difficulty: 0 }, { roll: 0 }, { cost: "delay" })).toThrow(/not among the minor/);
  });
});

describe("assensing", () => {
  const create = { intent: "create-advantage" };
  test.each([
    [{}, -1, { outcome: "failure", success: false, cost: null }],
    [{}, 0, { outcome: "tie", success: true, cost: { severity: "minor" } }],
    [{}, 3, { outcome: "style", boost: true }],
    [create, 0, { success: false, boost: true, cost: null }],
    [create, 3, { advantage: { freeInvokes: 2 }, boost: false }],
    [{ ...create, existingAspect: true }, 0, { advantage: { freeInvokes: 1 } }],
    [{ ...create, existingAspect: true }, -1, { success: false, opponentFreeInvokes: 1 }],
  ])("%j with %i shifts", (input, roll, expected) => {
    const result = spell({ action: "assense", investigate: 2, difficulty: 2, ...input }, { roll });
    expect(result).toMatchObject(expected);
    expect(result).not.toHaveProperty("drain");
  });
});

test("the credits carry the license's notices", () => {
  expect(rules("fate").credits.slice(1)).toEqual([
    expect.stringMatching(/^This work is based on Fate Core System .* Attribution 3\.0 Unported/),
    expect.stringMatching(/^This work is based on Fate Condensed .* Sophie Lagacé, .* Attribution 3\.0 Unported/),
  ]);
});
