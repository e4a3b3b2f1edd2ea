import { expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { megaworld } from "../index.js";

const asksWhom = { code: "missing-value", field: "at" };

test.each([
  ["spell", { spell: "flame-jet" }],
  ["spell", { favorite: "Fireball" }],
  ["spell", { spell: "dispel-spirit" }],
  ["ritual", { spell: "Static Lash" }],
  ["use-item", {}],
  ["release", {}],
])("%s %j asks for a target, unless it is at the scenery", async (move, input) => {
  const { play } = await sampleTable(megaworld);
  await play("spell", { as: "mage", favorite: "Jet at the ready" }, { roll: "5,5,5,5,5" });
  await expect(play(move, { as: "mage", ...input })).rejects.toMatchObject(asksWhom);
  await play(move, { as: "mage", ...input, scenery: true });
});

test("a readied spell asks again once its target has left", async () => {
  const { play } = await sampleTable(megaworld);
  await play("spell", { as: "mage", at: "guard", favorite: "Jet at the ready" }, { roll: "5,5,5,5,5" });
  await play("remove-character", { at: "guard" });
  await expect(play("release", { as: "mage" })).rejects.toMatchObject(asksWhom);
});
