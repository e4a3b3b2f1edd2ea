import { expect, test } from "vitest";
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
  expect(imported(file, "cortex").said("left-out")).toContain("Weapons: Pistol");
});

test("an imported gun attacks with Shoot from Agility", async () => {
  const campaign = await confirmed(file, "fate");
  const shot = { action: "strike", as: "hero", at: "guard", weapon: "Pistol" };
  const { result } = await campaign.run(shot, { dice: { roll: 1, opposition: 0 } });
  expect(result).toMatchObject({ total: 2, shifts: 0, stress: 2 });
});
