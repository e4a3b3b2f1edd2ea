import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { fate } from "../index.js";

const { cast, odds, startCast } = createLeyline([fate]);

const strike = (input, dice = {}, choices = {}) =>
  cast("fate", { action: "strike", ...input }, { dice, choices }).result;
const strict = { switches: ["strict-resistance"] };
const killingHands = { with: "unarmed", killingHands: true };

describe("the stress of a hit", () => {
  test.each([
    // The text's example: a spirit shrugs off 4 shifts from a normal weapon.
    [{ with: "firearm", force: 4 }, 4, 0, 0],
    [{ with: "firearm", force: 4 }, 5, 1, 0],
    [{ with: "melee-weapon", force: 3 }, 5, 1, 0],
    [{ with: "melee-weapon", force: 3, ...strict }, 5, 3, 0],
    [{ with: "melee-weapon", force: 4, ...strict }, 5, 1, 0],
    [{ with: "melee-weapon", force: 4, spiritHunter: true }, 5, 1, 0],
    [{ with: "unarmed", force: 4 }, 2, 2, 0],
    [{ with: "spell", force: 4 }, 2, 2, 0],
    [{ with: "spell", force: 4, element: "fire", attackElement: "water" }, 2, 4, 0],
    [{ with: "spell", force: 4, element: "fire", attackElement: "air" }, 2, 2, 0],
    [{ with: "firearm", force: 4, element: "earth", attackElement: "air" }, 3, 1, 0],
    [{ with: "firearm", armor: 1, adjustments: ["stress:+3:heavy rounds"] }, 2, 4, 0],
    [killingHands, 2, 3, 0],
    [{ ...killingHands, armor: 2 }, 2, 1, 0],
    [{ ...killingHands, armor: 3 }, 2, 1, 1],
    [{ ...killingHands, force: 4 }, 2, 2, 0],
    [{ ...killingHands, force: 4, spiritHunter: true }, 2, 3, 0],
    [{ with: "firearm", killingHands: true }, 2, 2, 0],
  ])("%j for %i shifts is %i", (input, shifts, stress, boosts) => {
    expect(strike({ ...input, shifts })).toMatchObject({ stress, boosts });
  });

  test.each([
    [{ force: 3 }, 3],
    [{ force: 4 }, 6],
    [{ force: 7 }, 19],
    [{ force: 6, stressTaken: 5, filledSlots: ["moderate"] }, 3],
  ])("the spirit %j survives up to %i", (spirit, most) => {
    const dissipates = (shifts) => strike({ with: "spell", ...spirit, shifts }).dissipates;
    expect([dissipates(most), dissipates(most + 1)]).toEqual([false, true]);
  });
});

describe("the roll", () => {
  test.each([
    [{ ...killingHands, skill: 3 }, 0, { outcome: "tie", stress: 0, boosts: 1 }],
    [{ ...killingHands, skill: 3 }, -1, { outcome: "failure", stress: 0, boosts: 0 }],
    [{ with: "unarmed", skill: 3, element: "fire", attackElement: "water" }, 0, { stress: 0 }],
    [{ with: "spell", sorcery: 3 }, -2, { outcome: "serious-cost", stress: 1, drain: { amount: 2, track: "mental" } }],
  ])("%j with %i against a Force 3 spirit's Will", (input, roll, expected) => {
    expect(strike({ ...input, force: 3 }, { roll, opposition: 0 })).toMatchObject(expected);
  });

  test.each([
    [{ with: "melee-weapon", force: 3 }, "Will"],
    [{ ...killingHands, force: 3 }, "Will"],
    [{ with: "unarmed", force: 3, spiritHunter: true }, "Fight"],
    [{ with: "unarmed", difficulty: 1 }, "Fight"],
    [{ with: "firearm", force: 3 }, "Shoot"],
  ])("%j asks for %s", (input, skill) => {
    expect(() => strike(input)).toThrow(`rolled with ${skill}`);
  });

  test("a gun needs 5 shifts to hurt a spirit", () => {
    const input = { action: "strike", with: "firearm", skill: 4, force: 4, difficulty: 2 };
    expect(odds("fate", input, { exact: true }).exact.success).toBe("5/81");
  });

  test.each([
    [{ with: "firearm", astral: true }, /astral spirit cannot be hit with a firearm/],
    [{ with: "spell", stressTaken: 4 }, /The most is 3/],
  ])("%j is refused", (input, message) => {
    expect(() => strike({ ...input, force: 3, shifts: 1 })).toThrow(message);
  });
});

describe("staging up", () => {
  const input = { ...killingHands, shifts: 3, fatePoints: 1 };

  test.each([
    [{}, null, 0],
    [{ "stage-up": "mild" }, { from: "mild", to: "moderate" }, 1],
    [{ "stage-up": "moderate" }, { from: "moderate", to: "severe" }, 1],
  ])("%j", (choices, stagedUp, fatePoints) => {
    expect(strike(input, {}, choices)).toMatchObject({ stress: 4, stagedUp, spent: { fatePoints } });
  });

  test.each([
    ["severe", [], /Only a mild or moderate one/],
    ["moderate", ["severe"], /no free severe slot/],
  ])("%s with %j filled is refused", (consequence, filledSlots, message) => {
    expect(() => strike({ ...input, filledSlots }, {}, { "stage-up": consequence })).toThrow(message);
  });

  test.each([{ fatePoints: 0 }, { stagedThisScene: true }, { filledSlots: ["moderate"] }, { force: 5 }])(
    "it is not offered with %j",
    (change) => {
      expect(startCast("fate", { action: "strike", ...input, ...change }).status).toBe("finished");
    },
  );

  test("a fate point spent on an invoke cannot also stage up", () => {
    const rolled = { ...killingHands, skill: 2, difficulty: 2, fatePoints: 1 };
    const result = strike(rolled, { roll: 0 }, { invoke: "paid-plus-2", "stage-up": "mild" });
    expect(result).toMatchObject({ stress: 3, stagedUp: null, spent: { fatePoints: 1 } });
  });
});
