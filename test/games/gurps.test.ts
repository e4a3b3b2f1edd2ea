import { describe, expect, test } from "vitest";
import { prepareCommand } from "../../src/campaign/prospect.js";
import { oddsOf } from "../../src/engine/library/odds.js";
import { stakes } from "../../src/index.js";
import { gurps } from "../../src/rulesets/gurps/index.js";
import { sampleTable } from "../support/campaigns.js";
import { describeCommandOdds, expectOddsAsPlayed } from "../support/command-odds.js";
import { describeFacts } from "../support/facts.js";

describeCommandOdds(gurps);
describeFacts(gurps);

const bolt = { action: "spell", as: "mage", at: ["guard"], spell: "manabolt", force: 5 } as const;
/** The chance that HT 11 makes a roll. */
const madeAt11 = 135 / 216;

describe("the rolls that open a turn", () => {
  test("a stunned mage's Manabolt has 52%, where it has 83% once the stun is shaken off", async () => {
    const { campaign, play } = await sampleTable(gurps);
    await play("hit", { at: "mage", damage: 8 }, { knockdown: 9 });
    const stunned = (await campaign.odds(bolt)).odds.success;
    await play("next-turn", { at: "mage" }, { stun: 9 });
    const recovered = (await campaign.odds(bolt)).odds.success;
    expect([stunned, recovered].map((chance) => Math.round(100 * chance))).toEqual([52, 83]);
    expect(stunned).toBeCloseTo(madeAt11 * recovered, 12);
  });

  test.each([
    { action: "spell", spell: "armor" },
    { action: "conjure", spirit: "watcher", force: 1, modifier: 3 },
    { action: "check", trait: "will" },
  ])("are in the odds of %j, for one who is stunned and has no hit points", async (command) => {
    const { campaign, play, edit } = await sampleTable(gurps);
    await edit("mage", "injury=6");
    await play("hit", { at: "mage", damage: 8 }, { knockdown: 9 });
    const { success } = await expectOddsAsPlayed(campaign, { as: "mage", ...command });
    expect(success).toBeGreaterThan(0);
    expect(success).toBeLessThan(madeAt11 ** 2);
  });

  test("count once in the stakes", async () => {
    const { campaign, play, edit } = await sampleTable(gurps);
    await edit("mage", "injury=12");
    const before = stakes("gurps", { ...bolt, force: 7 }, await campaign.state());
    await play("next-turn", { at: "mage" }, { consciousness: 9 });
    const after = stakes("gurps", { ...bolt, force: 7 }, await campaign.state());
    for (const stake of ["success", "takeOut", "collapse"])
      expect(before[stake], stake).toBeCloseTo(madeAt11 * after[stake], 12);
    expect(before.castsUntilCollapse).toBeCloseTo(after.castsUntilCollapse, 12);
  });
});

describe("a mage who stands by unnamed", () => {
  const flame = { action: "spell", as: "rival", at: ["mage"], spell: "flamethrower" };
  async function seated(...played) {
    const state = structuredClone(await (await sampleTable(gurps)).campaign.state());
    for (const id of played) state.characters[id].player = id;
    const odds = (command, options) => oddsOf(gurps, prepareCommand(gurps, state, command), options);
    return { ruleset: gurps, state: () => state, odds };
  }

  test("is in the odds if a player's, who also keeps their Karma and does not jinx", async () => {
    const table = await seated("mage");
    const odds = await expectOddsAsPlayed(table, flame, { plays: 400_000, throws: 400_000 });
    expect(odds).toEqual(table.odds({ ...flame, defenders: ["mage"] }).odds);
    expect(odds.success).toBeLessThan((await seated()).odds(flame).odds.success);
  });

  test("stays out of them if the GM's", async () => {
    expect((await seated("mage")).odds(bolt).odds).toEqual((await seated()).odds(bolt).odds);
  });
});

test("a success roll has odds, and Will fails from 14", async () => {
  const { campaign } = await sampleTable(gurps);
  const oddsOn = async (trait) => (await campaign.odds({ action: "check", as: "mage", trait }, { exact: true })).exact;
  expect(await oddsOn("iq")).toMatchObject({
    success: "49/54",
    critical: { distribution: { success: "1/54", failure: "1/54" } },
  });
  expect((await oddsOn("will")).success).toBe("181/216");
});
