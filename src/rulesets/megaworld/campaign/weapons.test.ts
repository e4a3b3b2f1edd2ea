import { expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { megaworld } from "../index.js";

// The guard has Build 3, and a baton that adds 1.
test.each([
  ["weapons.Knife=2", "Knife", 5],
  ["guns.Roomsweeper=5", "Roomsweeper", 5],
  ["weapons.Heavy Pistol=5", "Heavy Pistol", 5],
  ["weapons.Rifle butt=2", "Rifle butt", 5],
  ["guns.Derringer=2", undefined, 4],
  ["guns.Rifle=5", undefined, 5],
])("with %s, an attack with %s deals %i", async (entry, weapon, damage) => {
  const { play, edit, character } = await sampleTable(megaworld);
  await edit("guard", entry);
  await play("attack", { as: "guard", at: "mage", weapon }, { roll: "6,1,1,1" });
  expect((await character("mage")).status.damage).toBe(damage);
});
