import { expect, test } from "vitest";
import { createAdviser } from "../../src/api/advice.js";
import { campaignsIn, openTable } from "../../src/api/table.js";
import { memoryStore } from "../../src/index.js";
import { sampleTable } from "../support/campaigns.js";
import { describeCommandOdds, expectOddsAsPlayed } from "../support/command-odds.js";
import { describeFacts } from "../support/facts.js";
import { toy } from "../support/toy.js";

describeCommandOdds(toy);
describeFacts(toy);

test("a roll that opens the turn is in the odds", async () => {
  const { campaign, edit } = await sampleTable(toy);
  const charm = { as: "mage", kind: "charm" };
  expect((await campaign.odds(charm, { exact: true })).exact.success).toBe("5/8");
  await edit("mage", "scorches=4");
  expect((await expectOddsAsPlayed(campaign, charm)).success).toBe((3 / 4) * (5 / 8));
});

test("through the entry points alone, it has a lasting effect, a secret and advice", async () => {
  const campaign = await campaignsIn([toy], memoryStore()).create("coven", { ruleset: "hedge", sample: true });
  const hex = { as: "mage", at: "guard", kind: "hex" };
  await campaign.run({ as: "mage", kind: "charm" }, { dice: { charm: 8, sparks: 1 } });
  expect((await campaign.odds(hex)).working[0].text).toBe("Bonus: 2 Knack + 1 Glow − 1 ward = 2");

  const { options } = createAdviser([toy]).advise("hedge", { as: "mage", at: "guard" }, await campaign.state());
  expect(options.map(({ input, odds }) => [input.kind, odds.success])).toEqual([
    ["charm", 13 / 16],
    ["hex", 10 / 16],
  ]);

  const table = await openTable(campaign);
  await table.join({ id: "ana", name: "Ana" });
  await table.order("gm", { type: "play", character: "mage", seat: "ana" });
  const wards = ["gm", "ana"].map((seat) => table.view(seat).state.characters.guard.sheet.ward);
  expect(wards).toEqual([1, 2]);
});
