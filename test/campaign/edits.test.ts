import { describe, expect, test } from "vitest";
import { fate } from "../../src/rulesets/fate/index.js";
import { gurps } from "../../src/rulesets/gurps/index.js";
import { sampleTable } from "../support/campaigns.js";
import { sharedTable } from "../support/shared.js";
import { toy } from "../support/toy.js";

const rue = (sprigs) => ({ Rue: { sprigs } });

/** Saves `mine` over `base`, after somebody else has saved `theirs`. */
async function saveLate(key, base, mine, theirs) {
  const table = await sampleTable(toy);
  for (const value of [base, theirs]) await table.play("edit-character", { at: "mage", values: { [key]: value } });
  await table.play("edit-character", { at: "mage", values: { [key]: mine }, base: { [key]: base } });
  const { name, sheet } = await table.character("mage");
  return { name, ...sheet }[key];
}

describe("an edit that says what it began from", () => {
  test.each([
    ["pets", ["Cat"], ["Cat", "Owl"], ["Cat", "Toad"], ["Cat", "Toad", "Owl"]],
    ["pets", ["Cat", "Owl"], ["Owl"], ["Cat", "Owl", "Toad"], ["Owl", "Toad"]],
    ["pets", ["Cat"], ["Cat", "Owl"], ["Owl"], ["Owl"]],
    ["pets", ["Cat", "Cat"], ["Cat", "Owl"], ["Cat"], ["Cat", "Owl"]],
    ["herbs", rue(3), { ...rue(3), Sage: {} }, rue(4), { ...rue(4), Sage: { sprigs: 0 } }],
    ["herbs", rue(0), {}, { ...rue(0), Yew: {} }, { Yew: { sprigs: 0 } }],
    ["herbs", rue(3), { ...rue(3), Sage: {} }, {}, { Sage: { sprigs: 0 } }],
    ["herbs", {}, { rue: { sprigs: 2 } }, rue(2), rue(2)],
    ["knack", 0, null, 2, 2],
    ["knack", 1, "2", 2, 2],
    ["name", "Nettle", "Nettle", "Thistle", "Thistle"],
  ])("changes only what its author changed in %s (%#)", async (key, base, mine, theirs, expected) => {
    expect(await saveLate(key, base, mine, theirs)).toEqual(expected);
  });

  test.each([
    ["knack", 1, 2, 3, "Knack became 3 while this edit made it 2"],
    ["herbs", rue(3), rue(1), rue(4), "Herbs › Rue › Sprigs became 4 while this edit made it 1"],
    ["herbs", rue(3), {}, rue(4), "Herbs › Rue became sprigs 4 while this edit made it none"],
    ["herbs", rue(3), rue(1), {}, "Herbs › Rue became none"],
    ["name", "Nettle", "Ivy", "Thistle", "Name became Thistle"],
  ])("is refused over a conflict in %s (%#)", async (key, base, mine, theirs, message) => {
    await expect(saveLate(key, base, mine, theirs)).rejects.toThrow(message);
  });

  test("keeps the box that the GM checked after the player's last look", async () => {
    const { gm, ana } = await sharedTable(fate);
    await gm.begin("edit-character", { at: "mage", edits: ["mental+=3"] });
    await ana.begin("edit-character", { at: "mage", values: { mental: [1] }, base: { mental: [] } });
    expect(ana.sight.state.characters.mage.status.mental.toSorted()).toEqual([1, 3]);
    await gm.begin("edit-character", { at: "mage", values: { fatePoints: 7 } });
    const late = ana.begin("edit-character", { at: "mage", values: { fatePoints: 1 }, base: { fatePoints: 3 } });
    await expect(late).rejects.toThrow("became 7");
  });

  test("holds for the scene too", async () => {
    const table = await sampleTable(toy);
    await table.play("edit-scene", { values: { moon: 2 } });
    await expect(table.play("edit-scene", { values: { moon: 1 }, base: { moon: 0 } })).rejects.toThrow("Moon became 2");
  });
});

describe("a player's sheet whose id is in use", () => {
  const sheet = { kind: "mundane", will: 11, ht: 10 };

  test.each(["guard", "shaman", "vex-ana"])("joins as theirs and leaves %s alone", async (id) => {
    const { gm, ana, hide } = await sharedTable(gurps, { plays: { shaman: "ben" } });
    await gm.begin("add-character", { name: "Vex Ana" });
    await hide("vex-ana");
    const before = gm.sight.state.characters;
    for (const will of [11, 12])
      await ana.begin("load-character", { document: { ID: id, name: "Rook", sheet: { ...sheet, will } } });
    expect(gm.sight.state.characters).toMatchObject(before);
    const added = Object.values(gm.sight.state.characters).filter((one) => !before[one.id]);
    expect(added).toMatchObject([{ name: "Rook", player: "ana", sheet: { will: 12 } }]);
  });
});
