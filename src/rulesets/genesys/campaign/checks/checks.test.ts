import { describe, expect } from "vitest";
import { wordsOf } from "../../../../../test/support/campaigns.js";
import { open, test } from "../../../../../test/support/genesys-table.js";

async function empowered(effects, check = "s") {
  const table = await open();
  await table.play("spell", { as: "adept", effects }, { check });
  return table;
}

describe("skill checks", () => {
  test("an opponent's dice set the difficulty, and minions have a rank for each member past the first", async () => {
    const { play } = await open();
    const { result } = await play("check", { as: "gangers", at: "mage", skill: "coercion", against: "discipline" });
    expect(result.pool).toMatchObject({ proficiency: 1, ability: 2, challenge: 1, difficulty: 2 });
  });

  test("a story point changes sides, and upgrades the difficulty of the other side's check", async () => {
    const { play, campaign } = await open();
    const spend = (as) => play("check", { as, skill: "athletics", gmStoryPoint: true });
    expect((await spend("mage")).result.pool).toMatchObject({ proficiency: 0, challenge: 1 });
    await expect(spend("guard")).rejects.toThrow(/no story point/);
    expect((await campaign.state()).scene).toMatchObject({ playerPoints: 5, gmPoints: 0 });
    await play("next-session");
    expect((await spend("guard")).result.pool).toMatchObject({ proficiency: 1, challenge: 0 });
  });

  test("a boost for the next ally goes to one check, and never to a foe's", async ({ play, pool }) => {
    await play("check", { as: "mage", skill: "cool" }, { check: "a" }, { spend: ["boost-next-ally"] });
    const boosts = async (as) => (await pool(as, "cool")).boost;
    expect([await boosts("guard"), await boosts("adept"), await boosts("shaman")]).toEqual([0, 1, 0]);
  });

  test("the GM's own effects change dice and soak", async ({ play, status }) => {
    await play("add-effect", { name: "Cover", at: "mage", modifiers: ["soak:2", "success:-1"] });
    await play("hit", { at: "mage", damage: 6 });
    expect((await status("mage")).wounds).toBe(1);
    expect((await play("check", { as: "mage", skill: "cool" }, { check: "s" })).result.success).toBe(false);
  });

  test.each([
    ["animal-empathy", { as: "adept", skill: "charm" }, { boost: 0 }],
    ["animal-empathy", { as: "adept", skill: "charm", purposes: ["with-creatures"] }, { boost: 1 }],
    ["cool-resolve", { as: "adept", skill: "negotiation" }, { boost: 1 }],
    ["enhanced-perception", { as: "adept", skill: "perception" }, { proficiency: 1, ability: 2 }],
    ["traceless-walk", { as: "guard", at: "adept", skill: "perception" }, { challenge: 2 }],
    ["light-touch", { as: "guard", at: "adept", skill: "perception", purposes: ["to-notice-palming"] }, { setback: 2 }],
    ["rapid-healing", { as: "mage", at: "adept", skill: "medicine" }, { proficiency: 1 }],
  ])("%s on %j gives %j", async (power, input, pool) => {
    expect((await (await empowered([power])).play("check", input)).result.pool).toMatchObject(pool);
  });

  test("Authoritative Tone buys a success, and Improved Reflexes buys initiative", async () => {
    const { play, status } = await empowered(["authoritative-tone", "improved-reflexes"]);
    const order = await play("check", { as: "adept", skill: "leadership" }, { check: "aaaf" });
    expect(order.result).toMatchObject({ successes: 1, advantage: 0 });
    const vigilance = { as: "adept", skill: "vigilance", purposes: ["initiative"] };
    const initiative = await play("check", vigilance, { check: "s" });
    expect([initiative.result.successes, (await status("adept")).strain]).toEqual([4, 3]);
  });
});

describe("mundane attacks", () => {
  test.each([
    [["mystic-armor"], "unarmed", {}, { wounds: 3 + 2 - 3 }],
    [["mystic-armor"], "sword", {}, { wounds: 3 + 3 + 2 - 3 }],
    [["penetrating-strike"], "sword", {}, { wounds: 3 + 3 + 2 }],
    [["berserk"], "sword", {}, { wounds: 4 + 3 + 2 - 3 }],
    [["nerve-strike"], "unarmed", { stun: true }, { wounds: 0, strain: 2 }],
  ])("with %j and %s %j deal %j", async (powers, weapon, more, harm) => {
    const { play, status } = await empowered(powers);
    await play("attack", { as: "adept", at: "wage-mage", weapon, ...more }, { check: "ss" });
    expect(await status("wage-mage")).toMatchObject(harm);
  });

  test("Critical Strike cheapens a critical, which fells one minion", async () => {
    const { play, status } = await empowered(["critical-strike", "enhanced-accuracy"]);
    const { result } = await play("attack", { as: "adept", at: "gangers" }, { check: "sa" }, { spend: ["critical"] });
    expect([result.pool.boost, (await status("gangers")).wounds]).toEqual([1, 4 + 4]);
  });

  test("defenses add up to a cap of 4, and Counterstrike takes the attacker's threat", async () => {
    const { play, edit } = await empowered(["combat-sense", "missile-parry", "counterstrike"]);
    await edit("adept", "rangedDefense=2");
    expect((await play("attack", { as: "guard", at: "adept" })).result.pool.setback).toBe(4);
    const swing = await play("attack", { as: "gangers", at: "adept" }, { check: "hhh" });
    expect([swing.result.pool.setback, swing.result.advantage]).toEqual([1, 0]);
    expect(wordsOf(swing)).toMatch(/Tempo strikes back at Gangers/);
  });

  test("Missile Parry catches a slow missile that misses", async () => {
    const { play, edit } = await empowered(["missile-parry"]);
    const shoot = async () => wordsOf(await play("attack", { as: "guard", at: "adept" }, { check: "hh" }));
    expect(await shoot()).not.toMatch(/catches/);
    await edit("guard", "weapons.Pistol.slow=yes");
    expect(await shoot()).toMatch(/Tempo catches the missile/);
  });

  test("Flexibility slips Ensnare", async () => {
    const { play, effectIds } = await empowered(["flexibility"]);
    await play("spell", { as: "wage-mage", at: "adept", favorite: "frost" }, { check: "saa" }, { spend: ["ensnare"] });
    expect(await effectIds()).toEqual(["qi-augment"]);
  });

  test("Blur's threat can pay for a Mirror Image", async ({ play, cast, status }) => {
    await cast("mage", "mask", { effects: ["blur", "mirror-image"] });
    await play("attack", { as: "guard", at: "mage" }, { check: "sshh" });
    expect((await status("mage")).wounds).toBe(0);
    await play("attack", { as: "guard", at: "mage" }, { check: "sshh" }, { react: "pass" });
    expect((await status("mage")).wounds).toBe(6 + 2 - 3);
  });

  test("Rending Strike gives claws that pierce", async ({ play, cast, status }) => {
    await cast("shaman", "shape-shift", { effects: ["rending-strike"] });
    await play("attack", { as: "shaman", at: "guard" }, { check: "s" });
    expect((await status("guard")).wounds).toBe(2 + 4 + 1 - (4 - 2));
  });
});

test("advantage is the roller's to spend, whoever that is", async ({ play }) => {
  const { working } = await play("check", { as: "guard", skill: "vigilance" }, { check: "a" });
  expect(working.find(({ id }) => id === "spend").by).toBe("guard");
});
