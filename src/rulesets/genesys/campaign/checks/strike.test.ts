import { describe, expect } from "vitest";
import { wordsOf } from "../../../../../test/support/campaigns.js";
import { open, test } from "../../../../../test/support/genesys-table.js";

describe("Counterstrike", () => {
  const swing = { as: "gangers", at: "adept", setback: 2 };

  test("is a free reply in the same command, with none of the attacker's situation", async () => {
    const { cast, play, status, effectIds } = await open();
    await cast("adept", "augment", { effects: ["counterstrike", "attribute-boost"] });
    const { working } = await play("attack", swing, { check: "hhh", reply: "s" }, { "reply-with": "Sword" });
    expect((await status("gangers")).wounds).toBe(4 + 3 + 1 - 3);
    expect(working.find(({ id }) => id === "reply").dice).not.toContain("setback");
    expect(await effectIds()).toContain("attribute-boost");
  });

  test("does not come from one whom the attack fells", async ({ cast, play, status }) => {
    await cast("adept", "augment", { effects: ["counterstrike"] });
    await play("hit", { at: "adept", wounds: 13 });
    const blow = await play("attack", swing, { check: "shhh", critical: 1 });
    expect([wordsOf(blow), (await status("gangers")).wounds]).toEqual([expect.stringMatching(/falls before/), 0]);
  });
});

test("Invisibility hinders a close attack, and Camouflage does not", async ({ cast, play, pool }) => {
  await cast("mage", "mask", { effects: ["invisibility"] });
  await cast("shaman", "augment", { effects: ["camouflage"] });
  const setbacks = async (at) => (await play("attack", { as: "gangers", at }, { check: "-" })).result.pool.setback;
  expect([await setbacks("mage"), await setbacks("shaman")]).toEqual([4, 0]);
  expect((await pool("gangers", "melee", { at: "mage" })).setback).toBe(4);
});

test("disabling takes the place of damage, and destroying gear needs some", async () => {
  const { cast, play, edit, status, effectIds } = await open();
  await cast("mage", "attack", { at: "guard" }, "saaa", { spend: "disable" });
  await play("attack", { as: "adept", at: "guard" }, { check: "saaa" }, { spend: "disable" });
  expect([(await status("guard")).wounds, (await effectIds())[0]]).toEqual([0, "disabled"]);
  await edit("guard", "soak=20");
  await expect(cast("mage", "attack", { at: "guard" }, "tt", { spend: "destroy-gear" })).rejects.toThrow(/past soak/);
});

test("background count bears on a plain check of a magic skill", async ({ play, pool }) => {
  await play("edit-scene", { edits: ["background=-2"] });
  expect([(await pool("mage", "arcana")).setback, (await pool("mage", "cool")).setback]).toEqual([2, 0]);
});

test("a minion group has 5 ranks at most", async ({ edit, pool }) => {
  await edit("gangers", "members=7");
  expect(await pool("gangers", "melee")).toMatchObject({ proficiency: 2, ability: 3 });
});

test.each([
  [3, 8],
  [4, 8],
  [5, 10],
])("a critical on minions with %i wounds fells exactly one", async (wounds, after) => {
  const { play, status } = await open();
  await play("hit", { at: "gangers", wounds });
  expect(wordsOf(await play("critical", { at: "gangers" }))).toMatch(/1 minion down/);
  expect((await status("gangers")).wounds).toBe(after);
});

test("pools, symbols and costs can be typed with counts", async ({ play }) => {
  const check = (pool, symbols, choices) => play("check", { as: "mage", pool }, { check: symbols }, choices);
  const { result } = await check("2Y 1g2p", "2s 3a 1h", { spend: "2a:The lamp falls" });
  expect(result).toMatchObject({ pool: { proficiency: 2, ability: 1, difficulty: 2 }, successes: 2, advantage: 2 });
  expect(result.spent).toMatchObject([{ symbol: "advantage", amount: 2 }]);
  await expect(check("y2", "s")).rejects.toThrow(/A count goes first/);
  await expect(check("25g", "s")).rejects.toThrow(/too many/);
  await expect(check("g", "3s")).rejects.toThrow(/cannot show 3 successes/);
});
