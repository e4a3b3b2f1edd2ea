import { beforeEach, expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { expectOddsAsPlayed } from "../../../../test/support/command-odds.js";
import { fate } from "../index.js";

let campaign, play, edit, character, effectIds;
const arms = ["Pistol.skill=Shoot", "Pistol.rating=2", "Knife.skill=Fight", "Knife.rating=1"].map(
  (one) => `weapons.${one}`,
);
beforeEach(async () => {
  ({ campaign, play, edit, character, effectIds } = await sampleTable(fate));
  await edit("guard", ...arms);
});

const strike = async (input, roll, choices) =>
  (await play("strike", { as: "guard", at: "shaman", ...input }, { roll, opposition: 0 }, choices)).result;

test.each([
  [0, -1, { hit: 0, stress: 0, boosts: 0 }],
  [0, 0, { hit: 2, stress: 2, boosts: 0 }],
  [0, 1, { hit: 3, stress: 3, boosts: 0, outcome: "success" }],
  [1, 0, { hit: 2, stress: 1, boosts: 0 }],
  [2, 0, { hit: 2, stress: 0, boosts: 1 }],
  [4, 1, { hit: 3, stress: 0, boosts: 1 }],
  [4, -1, { hit: 0, stress: 0, boosts: 0 }],
])("Weapon:2 against Armor:%i with %i shifts gives %j", async (armor, shifts, expected) => {
  await edit("shaman", `armor=${armor}`);
  expect(await strike({}, shifts)).toMatchObject({ shifts, ...expected });
  expect((await effectIds()).includes("boost-for-guard")).toBe(expected.boosts > 0);
});

test("the hit is absorbed in the same command, after a shift is traded for a boost", async () => {
  expect(await strike({}, 3, { style: "boost" })).toMatchObject({ hit: 4, stress: 4, boosts: 1 });
  expect((await character("shaman")).status.physical).toEqual([2]);
  expect(await effectIds()).toEqual(["boost-for-guard", "mild-wound"]);
});

test.each([
  [{}, 4, 4],
  [{ weapon: "knife" }, 3, 2],
  [{ with: "melee" }, 3, 2],
  [{ skill: "Fight" }, 3, 2],
  [{ with: "unarmed" }, 3, 1],
  [{ track: "mental" }, 4, 2],
])("%j rolls a total of %i and hits for %i", async (input, total, hit) => {
  expect(await strike(input, 2)).toMatchObject({ total, hit });
});

test("an adept takes up a blade before a gun", async () => {
  await edit("adept", ...arms);
  expect(await strike({ as: "adept" }, 0)).toMatchObject({ total: 4, hit: 3, stress: 4 });
});

test("a spirit's resistance gives no boost", async () => {
  await play("summon", { as: "shaman", force: 4 }, { roll: 1 });
  await play("materialize", { as: "nature-spirit" });
  expect(await strike({ at: "nature-spirit" }, 3)).toMatchObject({ hit: 3, stress: 0, boosts: 0 });
});

test("the odds count the weapon, the armor and an effect", async () => {
  await edit("shaman", "armor=1");
  await play("add-effect", { name: "Hot Rounds", at: ["guard"], modifiers: ["stress:+1"] });
  const { success, stress } = await expectOddsAsPlayed(campaign, {
    action: "strike",
    as: "guard",
    at: "shaman",
    difficulty: 2,
  });
  expect(success).toBeCloseTo(50 / 81, 12);
  expect(stress.distribution).toEqual({ 0: 31 / 81, 2: 19 / 81, 3: 16 / 81, 4: 10 / 81, 5: 4 / 81, 6: 1 / 81 });
});

test("a weapon that is not there, or not what the command says, is refused", async () => {
  await expect(strike({ weapon: "Axe" }, 0)).rejects.toThrow(/Axe.*Pistol/s);
  await expect(strike({ as: "mage", weapon: "Axe" }, 0)).rejects.toThrow("Cinder has no weapons");
  await expect(strike({ weapon: "Knife", with: "spell" }, 0)).rejects.toThrow("Knife is a melee weapon, not a spell");
  await expect(edit("guard", "weapons.Axe.rating=2")).rejects.toThrow(/skill/i);
});
