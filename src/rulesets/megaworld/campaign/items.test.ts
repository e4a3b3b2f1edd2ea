import { beforeEach, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { megaworld } from "../index.js";

let play, edit, character, effectIds;

beforeEach(async () => {
  ({ play, edit, character, effectIds } = await sampleTable(megaworld));
});

const five = { roll: "5,5,5,5,5" };
const ring = { as: "enchanter", item: "Ring" };
const prepare = { ...ring, spell: "enchant-object" };
const imbue = { ...ring, spell: "enhance-attribute", attribute: "reflexes", duration: "5 turns" };
const charge = { ...ring, spell: "charge-object" };

test("an item is prepared, takes a spell, is charged, and repeats that spell for a charge", async () => {
  await expect(play("spell", imbue)).rejects.toThrow(/no enchanted item/);
  await play("spell", prepare, five);
  await expect(play("spell", charge)).rejects.toThrow(/holds no spell/);
  await play("spell", imbue, five);
  expect(await effectIds()).toEqual([]);
  await expect(play("use-item", ring)).rejects.toThrow(/unfinished/);
  await play("spell", charge, five);
  await expect(play("spell", imbue)).rejects.toThrow(/is finished/);
  await play("use-item", ring);
  expect((await character("enchanter")).sheet.items.Ring).toMatchObject({ charges: 4, unfinished: false });
  const dodge = await play("check", { as: "enchanter", attribute: "reflexes", taskNumber: 3 });
  expect(wordsOf(dodge)).toContain("3 Reflexes + 2 Enhance Attribute = 5");
});

test("a failed Enchant Object prepares nothing", async () => {
  await play("spell", { ...prepare, range: "5m", actions: 2 }, { roll: "1,1,1,1,1" });
  expect((await character("enchanter")).sheet.items).toEqual({});
});

test("a spent item is refused until someone recharges it", async () => {
  await edit("mage", "items.ash-wand.charges=1");
  await play("use-item", { as: "mage", at: "guard" });
  expect((await character("guard")).status.damage).toBe(6);
  await expect(play("use-item", { as: "mage" })).rejects.toThrow(/no charges left/);
  await play("spell", { as: "enchanter", at: "mage", spell: "charge-object" }, five);
  expect((await character("mage")).sheet.items["Ash Wand"].charges).toBe(5);
});

test("an item with a bound spirit counts no charges", async () => {
  await edit("mage", "items.ash-wand.source=spirit");
  expect(wordsOf(await play("use-item", { as: "mage", at: "guard" }))).toContain("runs on a bound spirit");
  expect((await character("mage")).sheet.items["Ash Wand"].charges).toBe(3);
});

test("a ritual's charges are lost if the item is gone by then", async () => {
  await play("ritual", { as: "enchanter", at: "mage", spell: "charge-object" }, five);
  await edit("mage", "items.ash-wand=");
  expect(wordsOf(await play("pass-time", { span: "15min" }))).toContain("Ash Wand is gone");
});
