import { expect, test } from "vitest";
import { wordsOf } from "../support/campaigns.js";
import { chummerFile } from "./files.js";
import { confirmed, imported } from "./support.js";

const weapon = [
  ["Unarmed Attack", "Melee", "(STR)S"],
  ["Pistol", "Ranged", "8P"],
  ["Pistol", "Ranged", "7S(e)"],
  ["Knife", "Melee", "(STR+1)P"],
  ["Axe", "Melee", "({STR} + 9)P"],
  ["Cannon", "Ranged", "16P"],
  ["Launcher", "Ranged", "Grenade"],
].map(([name, type, damage]) => ({ name, type, damage }));
const file = chummerFile({ weapons: { weapon } });

test("weapons are rated by their damage, with Strength", () => {
  const { sheet, said } = imported(file, "fate");
  expect(sheet.weapons).toEqual({
    Pistol: { skill: "shoot", rating: 2 },
    "Pistol 2": { skill: "shoot", rating: 1 },
    Knife: { skill: "fight", rating: 1 },
    Axe: { skill: "fight", rating: 3 },
    Cannon: { skill: "shoot", rating: 4 },
  });
  expect(said("left-out")).toContain("no number: Launcher");
});

test("an imported gun attacks with Shoot from Agility", async () => {
  const campaign = await confirmed(file, "fate");
  const shot = { action: "strike", as: "hero", at: "guard", weapon: "Pistol" };
  const { result } = await campaign.run(shot, { dice: { roll: 1, opposition: 0 } });
  expect(result).toMatchObject({ total: 2, shifts: 0, stress: 2 });
});

test("in Cortex the largest weapon and the armor join their pools by themselves", async () => {
  const armored = chummerFile({
    weapons: { weapon },
    armors: { armor: { name: "Jacket", armor: "12", equipped: "True" } },
  });
  expect(imported(armored, "cortex").sheet.signatureAssets).toMatchObject({
    Pistol: { skill: "Firearms", die: "d8" },
    Knife: { skill: "Close combat", die: "d6" },
  });
  const campaign = await confirmed(armored, "cortex");
  expect(wordsOf(await campaign.odds({ action: "attack", as: "hero", at: "guard" }))).toMatch(
    /Firearms d6.*Cannon d12/,
  );
  expect(wordsOf(await campaign.odds({ action: "attack", as: "guard", at: "hero" }))).toMatch(
    /defends with .*Armor d6/,
  );
});
