import { expect, test } from "vitest";
import { chummerFile } from "./files.js";
import { confirmed, imported } from "./support.js";

const weapon = [
  ["Unarmed Attack", "Melee", "(STR)S"],
  ["Pistol", "Ranged", "8P"],
  ["Katana", "Melee", "(STR+3)P"],
  ["Club", "Melee", "(STR)P"],
  ["Light Crossbow", "Ranged", "5P"],
  ["Launcher", "Ranged", "Grenade"],
].map(([name, type, damage]) => ({ name, type, damage }));
const armor = { name: "Armor Jacket", armor: "12", equipped: "True" };
const file = chummerFile({ weapons: { weapon }, armors: { armor } });

test("Chummer's weapons and armor come into GURPS", () => {
  const { sheet, said } = imported(file, "gurps");
  expect(sheet).toMatchObject({ dr: 4, pd: 2 });
  expect(sheet.weapons).toMatchObject({
    Pistol: { kind: "gun", damage: "2d+2" },
    Katana: { kind: "melee", damage: "sw+2", type: "cutting" },
    Club: { damage: "sw-1", type: "crushing" },
    "Light Crossbow": { kind: "missile", type: "impaling" },
  });
  expect(said("left-out")).toContain("no number: Launcher");
});

test("the file's first weapon attacks with no edit", async () => {
  const campaign = await confirmed(file, "gurps");
  const { title } = await campaign.run({ action: "attack", as: "hero", at: "guard" }, { seed: 1 });
  expect(title).toContain("Attack with Pistol");
});
