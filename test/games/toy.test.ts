import { expect, test } from "vitest";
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
