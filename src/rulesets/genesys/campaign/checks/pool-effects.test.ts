import { describe, expect } from "vitest";
import { wordsOf } from "../../../../../test/support/campaigns.js";
import { open, test } from "../../../../../test/support/genesys-table.js";

describe("powers in an opposed check", () => {
  test("Indomitable Will meets Coercion, whoever rolls", async ({ cast, pool }) => {
    await cast("adept", "augment", { effects: ["indomitable-will"] });
    const pressed = (skill) => pool("guard", skill, { at: "adept", against: "discipline" });
    expect(await pressed("coercion")).toMatchObject({ challenge: 1, difficulty: 2 });
    expect(await pressed("deception")).toMatchObject({ challenge: 0, difficulty: 3 });
    const resolve = await pool("adept", "discipline", { at: "guard", against: "coercion" });
    expect(resolve).toMatchObject({ proficiency: 1, ability: 3 });
  });

  test("Traceless Walk and Light Touch help an adept who rolls against Perception", async ({ cast, pool }) => {
    await cast("adept", "augment", { effects: ["traceless-walk", "light-touch"] });
    const sneak = (more) => pool("adept", "stealth", { at: "guard", against: "perception", ...more });
    expect(await sneak()).toMatchObject({ proficiency: 2, boost: 0 });
    expect((await sneak({ purposes: ["to-notice-palming"] })).boost).toBe(2);
    expect((await sneak({ against: "discipline" })).proficiency).toBe(0);
  });
});

describe("reminders", () => {
  test.each([
    ["mage", "beguilement", "major-charm", "charm", /dear friend/],
    ["shaman", "telepathy", "convince", "deception", /easily taken in/],
    ["shaman", "telepathy", "compulsion", "deception", /for true/],
    ["shaman", "augment", "camouflage", "melee", /conceals Guard/],
    ["mage", "deception", "additional-sense", "perception", /1 sense besides sight/],
  ])("the %s's %s with %s comes up on %s", async (as, spell, effect, skill, words) => {
    const { cast, play } = await open();
    const check = async (used) =>
      wordsOf(await play("check", { as: "adept", skill: used, at: "guard" }, { check: "-" }));
    await cast(as, spell, { at: "guard", effects: [effect] });
    expect(await check(skill)).toMatch(words);
    expect(await check("athletics")).not.toMatch(words);
  });

  test("Sanctuary and a holy fog come up on an attack", async () => {
    const { cast, play, edit } = await open(["divine"]);
    await edit("shaman", "skills.divine=2");
    await cast("shaman", "barrier", { skill: "divine", effects: ["sanctuary"] });
    await cast("shaman", "deception", { skill: "divine", effects: ["holy"] });
    expect(wordsOf(await play("attack", { as: "gangers", at: "shaman" }, { check: "-" }))).toMatch(
      /out of reach.*2 damage per success/s,
    );
  });

  test("a summons follows its caster, and is the GM's to run", async ({ cast, play }) => {
    await cast("mage", "conjure", { creature: "Rat" });
    expect(wordsOf(await play("next-turn", { at: "mage" }))).toMatch(/after Cinder comes the turn of Rat/);
    expect(wordsOf(await play("next-turn", { at: "rat" }))).toMatch(/GM runs Rat/);
  });
});
