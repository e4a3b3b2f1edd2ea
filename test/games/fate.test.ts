import { expect, test } from "vitest";
import { fate } from "../../src/rulesets/fate/index.js";
import { sampleTable } from "../support/campaigns.js";
import { describeCommandOdds, expectOddsAsPlayed } from "../support/command-odds.js";
import { describeFacts } from "../support/facts.js";

describeCommandOdds(fate);
describeFacts(fate);

test("an attack spell's odds give the stress after armor, weakness and stunts", async () => {
  const { campaign, play, edit, character } = await sampleTable(fate);
  await edit("guard", "armor=2");
  const bolt = { action: "spell", as: "mage", at: "guard", difficulty: 4 };
  const { hit, stress } = await expectOddsAsPlayed(campaign, bolt);
  expect(hit.distribution[0]).toBeUndefined();
  expect(stress.distribution).toEqual({ 0: 76 / 81, 1: 4 / 81, 2: 1 / 81 });

  await play("summon", { as: "rival", force: 6, element: "fire", name: "Ember" }, { roll: 4 });
  await play("pass-time", { span: "6h" });
  await edit("mage", "stunts.Torrent.skill=Sorcery", "stunts.Torrent.stress=1");
  const douse = { ...bolt, at: "ember", attackElement: "water" };
  const odds = await expectOddsAsPlayed(campaign, douse);
  expect(odds.stress.mean).toBeCloseTo(odds.hit.mean + 3);
  const { result } = await play("spell", douse, { roll: 1 });
  expect([result.stress, (await character("ember")).status.stress]).toEqual([4, 4]);
});

test("a treatment has the odds of magic for a spell, and of a skill otherwise", async () => {
  const { campaign, play } = await sampleTable(fate);
  await play("hit", { at: "mage", stress: 5 });
  const treat = { action: "recover", as: "shaman", at: "mage" };
  expect(Object.keys(await expectOddsAsPlayed(campaign, treat))).toEqual(["outcome", "success"]);
  const healing = await expectOddsAsPlayed(campaign, { ...treat, skill: "Sorcery" });
  expect(Object.keys(healing)).toEqual(["outcome", "drain", "noDrain", "takenOut"]);
});
