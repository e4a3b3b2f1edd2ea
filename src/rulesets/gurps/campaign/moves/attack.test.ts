import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../../test/support/campaigns.js";
import { expectOddsAsPlayed } from "../../../../../test/support/command-odds.js";
import { gurps } from "../../index.js";
import { swingAt, thrustAt } from "../../mechanics/weapons.js";

let campaign, character, edit, play;
beforeEach(async () => {
  ({ campaign, character, edit, play } = await sampleTable(gurps));
  for (const name of ["Ana", "Bo"]) await play("add-character", { name, kind: "mundane" });
  await edit(
    "ana",
    "ht=10",
    "skills.broadsword=13",
    "weapons.sword.skill=Broadsword",
    "weapons.sword.damage=1d+2",
    "weapons.sword.type=cutting",
  );
  await edit("bo", "st=10", "dx=10", "ht=12", "pd=2", "dr=2");
});
const swing = (input = {}, dice = {}) =>
  play("attack", { as: "ana", at: "bo", ...input }, { attack: 11, defense: 16, damage: 1, knockdown: 9, ...dice });
const rollsIn = ({ working }) => working.filter(({ kind }) => kind === "roll").map(({ id }) => id);
const arm = (skill, level) =>
  edit("bo", `skills.${skill}=${level}`, `weapons.arm.skill=${skill}`, "weapons.arm.damage=1d");

test("a cut goes through Dodge, PD and DR, and stuns", async () => {
  const receipt = await swing({}, { attack: "3,4,4", defense: "2,3,4", damage: 5, knockdown: "3,3,4" });
  expect(receipt.result).toMatchObject({ target: 13, success: true, defense: "dodge", damage: 7, stuns: true });
  expect(wordsOf(receipt)).toMatch(/9 against 7[\s\S]*5 of 12 hit points[\s\S]*is stunned\./);
  expect(await character("bo")).toMatchObject({ status: { injury: 7 } });
  expect(wordsOf(await swing())).toContain("16 against 3");
});

test.each([
  [{ attack: 14 }, 0, ["attack"]],
  [{ defense: 7 }, 0, ["attack", "defense"]],
  [{ attack: 4 }, 1, ["attack", "damage"]],
  [{ attack: 3 }, 9, ["attack", "knockdown"]],
])("%j does %i injury and rolls %j", async (dice, injury, rolls) => {
  expect(rollsIn(await swing({}, dice))).toEqual(rolls);
  expect((await character("bo")).status.injury).toBe(injury);
});

test("the odds are exact, and are those of play", async () => {
  const command = { action: "attack", as: "ana", at: ["bo"] };
  const { success } = await expectOddsAsPlayed(campaign, command);
  expect(success).toBeCloseTo(4 / 216 + (177 / 216) * (181 / 216), 12);
});

test.each([
  [["injury=9"], 4],
  [["encumbrance=2"], 5],
  [["combatReflexes=true"], 8],
])("with %j Dodge is rolled at %i", async (changes, target) => {
  await edit("bo", ...changes);
  expect(wordsOf(await swing())).toContain(`16 against ${target}`);
});

test.each([
  ["broadsword", "parry", 9],
  ["knife", "parry", 8],
  ["staff", "parry", 12],
  ["shield", "block", 9],
])("%s 15 gives a %s at %i, once a turn and not against bullets", async (skill, defense, target) => {
  await arm(skill, 15);
  await expect(swing({ as: "guard", defense })).rejects.toThrow(`Bo cannot ${defense}`);
  expect(wordsOf(await swing({ defense }))).toContain(`16 against ${target}`);
  await expect(swing({ as: "troll", defense })).rejects.toThrow(`Bo cannot ${defense}`);
  expect((await swing({ defense })).result.defense).toBe(defense);
});

test("the unaware roll PD alone, as does one who attacked all out until their next turn", async () => {
  expect(wordsOf(await swing({ defense: "none" }))).toContain("16 against 2");
  expect((await swing({ allOut: "skill" })).result.target).toBe(17);
  expect(rollsIn(await swing({ as: "troll", at: "ana" }))).toEqual(["attack", "damage"]);
  await swing();
  expect(rollsIn(await swing({ as: "troll", at: "ana" }))).toContain("defense");
});

test.each([
  [{ range: 4 }, 10],
  [{ range: 7 }, 5],
  [{ range: 7, aim: 1 }, 12],
  [{ range: 7, aim: 9 }, 15],
])("a shot with %j is at %i", async (input, target) => {
  expect((await swing({ as: "guard", ...input }, { damage: 2 })).result.target).toBe(target);
});

test("shock lowers the attack, and spells help the target", async () => {
  await edit("mage", "spells.increase-reflexes-2.skill=12", "spells.increase-reflexes-2.force=1");
  await play("spell", { as: "mage", at: "bo", spell: "armor" }, { cast: 12, drain: 3 });
  await play(
    "spell",
    { as: "mage", at: "bo", spell: "increase-reflexes-2", targetWill: 3 },
    { cast: 5, resist: 16, drain: 3 },
  );
  await play("hit", { at: "ana", damage: 2 });
  const receipt = await swing({}, { damage: 4 });
  expect(receipt.result).toMatchObject({ target: 11, damage: 3 });
  expect(wordsOf(receipt)).toContain("16 against 9");
});

test("bare hands do thrust−2", async () => {
  expect((await swing({ as: "bo", at: "ana" }, { attack: 10, damage: 6 })).result).toMatchObject({
    target: 10,
    damage: 2,
  });
  expect([8, 9, 10, 11, 12, 13, 14, 15, 16].map((st) => thrustAt(st).adds)).toEqual([-3, -2, -2, -1, -1, 0, 0, 1, 1]);
  expect(thrustAt(19)).toEqual({ dice: 2, adds: -1 });
});

