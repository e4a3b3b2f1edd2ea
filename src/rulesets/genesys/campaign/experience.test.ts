import { expect } from "vitest";
import { test } from "../../../../test/support/genesys-table.js";

test("an advance is paid for, and logged as what it is", async ({ play, character }) => {
  await play("award", { xp: 20 });
  const { outcome } = await play("advance", { as: "mage", skill: "arcana" });
  expect(outcome).toEqual(["Cinder buys Arcana 3 for 15 XP."]);
  expect((await character("mage")).sheet).toMatchObject({ skills: { arcana: 3 }, xp: 5, xpEarned: 20 });
  expect([(await character("adept")).sheet.xp, (await character("guard")).sheet.xp]).toEqual([20, undefined]);
  await expect(play("advance", { as: "mage", skill: "arcana" })).rejects.toThrow("costs 20 XP, and Cinder has 5");
});

test("a skill outside the career costs 5 more at every rank", async ({ play, character }) => {
  await play("award", { at: "mage", xp: 25 });
  await play("advance", { as: "mage", skill: "stealth" });
  await play("advance", { as: "mage", skill: "stealth" });
  expect((await character("mage")).sheet).toMatchObject({ skills: { stealth: 2 }, xp: 0 });
});

test.for([
  [{ skill: "arcana" }, /stops at rank 5/],
  [{ skill: "primal" }, /cannot have ranks in Primal/],
  [{ characteristic: "brawn" }, /only Dedication/],
  [{ talent: "Quick Wits", tier: 2 }, /would need 2 of tier 1, and the sheet has 0/],
  [{ talent: "Quick Wits" }, /tier/i],
  [{ skill: "cool", talent: "Quick Wits" }, /one thing at a time/],
])("%j is refused", async ([wish, problem], { play, edit }) => {
  await edit("mage", "xp=500", "skills.arcana=5");
  await expect(play("advance", { as: "mage", ...wish })).rejects.toThrow(problem);
});

test("creation allows characteristics and two ranks, and ends with the first award", async ({ play, character }) => {
  await play("add-character", { from: "average-human", name: "Kit" });
  const buy = (wish) => play("advance", { as: "kit", ...wish });
  for (const wish of [
    { characteristic: "agility" },
    { characteristic: "agility" },
    { skill: "cool" },
    { skill: "cool" },
  ])
    await buy(wish);
  expect((await character("kit")).sheet).toMatchObject({ agility: 4, xp: 110 - 30 - 40 - 5 - 10 });
  await expect(buy({ skill: "cool" })).rejects.toThrow("rank 2 at creation");
  await play("award", { at: "kit", xp: 20 });
  await expect(buy({ characteristic: "brawn" })).rejects.toThrow("After creation");
  await buy({ skill: "cool" });
});

test("each rank of a ranked talent counts a tier higher in the pyramid", async ({ play, edit, character }) => {
  await edit("mage", "xp=100");
  const buy = (talent, more) => play("advance", { as: "mage", talent, ...more });
  await buy("Thick Skin", { tier: 1, ranked: true });
  await expect(buy("thick skin")).rejects.toThrow("tier 2 would need 2 of tier 1");
  await buy("Astral Perception", { tier: 1 });
  expect((await buy("thick skin")).outcome).toEqual(["Cinder buys Thick Skin 2 for 10 XP."]);
  await expect(buy("Astral Perception")).rejects.toThrow("not a ranked talent");
  expect((await character("mage")).sheet).toMatchObject({ talents: ["astral-perception"], xp: 80 });
});

test("Dedication raises a characteristic once, and leaves the threshold", async ({ play, edit, character }) => {
  await edit("mage", "xp=50", ...["A", "B", "C"].map((name) => `otherTalents.${name}.tier=4`));
  const dedicate = () => play("advance", { as: "mage", talent: "dedication", characteristic: "brawn" });
  expect((await dedicate()).outcome).toEqual(["Cinder buys Dedication to Brawn 3 for 25 XP."]);
  expect((await character("mage")).sheet).toMatchObject({ brawn: 3, woundThreshold: 12 });
  await expect(dedicate()).rejects.toThrow("each characteristic once");
});
