import { expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { gurps } from "../index.js";

/** The ways in 216 to roll each total from 3 to 18. */
const ways = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];

/** Repeats a cast at the table with every drain roll in turn, so the mean is exact where a sample would be rough. */
async function castsPlayed(campaign, command, known = new Map<string, number>()): Promise<number> {
  const situation = async (): Promise<string> => {
    const { characters, effects } = await campaign.state();
    return JSON.stringify([characters.mage.status, Object.values(effects).map(({ data }) => data)]);
  };
  const here = await situation();
  if (known.has(here)) return known.get(here);
  let [casts, leaving] = [216, 216];
  for (const [index, weight] of ways.entries()) {
    await campaign.run(command, { dice: { cast: 18, drain: index + 3 }, seed: 1 });
    const { condition, sheet, status } = (await campaign.state()).characters.mage;
    if ((await situation()) === here) leaving -= weight;
    else if (condition === "active" && status.injury < sheet.ht)
      casts += weight * (await castsPlayed(campaign, command, known));
    await campaign.undo();
  }
  known.set(here, casts / leaving);
  return casts / leaving;
}

const dart = ["will=13", "spells.mana-dart.skill=15", "spells.mana-dart.force=2"];

test.each([
  ["fatigue", "manabolt", 5, []],
  ["injury, with its shock", "manabolt", 7, []],
  ["injury that a roll can avoid", "mana-dart", 2, [...dart, "ht=6", "magic=1"]],
  ["injury without shock", "mana-dart", 2, [...dart, "ht=6", "magic=1", "highPainThreshold=yes"]],
])("casts until collapse from %s agree with the odds", async (_, spell, force, edits) => {
  const { campaign, edit } = await sampleTable(gurps);
  await edit("mage", "karma=2", ...edits);
  const command = { action: "spell", as: "mage", at: "guard", spell, force };
  const { odds } = await campaign.odds(command);
  expect(await castsPlayed(campaign, command)).toBeCloseTo(odds.castsUntilCollapse.mean, 12);
});
