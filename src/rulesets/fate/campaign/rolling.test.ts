import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { fate } from "../index.js";

let campaign, play, edit, character, effectIds;
beforeEach(async () => {
  ({ campaign, play, edit, character, effectIds } = await sampleTable(fate));
});

const status = async (id) => (await character(id)).status;
const level = { roll: 0, opposition: 0 };
const invokesOn = async (id) => (await campaign.state()).effects[id]?.data.invokes;

describe("invokes", () => {
  test("a fate point invokes each aspect once on a roll", async () => {
    await edit("rival", "fatePoints=5");
    const cast = (choices) => play("spell", { as: "rival", difficulty: 9 }, { roll: 0 }, choices);
    const invoke = ["paid-plus-2", "paid-plus-2", "paid-plus-2"];
    await play("aspect", { name: "Rain", invokes: 1, for: "gm" });
    await expect(cast({ invoke, invoked: ["By the Book", "By the Book"] })).rejects.toThrow(/By the Book/);
    await expect(cast({ invoke: [...invoke, "paid-plus-2"] })).rejects.toThrow(/No aspect is left/);
    expect((await cast({ invoke: [...invoke, "free-plus-2"] })).result.total).toBe(11);
    expect((await status("rival")).fatePoints).toBe(2);
  });

  test("an ally stacks free invokes and a boost, which is then gone", async () => {
    await play("spell", { as: "mage", favorite: "fog" }, { roll: 1 });
    await play("spell", { as: "mage", difficulty: 1 }, { roll: 0 });
    const climb = { as: "adept", skill: "athletics", difficulty: 8 };
    const { result } = await play("check", climb, { roll: 0 }, { invoke: Array(3).fill("free-plus-2") });
    expect(result.total).toBe(9);
    expect(await effectIds()).toEqual(["wreathed-in-fog"]);
    expect(await invokesOn("wreathed-in-fog")).toEqual({ players: 0, gm: 0 });
  });

  test("the defender answers an invoke, and the attacker answers back", async () => {
    const choices = { invoke: ["done", "paid-plus-2"], "opponent-invoke": ["paid-plus-2"] };
    const { result } = await play("strike", { as: "adept", at: "rival" }, level, choices);
    expect(result).toMatchObject({ total: 6, difficulty: 3 });
    const { adept, rival } = (await campaign.state()).characters;
    expect([adept.status.fatePoints, rival.status.fatePoints]).toEqual([2, 0]);
  });

  test("a miss on an existing aspect gives the other side its invoke", async () => {
    await play("aspect", { name: "Rain" });
    await play("check", { as: "adept", skill: "stealth", aspect: "rain", difficulty: 3 }, { roll: 0 });
    expect(await invokesOn("rain")).toEqual({ players: 0, gm: 1 });
  });

  test("invokes for and against someone count on their next roll alone", async () => {
    await play("aspect", { name: "Rain", invokes: 1, for: "gm" });
    await play("invoke", { gm: true, at: "mage", aspect: "rain" });
    await play("invoke", { as: "shaman", at: "mage", aspect: "Knows Every Back Door" });
    const cast = async () => (await play("spell", { as: "mage", difficulty: 2 }, { roll: 0 })).result;
    expect([await cast(), await cast()]).toMatchObject([
      { total: 6, difficulty: 4 },
      { total: 4, difficulty: 2 },
    ]);
  });
});

describe("modifiers", () => {
  test("a stunt with a condition counts only when named", async () => {
    const cast = async (stunts) =>
      (await play("spell", { as: "mage", difficulty: 4, stunts }, { roll: 0 })).result.total;
    expect([await cast([]), await cast(["ward breaker"])]).toEqual([4, 6]);
  });

  test("a penalty to rolls spares a defense, which a stunt helps", async () => {
    await play("add-effect", { name: "Smoke", at: ["adept", "guard"], modifiers: ["roll:-1"] });
    const { result } = await play("strike", { as: "guard", at: "adept" }, level);
    expect(result).toMatchObject({ total: 1, difficulty: 4, boosts: 0 });
    expect(await invokesOn("boost-for-tempo")).toEqual({ players: 1, gm: 0 });
  });

  test("a quick target's missing number is asked for", async () => {
    await play("add-character", { name: "Clerk" });
    await expect(play("spell", { as: "mage", at: "clerk" })).rejects.toThrow("has neither Athletics nor a defense");
    await expect(play("strike", { as: "clerk", at: "mage" })).rejects.toThrow("has no Shoot");
  });
});

