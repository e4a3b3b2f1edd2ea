import { beforeEach, expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { fate } from "../index.js";

let campaign, play, character, effectIds;
beforeEach(async () => {
  ({ campaign, play, character, effectIds } = await sampleTable(fate));
});

test("a stress track reads as words", async () => {
  const read = [];
  for (const amount of [2, 1, 3, 0]) {
    read.push((await campaign.summary()).characters.find(({ id }) => id === "mage").gauges[0].value);
    if (amount) await play("mark", { at: "mage", track: "physical", amount });
  }
  expect(read).toEqual(["clear", "box 2 used", "boxes 1+2 used", "full"]);
});

test("a consequence is marked by what it absorbs, named, and cleared", async () => {
  const mark = (amount, choices?) => play("mark", { at: "mage", track: "consequences", amount }, {}, choices);
  await mark(4, { injury: ["mental:Shaking Hands"] });
  expect((await campaign.state()).effects["shaking-hands"].data).toMatchObject({
    slot: "moderate",
    track: "mental",
    invokes: { gm: 1 },
  });
  await expect(mark(4)).rejects.toThrow("Use one of: 2, 6, 8.");
  await mark(8, { replace: ["Debts in High Places"] });
  expect((await character("mage")).sheet.aspects).not.toContain("Debts in High Places");
  await mark(-4);
  expect(await effectIds()).toEqual(["extreme-wound"]);
});

test("a new spirit takes form and attacks, for one service in the scene", async () => {
  await play("summon", { as: "shaman", force: 4 }, { roll: 1 });
  const [favorite] = Object.keys((await character("nature-spirit")).favorites);
  for (const at of ["guard", "bruiser"]) {
    const { result } = await play("strike", { as: "nature-spirit", at, favorite }, { roll: -1, opposition: 0 });
    expect(result.stress).toBeGreaterThan(0);
    expect((await character("nature-spirit")).status).toMatchObject({ services: 2, materialized: true });
  }
  await play("mark", { at: "nature-spirit", track: "services", amount: -2 });
  await play("next-scene");
  expect(await character("nature-spirit")).toBeUndefined();
});

test("a spirit of a place without a name stays behind once the scene has one", async () => {
  await play("edit-scene", { edits: ["domain="] });
  await play("summon", { as: "shaman", force: 2 }, { roll: 1 });
  await play("order", { at: "nature-spirit" });
  await play("edit-scene", { edits: ["domain=the park"] });
  await expect(play("order", { at: "nature-spirit" })).rejects.toThrow("cannot leave an unnamed place");
});
