import { describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../../test/support/campaigns.js";
import { genesys } from "../../index.js";

async function open(switches = []) {
  const table = await sampleTable(genesys, switches);
  return {
    ...table,
    cast: (as, spell, more = {}) => table.play("spell", { as, spell, ...more }, { check: "s" }),
    check: (as, skill, more = {}) => table.play("check", { as, skill, ...more }, { check: "-" }),
    attack: (as, at) => table.play("attack", { as, at }, { check: "-" }),
  };
}

describe("powers in an opposed check", () => {
  test("Indomitable Will meets Coercion, whoever rolls", async () => {
    const { cast, check } = await open();
    await cast("adept", "augment", { effects: ["indomitable-will"] });
    const pressed = async (skill) => (await check("guard", skill, { at: "adept", against: "discipline" })).result.pool;
    expect(await pressed("coercion")).toMatchObject({ challenge: 1, difficulty: 2 });
    expect(await pressed("deception")).toMatchObject({ challenge: 0, difficulty: 3 });
    const { result } = await check("adept", "discipline", { at: "guard", against: "coercion" });
    expect(result.pool).toMatchObject({ proficiency: 1, ability: 3 });
  });

  test("Traceless Walk and Light Touch help an adept who rolls against Perception", async () => {
    const { cast, check } = await open();
    await cast("adept", "augment", { effects: ["traceless-walk", "light-touch"] });
    const sneak = async (more) =>
      (await check("adept", "stealth", { at: "guard", against: "perception", ...more })).result.pool;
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
    const { cast, check } = await open();
    await cast(as, spell, { at: "guard", effects: [effect] });
    expect(wordsOf(await check("adept", skill, { at: "guard" }))).toMatch(words);
    expect(wordsOf(await check("adept", "athletics", { at: "guard" }))).not.toMatch(words);
  });

  test("Sanctuary and a holy fog come up on an attack", async () => {
    const { cast, attack, edit } = await open(["divine"]);
    await edit("shaman", "skills.divine=2");
    await cast("shaman", "barrier", { skill: "divine", effects: ["sanctuary"] });
    await cast("shaman", "deception", { skill: "divine", effects: ["holy"] });
    expect(wordsOf(await attack("gangers", "shaman"))).toMatch(/out of reach.*2 damage per success/s);
  });

  test("a summons follows its caster, and is the GM's to run", async () => {
    const { cast, play } = await open();
    await cast("mage", "conjure", { creature: "Rat" });
    expect(wordsOf(await play("next-turn", { at: "mage" }))).toMatch(/after Cinder comes the turn of Rat/);
    expect(wordsOf(await play("next-turn", { at: "rat" }))).toMatch(/GM runs Rat/);
  });
});
