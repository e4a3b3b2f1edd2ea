import { describe, expect } from "vitest";
import { wordsOf } from "../../../../../test/support/campaigns.js";
import { open, test } from "../../../../../test/support/genesys-table.js";

describe("Heal", () => {
  test("needs its effects for the incapacitated and for injuries", async ({ cast, play, character, effectIds }) => {
    await play("hit", { at: "mage", wounds: 13 }, { critical: 88 });
    await expect(cast("shaman", "heal", { at: "mage" })).rejects.toThrow(/Revive Incapacitated/);
    await cast("shaman", "heal", { at: "mage", effects: ["revive-incapacitated", "heal-critical"] }, "ss");
    expect(await character("mage")).toMatchObject({ condition: "active", status: { wounds: 11 } });
    expect(await effectIds()).toEqual([]);
  });

  test("Restoration takes neither a boon nor a fog for a status", async ({ cast, effectIds }) => {
    await cast("adept", "augment", { effects: ["attribute-boost"] }, "sss");
    await cast("wage-mage", "deception", { at: "adept", effects: ["range", "burn"] });
    expect(wordsOf(await cast("shaman", "heal", { at: "adept", effects: ["restoration"] }))).toMatch(/no status/);
    expect(await effectIds()).toEqual(["attribute-boost", "deception", "qi-augment"]);
  });

  test("Resurrection works once, and only in the same encounter", async ({ cast, play, character }) => {
    const raise = (at, check) => cast("shaman", "heal", { at, effects: ["resurrection"] }, check);
    for (const at of ["mage", "adept", "guard"]) await play("knockout", { at, dead: true });
    await raise("mage", "s");
    expect(await character("mage")).toMatchObject({ condition: "active", status: { wounds: 12 } });
    await raise("adept", "f");
    await expect(raise("adept", "s")).rejects.toThrow(/nobody can try again/);
    await play("next-scene");
    await expect(raise("guard", "s")).rejects.toThrow(/this encounter/);
  });
});

