import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { gurps } from "../index.js";

let campaign, character, edit, effectIds, play;
beforeEach(async () => {
  ({ campaign, character, edit, effectIds, play } = await sampleTable(gurps));
});
const status = async (id) => (await character(id)).status;
const refused = (rule, playing) => expect(playing).rejects.toMatchObject({ rule });
const condition = async (id) => (await character(id)).condition;

const checkOf = async (as, trait, check = 9) => wordsOf(await play("check", { as, trait }, { check }));
const rollsIn = ({ working }) => working.filter(({ kind }) => kind === "roll").map(({ id }) => id);

describe("a hit on HT 10 and DR 4", () => {
  test.each([
    [{ damage: 4 }, 0, [], "active"],
    [{ damage: 9 }, 5, [], "active"],
    [{ damage: 7, damageType: "impaling" }, 6, ["knockdown"], "active"],
    [{ damage: "2d+1", ignoreDr: true }, 5, ["damage"], "active"],
    [{ damage: 23 }, 19, ["knockdown"], "active"],
    [{ damage: 24 }, 20, ["death", "knockdown"], "active"],
    [{ damage: 29 }, 25, ["death", "death-2"], "dead"],
    [{ damage: 64 }, 60, [], "dead"],
    [{ damage: 20, fatigue: true }, 0, [], "out"],
  ])("%j does %i injury, rolls %j and leaves him %s", async (input, injury, rolls, condition) => {
    const receipt = await play("hit", { at: "guard", ...input }, { damage: 4, death: 10, "death-2": 11 });
    expect(rollsIn(receipt)).toEqual(rolls);
    expect(await character("guard")).toMatchObject({ condition, status: { injury } });
  });
});

test("shock lowers a skill for one turn, and never HT", async () => {
  await play("hit", { at: "guard", damage: 7 });
  expect(await checkOf("guard", "guns")).toContain("9 against 9");
  expect(await checkOf("guard", "guns")).toContain("9 against 12");
  await play("hit", { at: "guard", damage: 7 });
  expect(await checkOf("guard", "ht")).toContain("9 against 10");
});

test("the shock that is announced is that of all the wounds that count next turn", async () => {
  const hit = async (damage) => wordsOf(await play("hit", { at: "guard", damage, ignoreDr: true }));
  await hit(1);
  expect(await hit(2)).toContain("−3 from shock");
  await play("next-turn", { at: "guard" });
  expect(await hit(1)).toContain("−1 from shock");
  expect(await hit(1)).toContain("−2 from shock");
  expect(await checkOf("guard", "guns")).toContain("9 against 9");
});

test.each([
  ["sorcery", 12],
  ["conjuring", 13],
  ["magical theory", 12],
  ["iq", 14],
])("with one spell sustained, a plain roll of %s is against %i", async (trait, target) => {
  await play("spell", { as: "mage", spell: "armor" }, { cast: 10, drain: 3 });
  expect(await checkOf("mage", trait)).toContain(`9 against ${target}`);
});

test("an ordinary Will roll fails on 14", async () => {
  expect(await checkOf("mage", "will", 14)).toContain("Cinder fails");
});

test("stun costs turns until a HT roll is made, and is −4 to defend", async () => {
  const check = { as: "shaman", trait: "ht" };
  expect(wordsOf(await play("hit", { at: "shaman", damage: 7 }))).toContain("berserk");
  expect(rollsIn(await play("check", check, { stun: 13 }))).toEqual(["stun"]);
  const odds = await campaign.odds({ as: "mage", at: "guard", spell: "manabolt", defenders: ["shaman"] });
  expect(wordsOf(odds)).toContain("− 4 stunned");
  await play("next-turn", { at: "shaman" }, { stun: 13 });
  await refused("stun", play("check", check));
  await play("next-turn", { at: "shaman" }, { stun: 12 });
  expect(rollsIn(await play("check", check))).toEqual(["check"]);
});

describe("a hopeless roll outside turns", () => {
  test("spends the turn of one who is hurt, and keeps the rolls that opened it", async () => {
    const shoot = () => play("check", { as: "guard", trait: "guns" }, { consciousness: 9, stun: 9, check: 9 });
    await play("hit", { at: "guard", damage: 14 }, { knockdown: 9 });
    const spent = await shoot();
    expect(rollsIn(spent)).toEqual(["consciousness", "stun"]);
    expect(wordsOf(spent)).toMatch(/shakes off the stun.*spends the turn/s);
    expect(await effectIds()).toEqual([]);
    expect(wordsOf(await shoot())).toContain("9 against 12");
  });

  test.each([
    ["spell", { spell: "armor", force: 1, modifier: -7 }],
    ["conjure", { force: 8 }],
  ])("does so for a %s too, whose odds are still refused", async (action, input) => {
    const command = { action, as: "mage", ...input };
    await play("hit", { at: "mage", damage: 7 });
    await refused("hopeless", campaign.odds(command));
    expect(wordsOf(await play(action, command))).toContain("spends the turn");
    expect(rollsIn(await play(action, command, { cast: 18, drain: 3 }))).toEqual(["cast", "drain"]);
  });

  test("is refused to one who is unhurt", async () => {
    await refused("hopeless", play("check", { as: "guard", skill: 2 }));
  });
});

