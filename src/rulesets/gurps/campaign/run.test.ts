import { expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { gurps } from "../index.js";

test("a whole run", async () => {
  const { play, campaign, character, effectIds } = await sampleTable(gurps);
  const status = async (id) => (await character(id)).status;

  await play("conjure", { as: "mage", spirit: "elemental", force: 2 }, { cast: 8, drain: 6 });
  await play("pass-time", { span: "2h" });
  expect(await status("elemental")).toMatchObject({ master: "mage", services: 3 });

  await play("spell", { as: "mage", favorite: "shield" }, { cast: 10, drain: 9 });
  await play("project", { as: "mage" });
  expect(wordsOf(await play("pass-time", { span: "20min" }))).toContain("5 hours 40 minutes more");
  await play("return", { as: "mage" });

  // 13 skill + 4 Force + 2 focus − 2 for Armor gives 8 points, and the defense takes 3 of them.
  await play("turn-order", { at: ["mage", "guard", "troll", "rival", "shaman"] });
  await play("next-turn");
  const ball = { as: "mage", at: ["guard", "troll"], spell: "powerball", defenders: ["rival"] };
  await play("spell", ball, { cast: 9, defense: 9, damage: 5, drain: 4 });
  expect([(await status("guard")).injury, (await status("troll")).injury]).toEqual([5, 3]);
  await play("next-turn");
  await play("hit", { at: "mage", damage: 7 });
  expect(await status("mage")).toMatchObject({ injury: 2, fatigueLost: 6 });

  // Force 7 is above Magic 6, and 9 more injury leaves no hit points.
  await play("next-round");
  const overcast = await play(
    "spell",
    { as: "mage", at: "rival", spell: "manabolt", force: 7 },
    { cast: 10, resist: 12, damage: 8, drain: 12, death: 13 },
  );
  expect(overcast.result).toMatchObject({ target: 18, damage: 20, drain: { amount: 9, track: "injury" } });
  expect((await character("rival")).condition).toBe("dead");

  const standing = await campaign.state();
  await play("next-round", {}, { consciousness: 14 });
  expect((await character("mage")).condition).toBe("out");
  expect(await effectIds()).not.toContain("armor");
  expect(await status("elemental")).not.toHaveProperty("master");
  await campaign.undo();
  expect(await campaign.state()).toEqual(standing);
  await campaign.redo();

  // 14 skill + 4 Force + 1 fetish + 2 Bear.
  await play("spell", { as: "shaman", at: "mage", spell: "heal" }, { cast: 14, resist: 12, drain: 10 });
  expect(await character("mage")).toMatchObject({ condition: "active", status: { injury: 4 } });
  expect((await status("shaman")).fatigueLost).toBe(8);

  await play("pass-time", { span: "8h", rest: true });
  expect(await status("mage")).toMatchObject({ fatigueLost: 0, injury: 4, astralSeconds: 0 });

  const advance = { at: "mage", edits: ["spells.armor.force=4"] };
  await expect(play("edit-character", advance)).rejects.toMatchObject({ rule: "budget" });
  await play("award", { at: "mage", points: 5 });
  expect(wordsOf(await play("edit-character", advance))).toContain("has spent 276 of 280");
});

test("one undo takes back a collapse from drain, with the spell and the spirit that it cost", async () => {
  const { play, campaign, character, effectIds } = await sampleTable(gurps);
  await play("conjure", { as: "mage", favorite: "watcher" }, { cast: 8, drain: 17 });
  await play("spell", { as: "mage", spell: "armor" }, { cast: 10, drain: 17 });
  const before = await campaign.state();
  await play("spell", { as: "mage", at: "guard", spell: "manabolt" }, { cast: 18, drain: 17 });
  expect((await character("mage")).condition).toBe("out");
  expect(await effectIds()).toEqual(["watchers-stay"]);
  expect((await character("watcher")).status.services).toBe(0);
  await campaign.undo();
  expect(await campaign.state()).toEqual(before);
});
