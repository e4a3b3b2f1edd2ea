import { expect, test } from "vitest";
import { megaworld } from "../../src/rulesets/megaworld/index.js";
import { sampleTable } from "../support/campaigns.js";
import { describeCommandOdds, expectOddsAsPlayed } from "../support/command-odds.js";
import { describeFacts } from "../support/facts.js";

describeCommandOdds(megaworld);
describeFacts(megaworld);

const jet = { action: "spell", as: "mage", at: "guard", spell: "flame-jet", power: 2 };

test.each([0, 1, 2, 4])("a spell's odds give what gets past damage resistance %i", async (resistance) => {
  const { campaign, play, edit, character } = await sampleTable(megaworld);
  await edit("guard", `damageResistance=${resistance}`);
  const { damage, damageTaken } = await expectOddsAsPlayed(campaign, jet);
  expect(damageTaken.distribution[5 - resistance]).toBeCloseTo(damage.distribution[5], 12);
  const { result } = await play("spell", jet, { roll: "6,6,6,5,5" });
  expect([result.damage, result.damageTaken]).toEqual([6, 6 - resistance]);
  expect((await character("guard")).status.damage).toBe(6 - resistance);
});

test("a release and an item's charge have odds where they are resisted", async () => {
  const { campaign, play, edit } = await sampleTable(megaworld, ["resisted-spells"]);
  await edit("guard", "power=1", "damageResistance=1");
  await play("spell", { ...jet, at: undefined, ready: true }, { roll: "5,5" });
  const release = await expectOddsAsPlayed(campaign, { action: "release", as: "mage", at: "guard" });
  // It takes two successes to stop the spell: a 6, and then 4 or more.
  expect(release.success).toBeCloseTo(1 - 1 / 12, 12);
  expect(release.damageTaken.distribution[2]).toBeCloseTo(1 / 2, 12);
  const wand = await expectOddsAsPlayed(campaign, { action: "use-item", as: "mage", at: "guard" });
  expect(wand.damageTaken.mean).toBeLessThan(wand.damage.mean);
});
