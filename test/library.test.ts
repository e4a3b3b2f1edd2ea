import { describe, expect, test } from "vitest";
import { createLeyline } from "../src/engine/library/leyline.js";
import { LeylineError, seededRandom } from "../src/index.js";
import { toy } from "./support/toy.js";

const { cast, odds, startCast, continueCast, rules } = createLeyline([toy]);
const charm = { kind: "charm" };

function refusal(attempt) {
  try {
    attempt();
  } catch (error) {
    expect(error).toBeInstanceOf(LeylineError);
    return error;
  }
  return expect.fail("It was not refused.");
}

test("odds follow every stage, with choices left to their policy", () => {
  const { odds: figures, exact } = odds("hedge", charm, { exact: true });
  expect(figures.success).toBe(3 / 16);
  expect(exact.sparks).toEqual({
    mean: "15/32",
    distribution: { 0: "13/16", 1: "3/64", 2: "3/64", 3: "3/64", 4: "3/64" },
  });
});

test("the working gives each modifier's source and each rule's basis", () => {
  const input = { kind: "hex", knack: 2, ward: 1, adjustments: ["charm:-2:Rain"], switches: ["easy-charms"] };
  expect(odds("hedge", input).working).toMatchObject([
    { rule: "easy-charms", basis: "ruling" },
    {
      text: "Bonus: 2 Knack − 2 Rain − 1 ward = −1",
      modifiers: [
        { source: "Knack", amount: 2, rule: "charm", basis: "text" },
        { source: "Rain", amount: -2, rule: "adjustment", basis: "ruling" },
        { source: "ward", amount: -1, rule: "ward", basis: "text" },
      ],
    },
  ]);
});

test.each(["2", "+2", " 2 "])("a number given as the text %j is added, not joined", (knack) => {
  expect(odds("hedge", { ...charm, knack }).odds).toEqual(odds("hedge", { ...charm, knack: 2 }).odds);
});

test.each(["3,4", "3 4", " 3, 4 ", "3;4", "3+4", "7", 7, [3, 4]])("dice typed as %j", (faces) => {
  expect(cast("hedge", charm, { dice: { Charm: faces } }).result.success).toBe(true);
});

test.each([
  ["unknown-name", undefined, () => cast("hedgehog", charm)],
  ["unknown-name", undefined, () => cast("hedge", { ...charm, knak: 1 })],
  ["unknown-name", "kind", () => cast("hedge", { kind: "constructor" })],
  ["bad-value", undefined, () => cast("hedge", null)],
  ["bad-value", undefined, () => cast("hedge", charm, null)],
  ["bad-value", "knack", () => cast("hedge", { ...charm, knack: "" })],
  ["bad-value", "seed", () => cast("hedge", charm, { seed: -1 })],
  ["bad-value", "switches", () => cast("hedge", { ...charm, switches: new Array(1e6).fill("easy-charms") })],
  ["missing-value", "ward", () => odds("hedge", { kind: "hex" })],
  ["illegal", undefined, () => odds("hedge", { kind: "hex", ward: 6 })],
  ["bad-dice", "dice", () => cast("hedge", charm, { dice: { charm: "1,2,3" } })],
  ["bad-dice", "dice", () => cast("hedge", charm, { dice: { charm: {} } })],
  ["bad-choice", "choices", () => cast("hedge", charm, { dice: { charm: 6 }, choices: { push: "flee" } })],
  ["bad-progress", undefined, () => continueCast({ ...startCast("hedge", charm).progress, format: 2 })],
])("a refusal has the code %s and the field %s", (code, field, attempt) => {
  expect(refusal(attempt)).toMatchObject({ code, field });
});

describe("a cast that stops", () => {
  const reload = (step) => JSON.parse(JSON.stringify(step.progress));

  test("asks each question in turn, and goes on from JSON", () => {
    const first = startCast("hedge", charm);
    expect(first.question).toEqual({
      kind: "roll",
      id: "charm",
      by: "caster",
      label: "Charm",
      dice: ["d4", "d4"],
      faces: { d4: ["1", "2", "3", "4"] },
      exploding: [],
    });
    const second = continueCast(reload(first), { answer: "2,4" });
    expect(second.question).toMatchObject({ kind: "choice", id: "push", suggested: "give-up" });
    expect(continueCast(reload(second))).toEqual(second);
    const last = continueCast(reload(continueCast(reload(second), { answer: "burn-candle" })), { auto: true });
    expect(last).toMatchObject({ status: "finished", result: { success: true, candles: 1 } });
    expect(last.working.filter(({ kind }) => kind === "roll").map(({ source }) => source)).toEqual(["typed", "auto"]);
  });

  test("rolls only the dice that are new to a pool", () => {
    const keep = { dice: ["d6", "d4"], faces: ["6", "3"], text: "6,3", source: "typed" };
    const { working } = continueCast(reload(startCast("hedge", charm)), { auto: true, keep, random: () => 0 });
    expect(working.find(({ kind }) => kind === "roll")).toMatchObject({ faces: ["3", "1"], source: "typed" });
  });

  test("keeps dice that were typed ahead", () => {
    const step = startCast("hedge", charm, { dice: { sparks: 3 } });
    expect(continueCast(reload(step), { answer: 8 }).result.sparks).toBe(3);
  });
});

describe("random rolls", () => {
  // For 15 degrees of freedom, fair dice pass this once in about 100,000 tries.
  const chiSquareLimit = 50;
  const tries = 8000;

  function chiSquare(faceOf) {
    const seen = new Map();
    for (let index = 0; index < tries; index++) {
      const face = faceOf(index);
      seen.set(face, (seen.get(face) ?? 0) + 1);
    }
    expect(seen.size).toBe(16);
    return [...seen.values()].reduce((sum, count) => sum + (count - tries / 16) ** 2 / (tries / 16), 0);
  }

  test("are even across neighboring seeds", () => {
    expect(chiSquare((seed) => cast("hedge", charm, { seed }).replay.dice.charm)).toBeLessThan(chiSquareLimit);
  });

  test("are even along one seed", () => {
    const random = seededRandom(1);
    expect(chiSquare(() => random(16))).toBeLessThan(chiSquareLimit);
  });

  test("vary without a seed", () => {
    expect(new Set(Array.from({ length: 1000 }, () => cast("hedge", charm).replay.dice.charm)).size).toBe(16);
  });
});

test("the reference is a copy, and can be searched", () => {
  rules("hedge").topics[0].rules[0].basis = "ruling";
  expect(rules("hedge", "rulings").topics.flatMap((topic) => topic.rules.map(({ id }) => id))).toEqual([
    "push",
    "nerve",
    "adjustment",
    "override",
    "edit",
    "turn-alone",
    "whole-command",
    "out-of-turn",
    "place-ward",
    "out-of-action",
  ]);
  expect(rules("hedge", "SWITCHES").switches.map(({ id }) => id)).toEqual(["easy-charms"]);
});