test("what is wrong with a weapon is named", async () => {
  await expect(swing({ weapon: "axe" })).rejects.toThrow(/sword/);
  await expect(edit("ana", "weapons.sword.damage=lots")).rejects.toThrow(/"lots" is not damage/);
  await edit("ana", "weapons.sword.skill=axe");
  await expect(swing()).rejects.toThrow(/skills\.axe/);
});

test("an attack that names no weapon uses the first that was written, and then the next", async () => {
  const add = (name) => edit("ana", `weapons.${name}.skill=DX`, `weapons.${name}.damage=1d`);
  await add("mace");
  await add("axe");
  expect((await swing()).title).toContain("Attack with sword");
  await edit("ana", "weapons.sword=");
  expect((await swing()).title).toContain("Attack with mace");
});

test("a listed weapon follows ST, and is rolled by default without its skill", async () => {
  expect([8, 9, 10, 12, 13, 16].map(swingAt)).toEqual(
    [
      [1, -2],
      [1, -1],
      [1, 0],
      [1, 2],
      [2, -1],
      [2, 2],
    ].map(([dice, adds]) => ({ dice, adds })),
  );
  await edit("bo", "st=13", "dx=12");
  await play("equip", { at: "bo", item: "Katana" });
  const { result } = await swing({ as: "bo", at: "ana" }, { attack: 7, damage: 3 });
  expect(result).toMatchObject({ target: 7, damage: 6 });
});

test("Kevlar has PD 1 and DR 2 against impaling alone", async () => {
  await play("equip", { at: "bo", item: "Heavy Kevlar" });
  const cut = await swing({}, { damage: 2 });
  expect([cut.result.damage, wordsOf(cut)]).toEqual([0, expect.stringContaining("16 against 7")]);
  await edit("ana", "weapons.sword.type=impaling");
  const stab = await swing({}, { damage: 2 });
  expect([stab.result.damage, wordsOf(stab)]).toEqual([4, expect.stringContaining("16 against 6")]);
  await play("hit", { at: "bo", damage: 3, damageType: "impaling" });
  expect((await character("bo")).status.injury).toBe(6);
  const spell = { action: "spell", as: "mage", at: "bo", spell: "powerball", damageType: "impaling" };
  expect(wordsOf(await campaign.run(spell, { seed: 1 }))).toContain("10 Kevlar against impaling = 2");
  await play("equip", { at: "guard", item: "Heavy Kevlar" });
  await play("equip", { at: "guard", item: "Riot plates" });
  expect((await character("guard")).sheet).not.toHaveProperty("kevlar");
});

test("a dropped weapon neither attacks nor parries until it is readied", async () => {
  await swing({}, { attack: 18 });
  await expect(swing()).rejects.toThrow("Ana's sword is dropped");
  await expect(swing({ as: "troll", at: "ana", defense: "parry" })).rejects.toThrow("Ana cannot parry");
  await swing({ weapon: "punch" }, { attack: 18 });
  await play("ready", { as: "ana" });
  expect((await swing()).result.success).toBe(true);
  await expect(play("ready", { as: "ana" })).rejects.toThrow("no dropped or jammed weapon");
  await swing({ as: "guard" }, { attack: 18 });
  await expect(swing({ as: "guard" })).rejects.toThrow("Guard's pistol is jammed");
});

test("All-Out Defense follows a failed defense with another, until the next turn", async () => {
  await arm("broadsword", 14);
  await play("all-out-defense", { as: "bo" });
  const { success } = await expectOddsAsPlayed(campaign, { action: "attack", as: "ana", at: ["bo"] });
  expect(success).toBeCloseTo(4 / 216 + (177 / 216) * (181 / 216) * (135 / 216), 12);
  const parried = await swing({}, { fallback: 9 });
  expect([rollsIn(parried), parried.outcome]).toEqual([["attack", "defense", "fallback"], ["Bo parries."]]);
  expect(rollsIn(await swing({ as: "guard" }, { damage: 2 }))).not.toContain("fallback");
  await play("check", { as: "bo", trait: "ht" }, { check: 9 });
  expect(rollsIn(await swing())).not.toContain("fallback");
});

describe("two attacks", () => {
  const second = { "second-attack": 11, "second-defense": 16, "second-damage": 3 };

  test("each wound by themselves, and leave no defense", async () => {
    const receipt = await swing({ allOut: "twice" }, { damage: 3, ...second });
    expect(receipt.result).toMatchObject({ target: 13, damage: 8, stuns: false });
    expect((await character("bo")).status.injury).toBe(8);
    expect(rollsIn(await swing({ as: "troll", at: "ana" }))).toEqual(["attack", "damage"]);
  });

  test("use up a Parry, and stop at a dropped weapon", async () => {
    await arm("broadsword", 14);
    const { result } = await swing({ allOut: "twice", defense: "parry" }, second);
    expect(result.blows.map(({ tried }) => tried)).toEqual([["parry"], ["dodge"]]);
    expect(rollsIn(await swing({ allOut: "twice" }, { attack: 18 }))).toEqual(["attack"]);
  });

  test("have exact odds", async () => {
    const { success } = (await campaign.odds({ action: "attack", as: "ana", at: ["bo"], allOut: "twice" })).odds;
    const lands = 4 / 216 + (177 / 216) * (181 / 216);
    expect(success).toBeCloseTo(lands + (1 - lands - 4 / 216) * lands, 12);
  });
});
