import { expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { fate } from "../index.js";

test("a whole run", async () => {
  const { campaign, play, character, effectIds } = await sampleTable(fate);
  const level = { roll: 0, opposition: 0 };

  await play("summon", { as: "mage", favorite: "elemental" }, { roll: 1 });
  await play("pass-time", { span: "3h" });
  await play("project", { as: "mage" });
  await play("assense", { as: "mage", at: "rival", aspect: "Frayed Aura" }, { roll: 1, opposition: 0 });
  await play("project", { as: "mage", end: true });
  await play("spell", { as: "mage", favorite: "fog" }, { roll: 0 });
  expect(await effectIds()).toEqual(["frayed-aura", "wreathed-in-fog"]);

  // 4 Sorcery and the fog's 2 beat the guard's 2 by 4, which only he can absorb.
  await play("next-turn", { at: "mage" });
  await play("spell", { as: "mage", at: ["bruiser", "guard"] }, level, { invoke: "free-plus-2" });
  expect((await character("bruiser")).condition).toBe("out");
  expect(await character("guard")).toMatchObject({ condition: "active", status: { physical: [2] } });
  await play("order", { at: "fire-elemental", materialize: true });
  await play("strike", { as: "fire-elemental", at: "guard" }, { roll: 3, opposition: 0 });
  expect((await character("guard")).condition).toBe("out");

  // The counterspell stops the hit, and its margin of 1 drains the rival.
  await play("spell", { as: "rival", at: "adept", counter: "mage" }, level);
  expect([(await character("adept")).status.physical, (await character("rival")).status.physical]).toEqual([[], [1]]);

  await play("spell", { as: "mage", difficulty: 8 }, { roll: -1 });
  expect((await character("mage")).status.physical).toEqual([3]);
  const standing = await campaign.state();
  await play("spell", { as: "mage", difficulty: 13 }, { roll: -4 });
  expect((await character("mage")).condition).toBe("out");
  expect((await character("fire-elemental")).status.controller).toBeUndefined();
  await campaign.undo();
  expect(await campaign.state()).toEqual(standing);
  await campaign.redo();

  await play("dismiss", { at: "fire-elemental" });
  await play("recover", { as: "shaman", at: "mage", favorite: "mend" }, { roll: 0 });
  await play("pass-time", { span: "8h", rest: true, at: "mage" });
  expect(await character("mage")).toMatchObject({ condition: "active", status: { physical: [] } });
  expect(await effectIds()).toEqual(["mild-wound"]);

  await play("edit-character", { at: "mage", edits: ["skills.sorcery+=1"] });
  const { odds } = await campaign.odds({ as: "mage", difficulty: 5 });
  expect(odds.drain.track).toBe("mental");
});
