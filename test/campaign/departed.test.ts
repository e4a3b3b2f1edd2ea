import { expect, test } from "vitest";
import { gurps } from "../../src/rulesets/gurps/index.js";
import { megaworld } from "../../src/rulesets/megaworld/index.js";
import { sampleCampaign } from "../support/campaigns.js";

async function idOfNew(campaign, name) {
  const { events } = await campaign.run({ action: "add-character", name });
  return events.find(({ type }) => type === "character").id;
}

test("a newcomer does not inherit the spirit of a namesake who has left", async () => {
  const campaign = await sampleCampaign(gurps);
  await campaign.run({ action: "add-character", name: "Imp", kind: "spirit", edits: ["spirit=elemental", "force=2"] });
  await campaign.run({ action: "edit-character", at: "imp", edits: ["master=vex"], override: true });
  expect(await idOfNew(campaign, "Vex")).toBe("vex-2");
});

test("a readied spell keeps its target's id from a newcomer, and no other of its words", async () => {
  const campaign = await sampleCampaign(megaworld);
  const jet = { action: "spell", as: "mage", at: "guard", spell: "flame-jet", range: "5m", ready: true };
  await campaign.run(jet, { dice: { roll: "5,5,5,5,5" } });
  await campaign.run({ action: "remove-character", at: "guard" });
  expect([await idOfNew(campaign, "Guard"), await idOfNew(campaign, "Readied")]).toEqual(["guard-2", "readied"]);
});
