import { beforeEach, expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { expectOddsAsPlayed } from "../../../../test/support/command-odds.js";
import { fate } from "../index.js";

let campaign, play, effectIds;
beforeEach(async () => {
  ({ campaign, play, effectIds } = await sampleTable(fate));
});

const opposed = async (action, input) => (await play(action, input, { roll: -2, opposition: 0 })).result.difficulty;
const shot = () => opposed("strike", { as: "bruiser", at: "guard" });

test("it adds 2 against attacks, advantages and spells, however often it is declared", async () => {
  await play("full-defense", { as: "guard" });
  await play("full-defense", { as: "guard" });
  expect(await shot()).toBe(4);
  expect(await opposed("check", { as: "adept", at: "guard", skill: "Fight", aspect: "Pinned" })).toBe(4);
  const { success } = await expectOddsAsPlayed(campaign, { action: "strike", as: "adept", at: "guard", plain: true });
  // Eight dice come level in 1107 ways of 6561, and half of the rest are hits.
  expect(success).toBeCloseTo(2727 / 6561, 12);
  expect(await opposed("spell", { as: "mage", at: "guard" })).toBe(4);
});

test("it can make the best defender against an area spell", async () => {
  await play("full-defense", { as: "bruiser" });
  expect(await opposed("spell", { as: "mage", at: ["guard", "bruiser"] })).toBe(3);
});

test("it lasts until the next turn begins", async () => {
  await play("next-turn", { at: "guard" });
  await play("full-defense", { as: "guard" });
  await play("next-turn", { at: "bruiser" });
  expect(await shot()).toBe(4);
  await play("next-turn", { at: "guard" });
  expect(await shot()).toBe(2);
});

test.each([
  ["an action", "check", { as: "guard", skill: "Fight", difficulty: 0 }],
  ["the scene's end", "next-scene", {}],
  ["being taken out", "hit", { at: "guard", stress: 20 }],
])("%s ends it", async (_, action, input) => {
  await play("next-turn", { at: "guard" });
  await play("full-defense", { as: "guard" });
  expect(await effectIds()).toEqual(["full-defense"]);
  await play(action, input);
  expect(await effectIds()).not.toContain("full-defense");
});
