import { beforeEach, expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { gurps } from "../index.js";

let character, edit, effectIds, play;
beforeEach(async () => {
  ({ character, edit, effectIds, play } = await sampleTable(gurps));
});
const status = async (id) => (await character(id)).status;

/** The shaman's city spirit is there, at Force 3 and owing 2 services. */
const withSpirit = () => play("conjure", { as: "shaman" }, { cast: 10, drain: 3 });
const spirit = () => character("city-spirit");

test("a spirit leaves with the scene of its last service", async () => {
  await withSpirit();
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
  await withSpirit();
  await play(action, input);
  expect(await spirit()).toBeUndefined();
  expect(await effectIds()).not.toContain("city-spirits-stay");
});

test("a shaman holds one nature spirit", async () => {
  await withSpirit();
  await expect(play("conjure", { as: "shaman" })).rejects.toMatchObject({ rule: "spirit-limits" });
});

test("seizing a foreign type takes both penalties, against the master's skill", async () => {
  await withSpirit();
  const { result } = await play("control", { as: "rival" }, { cast: 5, resist: 15 });
  expect(result).toMatchObject({ target: 14 - 4 - 4 + 1, opposingTarget: 14, margin: 3 });
  expect((await spirit()).status).toMatchObject({ master: "rival", services: 2 });
});

test("a spirit without a master resists banishing at 10 plus Force", async () => {
  await withSpirit();
  await play("remove-character", { at: "shaman" });
  expect((await play("banish", { as: "mage" }, { cast: 5, resist: 13 })).result.opposingTarget).toBe(13);
  expect(await spirit()).toBeUndefined();
});

test("a watcher lasts an hour for each success", async () => {
  await play("conjure", { as: "mage", spirit: "watcher", force: 1 }, { cast: 9, drain: 3 });
  await play("pass-time", { span: "119min" });
  expect((await status("watcher")).services).toBe(2);
  await play("pass-time", { span: "1min" });
  expect(await character("watcher")).toBeUndefined();
});

test.each([
  ["next-scene", {}, "mage"],
  ["knockout", { at: "mage" }, undefined],
  ["end-effect", { effect: "summoning-ritual" }, undefined],
])("an elemental's ritual, with %s in the middle", async (action, input, master) => {
  await play("conjure", { as: "mage", spirit: "elemental" }, { cast: 9, drain: 3 });
  await play("pass-time", { span: "2h" });
  await play(action, input);
  expect(await character("elemental")).toBeUndefined();
  await play("pass-time", { span: "1h" });
  expect((await character("elemental"))?.status.master).toBe(master);
});

test("a conjurer felled by the drain leaves the spirit uncontrolled", async () => {
  await edit("shaman", "fatigueLost=8");
  await play("conjure", { as: "shaman" }, { cast: 10, drain: 17 });
  expect((await spirit()).status).not.toHaveProperty("master");
});
