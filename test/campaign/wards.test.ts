import { describe, expect, test } from "vitest";
import { rulesets } from "../../src/rulesets/index.js";
import { sampleTable } from "../support/campaigns.js";
import { leaks, sharedTable, told } from "../support/shared.js";

/** Dice that succeed, and the strength that the dispelling then takes. */
const rolls = {
  genesys: { assense: { check: "s" }, dispel: { check: "ss" }, takes: 2 },
  gurps: { before: "perceive", assense: { check: "6" }, dispel: { cast: "14", drain: "3" }, takes: 4 },
  cortex: { assense: {}, dispel: {}, input: { difficulty: 1 }, takes: 4 },
  fate: { assense: { roll: "4" }, dispel: { roll: "0" }, takes: 2 },
  megaworld: { as: "enchanter", assense: {}, dispel: {}, takes: 4 },
};

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))("a ward in %s", (id, ruleset) => {
  const { as = "mage", before, input, takes, ...dice } = rolls[id];

  test("is read by assensing, and worn down by dispelling", async () => {
    const { campaign, play } = await sampleTable(ruleset);
    const use = (way, ward) => {
      const { action, ...preset } = ruleset.campaign.wards[way];
      return play(action, { ...preset, ...input, as, ward }, dice[way]);
    };
    await play("add-ward", { name: "Gate", strength: 5, note: "It alerts its maker." });
    await play("add-ward", { name: "Sill", strength: 1 });
    expect((await campaign.summary()).effects[0].does).toBe("A ward of strength 5. It alerts its maker.");
    if (before) await play(before, { as });
    expect((await use("assense", "Gate")).outcome).toContain("Gate has strength 5. It alerts its maker.");
    expect((await campaign.recap()).markdown).toMatch(/Learned:.*Gate has strength 5/);
    expect((await use("dispel", "Gate")).outcome).toContain(`Gate loses ${takes} strength, and holds at ${5 - takes}.`);
    expect((await use("dispel", "Sill")).outcome).toContain("Sill ends: it is dispelled.");
  });
});

test("players learn a ward's strength by assensing it, and not by dispelling", async () => {
  const table = await sharedTable(rulesets.find(({ id }) => id === "fate"));
  const { gm, ana } = table;
  async function roll(action, faces) {
    await ana.begin(action, { as: "mage", ward: "Gate", difficulty: 2 }, { typed: true });
    await ana.answer("roll", faces);
    await table.playOut();
  }
  await gm.begin("add-ward", { name: "Gate", strength: 5, note: "Qwerty" });
  await roll("spell", 0);
  expect(told(ana.last)).toContain("Gate loses 2 strength, and holds.");
  expect(leaks(await table.sent(), "Qwerty", '"strength":', "holds at")).toEqual([]);
  await roll("assense", 4);
  expect(told(ana.last)).toContain("Gate has strength 3. Qwerty");
  expect(Object.values(ana.sight.state.effects).find(({ ward }) => ward).ward).toEqual({ strength: 3, read: true });
});