describe("costs", () => {
  const cast = (difficulty, choices, more = {}) =>
    play("spell", { as: "mage", difficulty, ...more }, { roll: 0 }, choices);

  test("a consequence is mild, then moderate, and then another cost", async () => {
    await cast(5, { cost: "consequence" });
    await cast(5, { cost: "consequence" }, { costAspect: "Migraine" });
    await cast(5, { cost: ["consequence", "npc-aspect"], reinforce: "guard" });
    const { effects, characters } = await campaign.state();
    expect(effects).toMatchObject({
      "mild-backlash": { data: { slot: "mild" } },
      migraine: { data: { slot: "moderate" } },
      "upper-hand": { on: ["guard"], data: { invokes: { gm: 1 } } },
    });
    expect(characters.mage.status.physical).toEqual([1, 2, 3]);
  });

  test("a raised skill lasts for the scene, and leaves the sheet alone", async () => {
    const shoot = async () => (await play("strike", { as: "guard", at: "adept" }, level)).result.total;
    await cast(5, { cost: "raise-npc-skill", reinforce: "guard:shoot" });
    expect(await shoot()).toBe(3);
    await play("next-scene");
    expect(await shoot()).toBe(2);
  });

  test("one that was left open is applied later, if there is room", async () => {
    const name = (cost, more, choices) => play("name-cost", { at: "mage", cost, ...more }, {}, choices);
    await cast(5, {});
    await name("consequence", { name: "Migraine", track: "mental" });
    await name("consequence");
    await expect(name("consequence")).rejects.toThrow(/no room/);
    await name("raise-npc-skill", {}, { reinforce: "guard:shoot" });
    expect((await campaign.state()).effects).toMatchObject({
      migraine: { on: ["mage"], data: { slot: "mild", track: "mental" } },
      "moderate-backlash": { data: { slot: "moderate" } },
      "raised-shoot": { on: ["guard"] },
    });
  });

  test("an NPC clears a box", async () => {
    await edit("guard", "physical=1,3");
    await cast(5, { cost: "clear-npc-box" });
    expect((await status("guard")).physical).toEqual([1]);
  });

  test("minor costs check a box, place an aspect or give a boost", async () => {
    for (const cost of ["stress-box", "aspect", "npc-boost"]) await cast(4, { cost });
    expect((await status("mage")).mental).toEqual([1]);
    expect(await effectIds()).toEqual(["an-opening", "complication"]);
  });
});

test.each([
  ["mage", "aspects=Dropout", /includes Awakened/],
  ["mage", "stunts.totem.bonus=2", /Only a shaman/],
  ["adept", "skills.sorcery=1", /Only a mage or a shaman/],
  ["guard", "kind=spirit", /needs a Force/],
])("%s cannot be edited to %s", async (at, change, message) => {
  await expect(play("edit-character", { at, edits: [change] })).rejects.toThrow(message);
});

test("an attack spell asks for its target, even against a set difficulty", async () => {
  const cast = play("spell", { as: "mage", favorite: "Firebolt", difficulty: 2 });
  await expect(cast).rejects.toMatchObject({ code: "missing-value", field: "at" });
});

test("surplus fate points outlast a session, but not a scenario", async () => {
  const points = async () => (await status("mage")).fatePoints;
  await edit("mage", "fatePoints=5");
  await play("next-session");
  expect(await points()).toBe(5);
  await play("milestone");
  expect(await points()).toBe(3);
});

test("every favorite of the sample can be played", async () => {
  await play("hit", { at: "guard", stress: 4 });
  for (const { id, favorites } of Object.values((await campaign.state()).characters)) {
    for (const favorite of Object.keys(favorites)) {
      await expect(campaign.preview({ as: id, at: "guard", favorite })).resolves.toHaveProperty("result");
    }
  }
});

test("a whole run", async () => {
  await play("summon", { as: "mage", favorite: "elemental" }, { roll: 1 });
  await play("pass-time", { span: "3h" });
  await play("project", { as: "mage" });
  await play("assense", { as: "mage", at: "rival", aspect: "Frayed Aura" }, { roll: 1, opposition: 0 });
  await play("project", { as: "mage", end: true });
  await play("spell", { as: "mage", favorite: "fog" }, { roll: 0 });
  expect(await effectIds()).toEqual(["frayed-aura", "wreathed-in-fog"]);

  // 4 Sorcery and the fog's 2 beat the guard's 2 by 4, which only he can absorb.
  await play("next-turn", { at: "mage" });
  await play("spell", { as: "mage", at: ["bruiser", "guard"] }, level, { invoke: "free-plus-2" });
  expect((await character("bruiser")).condition).toBe("out");
  expect(await character("guard")).toMatchObject({ condition: "active", status: { physical: [2] } });
  await play("order", { at: "fire-elemental", materialize: true });
  await play("strike", { as: "fire-elemental", at: "guard" }, { roll: 3, opposition: 0 });
  expect((await character("guard")).condition).toBe("out");

  // The counterspell stops the hit, and its margin of 1 drains the rival.
  await play("spell", { as: "rival", at: "adept", counter: "mage" }, level);
  expect([(await status("adept")).physical, (await status("rival")).physical]).toEqual([[], [1]]);

  await play("spell", { as: "mage", difficulty: 8 }, { roll: -1 });
  expect((await status("mage")).physical).toEqual([3]);
  const standing = await campaign.state();
  await play("spell", { as: "mage", difficulty: 13 }, { roll: -4 });
  expect((await character("mage")).condition).toBe("out");
  expect((await status("fire-elemental")).controller).toBeUndefined();
  await campaign.undo();
  expect(await campaign.state()).toEqual(standing);
  await campaign.redo();

  await play("dismiss", { at: "fire-elemental" });
  await play("recover", { as: "shaman", at: "mage", favorite: "mend" }, { roll: 0 });
  await play("pass-time", { span: "8h", rest: true, at: "mage" });
  expect(await character("mage")).toMatchObject({ condition: "active", status: { physical: [] } });
  expect(await effectIds()).toEqual(["mild-wound"]);

  await play("edit-character", { at: "mage", edits: ["skills.sorcery+=1"] });
  const { odds } = await campaign.odds({ as: "mage", difficulty: 5 });
  expect(odds.drain.track).toBe("mental");
});
