import { describe, expect } from "vitest";
import { open, test } from "../../../../../test/support/genesys-table.js";

describe("Attack", () => {
  test("takes its numbers from the sheets and the scene", async ({ cast, play, status }) => {
    await play("edit-scene", { edits: ["background=-1"] });
    const { result } = await cast("mage", "attack", { at: "wage-mage" }, "ss");
    expect(result.pool).toMatchObject({ proficiency: 2, ability: 2, challenge: 1, difficulty: 0, setback: 1 });
    // Intellect 4, staff 4 and 2 successes, less soak 3.
    expect([(await status("wage-mage")).wounds, (await status("mage")).strain]).toEqual([7, 2]);
  });

  test("asks for a soak that the sheet lacks", async ({ cast, play }) => {
    await play("add-character", { name: "Drone" });
    await expect(cast("mage", "attack", { at: "drone" })).rejects.toThrow(/Fill in Soak on Drone's sheet/);
  });

  test("Blast hits each minion, and Burn bites as each of the victim's turns starts", async () => {
    const { cast, play, edit, status, effectIds } = await open();
    await edit("guard", "woundThreshold=30");
    await cast("mage", "attack", { at: ["guard", "gangers"], effects: ["blast", "fire"] }, "ssaaaa", {
      spend: ["blast", "burn"],
    });
    expect((await status("gangers")).wounds).toBe(4);
    await play("next-round", { rounds: 4 });
    expect((await status("guard")).wounds).toBe(6 + 4 + 4);
    expect(await effectIds()).toEqual([]);
  });

  test("poison is resisted with the victim's own dice", async ({ cast, status }) => {
    await cast("mage", "attack", { at: "wage-mage", effects: ["poisonous"] }, "s", {}, { resist: "f" });
    expect(await status("wage-mage")).toMatchObject({ wounds: 6 + 2, strain: 2 });
  });

  test("Barrier takes its share, and Reflection returns the whole hit", async ({ cast, status }) => {
    await cast("wage-mage", "barrier", { effects: ["reflection"] }, "sss");
    await cast("mage", "attack", { at: "wage-mage" }, "ssd");
    expect([(await status("wage-mage")).wounds, (await status("mage")).wounds]).toEqual([9 - 2 - 3, 9 - 3]);
  });

  test("an engaged target takes Close Combat", async () => {
    await expect((await open()).cast("mage", "attack", { at: "guard", engaged: true })).rejects.toThrow(/Close Combat/);
  });

  test("a mishap wears the focus down", async ({ cast }) => {
    await cast("mage", "attack", { at: "guard" }, "hh", { mishap: ["damage-implement"] });
    expect((await cast("mage", "attack", { at: "guard" })).result.pool.setback).toBe(1);
  });
});

describe("Augment and Curse", () => {
  test("an Augment on an ally ends with the caster's next turn, not the ally's", async () => {
    const { cast, play, pool, effectIds } = await open();
    await play("turn-order", { at: ["shaman", "adept"] });
    await play("next-turn");
    await cast("shaman", "augment", { at: "adept" });
    await play("next-turn");
    expect((await pool("adept", "athletics")).ability).toBe(3);
    await play("next-turn");
    expect(await effectIds()).toContain("augment");
    await play("next-turn", {}, {}, { concentrate: "drop" });
    expect(await effectIds()).toEqual([]);
  });

  test("targets past those paid for go without", async ({ cast, campaign }) => {
    await cast("shaman", "augment", { at: ["adept", "mage", "mystic"], effects: ["additional-target"] });
    expect((await campaign.state()).effects.augment.on).toEqual(["adept", "mage"]);
  });

  test("Misfortune turns a setback die to a failure", async ({ cast, play }) => {
    await cast("mage", "curse", { at: "guard", effects: ["misfortune"] });
    const check = { as: "guard", skill: "athletics", difficulty: 1, setback: 1 };
    expect((await play("check", check, { check: "s,-,h" })).result).toMatchObject({ successes: 0, advantage: 0 });
  });

  test("Doom turns any die but one that shows a triumph", async ({ cast, play }) => {
    await cast("wage-mage", "curse", { at: "adept", effects: ["doom"] });
    const climb = (choices) =>
      play("check", { as: "adept", skill: "athletics", difficulty: 1 }, { check: "t,ss,f" }, choices);
    expect((await climb({})).result).toMatchObject({ successes: 0, triumph: 1 });
    expect((await climb({ turned: "difficulty:f:hh" })).result).toMatchObject({ successes: 3, advantage: -2 });
    await expect(climb({ turned: "proficiency:t:blank" })).rejects.toThrow(/no option/);
  });

  test("Enervate adds a strain to each cause, and Paralyzed bars actions", async ({ cast, status }) => {
    await cast("wage-mage", "curse", { at: "mage", effects: ["enervate"] });
    await cast("mage", "utility");
    expect((await status("mage")).strain).toBe(3);
    await cast("wage-mage", "curse", { at: "mage", effects: ["paralyzed"] });
    await expect(cast("mage", "utility")).rejects.toThrow(/staggered/);
  });

  test("Divine Health holds up one who falls when it ends", async () => {
    const { cast, play, edit, character } = await open(["divine"]);
    await edit("shaman", "skills.divine=2");
    await cast("shaman", "augment", { at: "guard", skill: "divine", effects: ["divine-health"] });
    await play("hit", { at: "guard", wounds: 14 });
    expect((await character("guard")).condition).toBe("active");
    await play("end-effect", { effect: "augment" });
    expect((await character("guard")).condition).toBe("out");
  });

  test("Dispel frees one target and leaves the other", async ({ cast, campaign }) => {
    await cast("shaman", "augment", { at: ["adept", "mage"], effects: ["additional-target"] });
    await cast("wage-mage", "dispel", { at: "adept" });
    expect((await campaign.state()).effects.augment.on).toEqual(["mage"]);
  });
});

describe("adepts", () => {
  test("a bonus is never baked into a stat", async ({ cast, play, edit, pool }) => {
    await cast("adept", "augment", { effects: ["berserk"] });
    await edit("adept", "brawn=5");
    expect(await pool("adept", "resilience")).toMatchObject({ ability: 5 + 1 });
    await edit("adept", "brawn=3");
    await play("next-scene");
    expect(await pool("adept", "resilience")).toMatchObject({ ability: 3 });
  });

  test("a new Augment replaces the last only if it succeeds", async ({ cast, play, status }) => {
    await cast("adept", "augment", { effects: ["mystic-armor"] });
    await cast("adept", "augment", { effects: ["haste"] }, "f");
    await play("hit", { at: "adept", damage: 6 });
    await cast("adept", "augment", { effects: ["haste"] });
    await play("hit", { at: "adept", damage: 6 });
    expect((await status("adept")).wounds).toBe(1 + 2);
  });

  test("Attribute Boost lasts a turn per success, and then costs a strain", async () => {
    const { cast, play, status, effectIds } = await open();
    await cast("adept", "augment", { effects: ["attribute-boost"] }, "ss");
    await play("maneuver", { as: "adept" });
    expect(await effectIds()).toContain("attribute-boost");
    await play("maneuver", { as: "adept" });
    expect([await effectIds(), (await status("adept")).strain]).toEqual([["qi-augment"], 3]);
  });

  test("a mystic adept keeps to the chosen actions and to Discipline", async ({ cast }) => {
    await expect(cast("mystic", "barrier")).rejects.toThrow(/chosen actions/);
    await expect(cast("mystic", "augment", { effects: ["improved-reflexes"] })).rejects.toThrow(/Discipline 2/);
    await expect(cast("adept", "augment", { at: "mage" })).rejects.toThrow(/only Tempo/);
  });

  test("custom powers and spells are cast and tracked like the rest", async ({ cast, edit, pool, campaign }) => {
    await edit("adept", "powers.Cat Feet.gives.boost=2", "powers.Cat Feet.checks=stealth");
    expect((await cast("adept", "augment", { effects: ["cat feet"] })).result.difficulty).toBe(2);
    expect([(await pool("adept", "stealth")).boost, (await pool("adept", "cool")).boost]).toEqual([2, 0]);
    await edit("mage", "spells.Wither.difficulty=3", "spells.Wither.hostile=yes", "spells.Wither.gives.brawn=-1");
    expect((await campaign.odds({ as: "mage", at: "guard", spell: "wither" })).title).toMatch(/Wither/);
    await cast("mage", "wither", { at: "guard" });
    expect((await pool("guard", "athletics")).ability).toBe(1);
  });
});
