import { describe, expect, test } from "vitest";
import { genesys } from "../../src/rulesets/genesys/index.js";
import { describeCommandOdds, expectOddsAsPlayed } from "../support/command-odds.js";
import { describeFacts } from "../support/facts.js";
import { open } from "../support/genesys-table.js";

describeCommandOdds(genesys);
describeFacts(genesys);

const shot = { action: "attack", as: "guard", at: ["mage"] };
const cursed = (...effects) => ["mage", "curse", { at: ["guard"], effects }];
const masked = ["mage", "mask", { at: ["mage"], effects: ["mirror-image", "blur"] }];

async function tableAfter(...casts) {
  const table = await open();
  for (const cast of casts) await table.cast(...cast);
  return table.campaign;
}

describe("the odds count what answers a roll", () => {
  test.each([
    ["Doom", cursed("doom"), {}, 37 / 384],
    ["Misfortune", cursed("misfortune"), { setback: 1 }, 125 / 384],
    ["Mirror Image with Blur", masked, { range: "long" }, 42823 / 131072],
  ])("%s", async (_, cast, more, success) => {
    const odds = await expectOddsAsPlayed(await tableAfter(cast), { ...shot, ...more });
    expect(odds.success).toBeCloseTo(success, 12);
  });

  test.each([
    ["both curses, with two setbacks to turn", [cursed("doom", "misfortune")], { pool: "ypkk" }],
    ["both curses, with one", [cursed("doom", "misfortune")], { pool: "ggbrk" }],
    ["a die turned to a despair, which then buys an image", [masked, cursed("doom")], { pool: "yyrr" }],
    ["a despair that an image takes before it can turn the shot", [masked], { pool: "yyrr", allyEngaged: true }],
  ])("%s", async (_, casts, more) => {
    await expectOddsAsPlayed(await tableAfter(...casts), { ...shot, ...more });
  });

  test.each([
    [
      "Counterstrike",
      ["adept", "augment", { effects: ["counterstrike"] }],
      { action: "attack", as: "gangers", at: ["adept"] },
    ],
    ["Flash of Precognition", ["mage", "predict", { effects: ["flash-of-precognition"] }], shot],
  ])("%s", async (_, cast, command) => {
    const campaign = await tableAfter(cast);
    const odds = await expectOddsAsPlayed(campaign, command);
    expect(odds.grid).not.toEqual((await (await tableAfter()).odds(command)).odds.grid);
  });

  test("a cursed caster's spell", async () => {
    const campaign = await tableAfter(["wage-mage", "curse", { at: ["mystic"], effects: ["doom"] }]);
    await expectOddsAsPlayed(campaign, { action: "spell", as: "mystic", at: ["guard"], spell: "attack" });
  });

  test.each([
    ["bolt", { action: "spell", as: "mystic", at: ["guard"], spell: "attack" }],
    ["bullet", shot],
  ])("a %s that goes astray in a melee does not wound its target", async (_, command) => {
    const campaign = await tableAfter();
    const { wounds, success } = await expectOddsAsPlayed(campaign, { ...command, allyEngaged: true });
    const { odds: clear } = await campaign.odds({ ...command, upgradeDifficulty: 1 });
    expect(success).toBeCloseTo(clear.success, 12);
    expect(wounds.mean).toBeLessThan(clear.wounds.mean);
  });
});

test("a sheet's numbers reach the rule past the limits of its flags", async () => {
  const table = await open();
  await table.play("pass-time", { span: "2000 hours" });
  const { working } = await table.campaign.odds({
    action: "assense",
    as: "mage",
    aura: "Scorched door",
    override: true,
  });
  expect(working.map(({ text }) => text)).toContain("Difficulty: 2 assensing + 2001 for the aura's age = 2003");
});

test("natural soak adds to armor, and does not hamper a caster", async () => {
  const table = await open();
  const bolt = { action: "spell", as: "mage", at: ["guard"], spell: "attack" };
  const before = await table.campaign.odds(bolt);
  await table.edit("mage", "naturalSoak=2");
  await table.play("hit", { at: ["mage"], damage: 8 });
  expect((await table.status("mage")).wounds).toBe(3);
  expect((await table.campaign.odds(bolt)).odds).toEqual(before.odds);
});
