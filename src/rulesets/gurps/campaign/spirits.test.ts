import { expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { gurps } from "../index.js";

/** The shaman's city spirit is there, at Force 3 and owing 2 services. */
async function withSpirit() {
  const table = await sampleTable(gurps);
  await table.play("conjure", { as: "shaman" }, { cast: 10, drain: 3 });
  return { ...table, spirit: () => table.character("city-spirit") };
}

test("a spirit leaves with the scene of its last service", async () => {
  const { play, spirit } = await withSpirit();
  await play("service", { as: "shaman" });
  await play("next-scene");
  await play("service", { as: "shaman" });
  await expect(play("service", { as: "shaman" })).rejects.toMatchObject({ rule: "services" });
  await play("next-scene");
  expect(await spirit()).toBeUndefined();
});

test.each([
  ["edit-scene", { edits: ["night=yes"] }],
  ["edit-scene", { edits: ["domain=forest"] }],
  ["pass-time", { span: "12h" }],
  ["dismiss", { as: "shaman" }],
  ["hit", { at: "city-spirit", damage: 13 }],
])("a nature spirit is gone after %s %j", async (action, input) => {
  const { play, spirit, effectIds } = await withSpirit();
  await play(action, input);
  expect(await spirit()).toBeUndefined();
  expect(await effectIds()).not.toContain("city-spirits-stay");
});

test("a shaman holds one nature spirit", async () => {
  const { play } = await withSpirit();
  await expect(play("conjure", { as: "shaman" })).rejects.toMatchObject({ rule: "spirit-limits" });
});

test("seizing a foreign type takes both penalties, against the master's skill", async () => {
  const { play, spirit } = await withSpirit();
  const { result } = await play("control", { as: "rival" }, { cast: 5, resist: 15 });
  expect(result).toMatchObject({ target: 14 - 4 - 4 + 1, opposingTarget: 14, margin: 3 });
  expect((await spirit()).status).toMatchObject({ master: "rival", services: 2 });
});

test("a spirit without a master resists banishing at 10 plus Force", async () => {
  const { play, spirit } = await withSpirit();
  await play("remove-character", { at: "shaman" });
  expect((await play("banish", { as: "mage" }, { cast: 5, resist: 13 })).result.opposingTarget).toBe(13);
  expect(await spirit()).toBeUndefined();
});

test("a watcher lasts an hour for each success", async () => {
  const { play, character } = await sampleTable(gurps);
  await play("conjure", { as: "mage", spirit: "watcher", force: 1 }, { cast: 9, drain: 3 });
  await play("pass-time", { span: "119min" });
  expect((await character("watcher")).status.services).toBe(2);
  await play("pass-time", { span: "1min" });
  expect(await character("watcher")).toBeUndefined();
});

test.each([
  ["next-scene", {}, "mage"],
  ["knockout", { at: "mage" }, undefined],
  ["end-effect", { effect: "summoning-ritual" }, undefined],
])("an elemental's ritual, with %s in the middle", async (action, input, master) => {
  const { play, character } = await sampleTable(gurps);
  await play("conjure", { as: "mage", spirit: "elemental" }, { cast: 9, drain: 3 });
  await play("pass-time", { span: "2h" });
  await play(action, input);
  expect(await character("elemental")).toBeUndefined();
  await play("pass-time", { span: "1h" });
  expect((await character("elemental"))?.status.master).toBe(master);
});

test("a conjurer felled by the drain leaves the spirit uncontrolled", async () => {
  const { play, edit, character } = await sampleTable(gurps);
  await edit("shaman", "fatigueLost=8");
  await play("conjure", { as: "shaman" }, { cast: 10, drain: 17 });
  expect((await character("city-spirit")).status).not.toHaveProperty("master");
});
