import { expect, test } from "vitest";
import { fate } from "../../src/rulesets/fate/index.js";
import { genesys } from "../../src/rulesets/genesys/index.js";
import { sampleTable } from "../support/campaigns.js";

test("a mark brings all that follows, and one undo takes it all back", async () => {
  const { play, character, campaign, effectIds } = await sampleTable(genesys);
  await play("spell", { as: "mage", favorite: "Shield" }, { check: "sss" });
  const before = await campaign.state();
  expect(await effectIds()).not.toEqual([]);
  await play("mark", { at: "mage", track: "Strain", amount: 20 });
  expect((await character("mage")).condition).toBe("out");
  expect(await effectIds()).toEqual([]);
  await campaign.undo();
  expect(await campaign.state()).toEqual(before);
});

test("a spent story point changes sides", async () => {
  const { play, campaign } = await sampleTable(genesys);
  await play("mark", { track: "GM's story points", amount: -1 });
  expect((await campaign.state()).scene).toMatchObject({ gmPoints: 0, playerPoints: 5 });
  await expect(play("mark", { track: "gm-points", amount: -1 })).rejects.toThrow("nothing to spend");
});

test("a box is checked and cleared by its number", async () => {
  const { play, character } = await sampleTable(fate);
  await play("mark", { at: "mage", track: "mental", amount: 2 });
  expect((await character("mage")).status.mental).toEqual([2]);
  await expect(play("mark", { at: "mage", track: "mental", amount: 2 })).rejects.toThrow("Use one of: 1, 3, 4.");
  await play("mark", { at: "mage", track: "mental", amount: -2 });
  expect((await character("mage")).status.mental).toEqual([]);
});

test("nobody spends more than they have, or heals what is not hurt", async () => {
  const { play, character } = await sampleTable(genesys);
  await play("mark", { at: "mage", track: "money", amount: 500 });
  await expect(play("mark", { at: "mage", track: "money", amount: -501 })).rejects.toThrow("only 500");
  await expect(play("mark", { at: "mage", track: "wounds", amount: -1 })).rejects.toThrow("nothing to recover");
  expect((await character("mage")).sheet.money).toBe(500);
});