describe("other spells", () => {
  test("a fog hides, hinders and burns those inside", async ({ cast, play, status }) => {
    await cast("mage", "deception", { at: "guard", effects: ["burn"] });
    const shot = async (as, at) => (await play("attack", { as, at }, { check: "-" })).result.pool.setback;
    expect([await shot("mystic", "guard"), await shot("guard", "mystic")]).toEqual([2, 2]);
    await play("expose", { at: "mystic", effect: "deception" });
    expect(await shot("mystic", "guard")).toBe(2);
    await play("expose", { at: ["guard", "mystic"], effect: "deception", leave: true });
    expect(await shot("guard", "mystic")).toBe(0);
    expect([(await status("guard")).wounds, (await status("mystic")).strain]).toEqual([2, 2]);
  });

  test("a fog without Range takes in its caster, and hinders a blow from outside", async ({ cast, play, pool }) => {
    await cast("mage", "deception", { at: "guard" });
    await cast("shaman", "deception", { at: "gangers", effects: ["range"] });
    expect([(await pool("mage", "perception")).setback, (await pool("shaman", "perception")).setback]).toEqual([2, 0]);
    expect((await play("attack", { as: "adept", at: "guard" }, { check: "-" })).result.pool.setback).toBe(2);
  });

  test("a fog outlasts a Dispel on its last occupant", async ({ cast, campaign }) => {
    await cast("mage", "deception", { at: "guard", effects: ["range"] });
    await cast("wage-mage", "dispel", { at: "guard" });
    expect((await campaign.state()).effects.deception.on).toEqual([]);
  });

  test("Terror lasts until its illusion is seen through or gone", async ({ cast, play, effectIds }) => {
    await cast("mage", "mask", { effects: ["terror"] });
    for (const at of ["guard", "gangers"]) await play("expose", { at, effect: "mask" }, { resist: "f" });
    expect(await effectIds()).toHaveLength(3);
    await play("see-through", { as: "guard", effect: "mask" }, { check: "s" });
    expect(await effectIds()).toHaveLength(2);
    await play("end-effect", { effect: "mask" });
    expect(await effectIds()).toEqual([]);
  });

  test("Compulsion takes only the first of several targets", async ({ cast, play, pool }) => {
    await cast("shaman", "telepathy", { at: ["guard", "wage-mage"], effects: ["compulsion", "additional-target"] });
    expect(wordsOf(await play("maneuver", { as: "wage-mage" }))).not.toMatch(/lies/);
    expect(wordsOf(await play("next-scene"))).not.toMatch(/Wage Mage knows/);
    const upgrades = async (at) => (await pool("shaman", "charm", { at })).challenge;
    expect([await upgrades("guard"), await upgrades("wage-mage")]).toEqual([1, 0]);
  });

  test("an illusory fog burns nobody, and is as hard to see through as its successes", async () => {
    const { cast, play, status } = await open();
    await cast("mage", "deception", { at: "guard", effects: ["burn", "illusion"] }, "sss");
    await play("maneuver", { as: "guard" });
    expect((await status("guard")).wounds).toBe(0);
    expect((await play("see-through", { as: "guard", effect: "deception" })).result.difficulty).toBe(3);
  });

  test("Terror is faced once, and an illusion can be seen through", async ({ cast, play, status }) => {
    await cast("mage", "mask", { effects: ["terror", "realism"] });
    for (const _ of [1, 2]) await play("expose", { at: "guard", effect: "mask" }, { resist: "hh" });
    expect((await status("guard")).wounds).toBe(4);
    expect((await play("see-through", { as: "guard", effect: "mask" })).result.difficulty).toBe(3);
  });

  test("Shape-Shift outlasts the scene, but not a Critical Injury", async ({ cast, play, pool, effectIds }) => {
    await cast("shaman", "shape-shift");
    await play("next-scene");
    expect([(await pool("shaman", "athletics")).proficiency, (await pool("shaman", "charm")).challenge]).toEqual([
      1, 1,
    ]);
    await play("critical", { at: "shaman" }, { critical: 12 });
    expect(await effectIds()).toEqual(["sudden-jolt"]);
  });

  test("Stasis stretches only as far as Knowledge", async ({ cast, play, effectIds }) => {
    await cast("mage", "telekinesis", { at: "guard", effects: ["stasis"] });
    for (const _ of [1, 2]) await cast("mage", "utility");
    await expect(play("maneuver", { as: "guard" })).rejects.toThrow(/immobilizes/);
    await cast("mage", "utility");
    expect(await effectIds()).toEqual([]);
  });

  test("Compulsion spares a nemesis, and leaves a grudge against the caster alone", async ({ cast, play, pool }) => {
    await expect(cast("shaman", "telepathy", { at: "wage-mage", effects: ["compulsion"] })).rejects.toThrow(/nemesis/);
    await cast("shaman", "telepathy", { at: "guard", effects: ["compulsion"] });
    await play("next-scene");
    const upgrades = async (as) => (await pool(as, "charm", { at: "guard" })).challenge;
    expect([await upgrades("shaman"), await upgrades("mage")]).toEqual([1, 0]);
  });

  test("a charm holds until the caster's side attacks, and terror outlasts its spell", async () => {
    const { cast, play, effectIds } = await open();
    await cast("mage", "beguilement", { at: "guard", effects: ["minor-charm", "terrify"] });
    await expect(play("attack", { as: "guard", at: "adept" })).rejects.toThrow(/charmed/);
    await play("attack", { as: "adept", at: "guard" }, { check: "-" });
    await play("attack", { as: "guard", at: "adept" }, { check: "-" });
    expect(wordsOf(await play("end-effect", { effect: "beguilement" }))).toMatch(/not been themself/);
    expect(await effectIds()).toContain("still-fleeing");
  });

  test("Dominate is broken by opposed Discipline", async ({ cast, play, effectIds }) => {
    await cast("wage-mage", "beguilement", { at: "mage", effects: ["dominate"] });
    const { result } = await play("shake-off", { as: "mage", effect: "beguilement" }, { check: "s" });
    expect([result.pool.challenge, result.pool.difficulty, await effectIds()]).toEqual([2, 1, []]);
  });

  test("Predict locks its events for the session, even on a failure", async ({ cast, play }) => {
    await cast("shaman", "predict", { about: "the ambush" }, "f");
    await expect(cast("shaman", "predict", { about: "The Ambush" })).rejects.toThrow(/this session/);
    await cast("shaman", "predict", { about: "the buyer" });
    await play("next-session");
    expect((await cast("shaman", "predict", { about: "the ambush" })).result.success).toBe(true);
  });

  test("Cheat Death and a Flash of Precognition each work once", async ({ cast, play, character }) => {
    await cast("mage", "predict", { effects: ["cheat-death"] });
    await cast("mage", "predict", { effects: ["flash-of-precognition"], about: "the fight" });
    const passes = async () => (await play("check", { as: "mage", skill: "cool" }, { check: "-" })).result.success;
    expect([await passes(), await passes()]).toEqual([true, false]);
    await play("hit", { at: "mage", wounds: 20 });
    expect(await character("mage")).toMatchObject({ condition: "active", status: { wounds: 12 } });
    await play("hit", { at: "mage", wounds: 1 }, { critical: 12 });
    expect((await character("mage")).condition).toBe("out");
  });

  test("a dispelled summons vanishes, and its fellow stays", async ({ cast, campaign }) => {
    await expect(cast("shaman", "conjure", { at: "guard" })).rejects.toThrow(/Medium Summon/);
    await cast("shaman", "conjure", { at: "gangers", creature: "Rat", effects: ["additional-summon"] });
    await cast("wage-mage", "dispel", { at: "rat" });
    const { characters } = await campaign.state();
    expect([characters.rat, characters["rat-2"].sheet]).toMatchObject([
      undefined,
      { kind: "summon", members: 1, soak: 3 },
    ]);
  });
});