test("Karma can go on the rolls to stay up, to shake off stun and to heal", async () => {
  const lucky = (action, input, id) =>
    play(action, input, { [id]: 16, [`${id}-2`]: 15, [`${id}-3`]: 9 }, { reroll: "karma" });
  expect(wordsOf(await lucky("hit", { at: "mage", damage: 8 }, "knockdown"))).toContain("Cinder is stunned.");
  expect(wordsOf(await lucky("next-turn", { at: "mage" }, "stun"))).toContain("shakes off");
  expect((await status("mage")).karmaUsed).toBe(2);
  await lucky("pass-time", { span: "1 day", rest: true }, "healing");
  expect(await status("mage")).toMatchObject({ injury: 5, karmaUsed: 1 });
});

test("someone revived from death by Essence Loss has no more of it than can be survived", async () => {
  await edit("troll", "essenceLoss=8");
  await play("revive", { at: "troll" });
  expect(await character("troll")).toMatchObject({ condition: "active", sheet: { essenceLoss: 6 } });
});

test("without hit points, each turn takes a HT roll with Strong Will", async () => {
  await edit("shaman", "injury=12");
  await play("next-turn", { at: "shaman" }, { consciousness: 13 });
  expect(await condition("shaman")).toBe("active");
  await play("next-turn", { at: "shaman" }, { consciousness: 14 });
  expect(await condition("shaman")).toBe("out");
});

test("Karma goes on a missed death roll by default", async () => {
  await play("hit", { at: "mage", damage: 24 }, { death: 15, "death-2": 16, "death-3": 9 });
  expect(await character("mage")).toMatchObject({ condition: "active", status: { karmaUsed: 1 } });
});

test.each([
  [[], 0],
  [["fatigue-overflow"], 6],
])("drain past the last fatigue, with the switches %j, is %i injury", async (switches, injury) => {
  const { play, edit, character } = await sampleTable(gurps, switches);
  await edit("mage", "fatigueLost=8");
  await play("spell", { as: "mage", at: "guard", spell: "manabolt" }, { cast: 18, drain: 17 });
  expect(await character("mage")).toMatchObject({ condition: "out", status: { fatigueLost: 11, injury } });
});

describe("recovery", () => {
  test("someone who has collapsed wakes after 10 minutes, however they are split", async () => {
    await edit("guard", "fatigueLost=30");
    await play("pass-time", { span: "6min" });
    expect(await condition("guard")).toBe("out");
    await play("pass-time", { span: "4min" });
    expect(await character("guard")).toMatchObject({ condition: "active", status: { fatigueLost: 10 } });
    await play("pass-time", { span: "1h" });
    expect((await status("guard")).fatigueLost).toBe(10);
  });

  test("each day of rest is a HT roll, and a long rest goes by the average", async () => {
    await edit("guard", "injury=19");
    await play("pass-time", { span: "3 days", rest: true }, { healing: 10, "healing-2": 11, "healing-3": 5 });
    expect((await status("guard")).injury).toBe(17);
    await play("pass-time", { span: "20 days", rest: true });
    expect((await status("guard")).injury).toBe(7);
  });
});

describe("the astral", () => {
  test("projection lasts 6 hours less Essence Loss, and a minute in the body returns an hour", async () => {
    await edit("mage", "essenceLoss=2");
    expect(wordsOf(await play("project", { as: "mage" }))).toContain("channel");
    await play("pass-time", { span: "3h" });
    await play("return", { as: "mage" });
    await play("pass-time", { span: "1min" });
    await play("project", { as: "mage" });
    await play("pass-time", { span: "2h" });
    expect(await condition("mage")).toBe("active");
    await play("pass-time", { span: "1min" });
    expect(await condition("mage")).toBe("dead");
  });

  test("a projecting mage reaches only spirits and those who perceive, who are reminded of it", async () => {
    const bolt = (at) => play("spell", { as: "mage", at, spell: "manabolt" }, { cast: 18, drain: 3 });
    await play("conjure", { as: "shaman" }, { cast: 6, drain: 6 });
    await play("project", { as: "mage" });
    for (const at of ["guard", "rival"]) await refused("astral-reach", bolt(at));
    await play("perceive", { as: "rival" });
    expect(wordsOf(await bolt("rival"))).toContain("Company Mage is perceiving, and so is open to attack");
    expect(rollsIn(await bolt("city-spirit"))).toEqual(["cast", "drain"]);
  });

  test("it takes the advantage, and allows mana spells alone", async () => {
    await refused("astral-cost", play("project", { as: "rival" }));
    await play("project", { as: "mage" });
    await refused("astral-spells", play("spell", { as: "mage", spell: "armor" }));
  });
});
