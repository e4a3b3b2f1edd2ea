import { expect, test } from "vitest";
import { prepareCommand } from "../../src/campaign/prospect.js";
import { nameOf } from "../../src/rulesets/cortex/dice/ranks.js";
import { cortex } from "../../src/rulesets/cortex/index.js";
import { sampleCampaign, sampleTable, wordsOf } from "../support/campaigns.js";
import { describeCommandOdds, expectOddsAsPlayed } from "../support/command-odds.js";
import { describeFacts } from "../support/facts.js";

// The sample's pools are too large for brute force, so every die of theirs is a d4 here and an extra has one.
const shrunk = JSON.stringify(cortex.campaign.sample).replace(/"3?d\d+"/g, (dice) =>
  dice[1] === "3" ? '"1d4"' : '"d4"',
);
const small = { ...cortex, campaign: { ...cortex.campaign, sample: JSON.parse(shrunk) } };

describeCommandOdds(small);
describeFacts(cortex);

async function after(ruleset, ...commands) {
  const campaign = await sampleCampaign(ruleset);
  for (const command of commands) await campaign.run(command, { seed: 1 });
  return campaign;
}

const hurt = (at, die) => ({ action: "stress", at, die });

test.each([
  ["a test against a number that stress raises", [hurt("mage", "d6")], { action: "test", as: "mage", difficulty: 3 }],
  [
    "an attack on a guard whose d4 of stress is rolled once",
    [hurt("guard", "d4")],
    { action: "attack", as: "captain", at: "guard" },
  ],
  ["a recovery", [hurt("guard", "d4")], { action: "recover", as: "captain", at: "guard" }],
  [
    "a spell through a counterspell",
    [{ action: "counterspell", as: "rival", at: "guard" }],
    { action: "spell", as: "mage", at: "guard", difficulty: "d4", without: ["Ash wand"] },
  ],
])("the odds of %s are those played", async (_, before, command) => {
  const { success } = await expectOddsAsPlayed(await after(small, ...before), command);
  expect(success).toBeGreaterThan(0);
});

test("an attack's odds count the defense that its player is suggested", async () => {
  const campaign = await sampleCampaign(cortex);
  const state = structuredClone(await campaign.state());
  state.characters.samurai.player = "ben";
  const defense = (...defendWith) =>
    prepareCommand(cortex, state, {
      action: "attack",
      as: "guard",
      at: "samurai",
      defendWith,
    }).plan.setup.opposition.pools[0].map(nameOf);
  expect(defense()).toEqual(["d8", "d8", "d8", "d6"]);
  expect(defense("Daring")).toEqual(["d10", "d8", "d8", "d6"]);
  // A second Approach costs a plot point, so the usual traits are suggested.
  expect(defense("Daring", "Covert")).toEqual(defense());
});

test("a sheet's numbers can be typed over, and are named as dice", async () => {
  const report = await (await sampleCampaign(cortex)).odds({ action: "spell", as: "mage", pool: "3d6", magic: "d6" });
  expect(wordsOf(report)).toContain("3d6 was typed in place of the campaign's 2d10, d8, d6");
  expect(wordsOf(report)).toContain("d6 was typed in place of the campaign's d8");
});

test("Auras stack by their place, whatever their caster is now called", async () => {
  const table = await sampleTable(cortex);
  const hitchAt = async (place) => {
    await table.play("edit-scene", { edits: [`place=${place}`] });
    await table.play("spell", { as: "mage", difficulty: 30 }, { pool: "2,2,2,1" }, { hitch: ["aura"] });
    await table.edit("mage", "stress=none", "trauma=none");
  };
  await hitchAt("Docks");
  await table.play("edit-character", { at: "mage", name: "Ember" });
  await hitchAt("Docks");
  await hitchAt("Roof");
  const { effects } = await table.campaign.state();
  expect(Object.values(effects).map(({ name, data }) => [name, data.die])).toEqual([
    ["Aura of Cinder at Docks", "d8"],
    ["Aura of Ember at Roof", "d6"],
  ]);
});
