import { describe, expect } from "vitest";
import { wordsOf } from "../../../../../test/support/campaigns.js";
import { test } from "../../../../../test/support/genesys-table.js";

describe("projection", () => {
  test("changes Brawn and Agility by tradition, and is closed to adepts", async ({ play }) => {
    expect(wordsOf(await play("project", { as: "mage" }))).toMatch(/Brawn 4 and Agility 4/);
    expect(wordsOf(await play("project", { as: "shaman" }))).toMatch(/Brawn 3 and Agility 4/);
    await expect(play("project", { as: "adept" })).rejects.toThrow(/mage or a shaman/);
  });

  test("reaches only the astrally active, except with Dispel", async ({ play, cast, status }) => {
    await play("project", { as: "mage" });
    await expect(play("attack", { as: "mage", at: "wage-mage" })).rejects.toThrow(/not active/);
    await play("spell", { as: "mage", at: "wage-mage", spell: "dispel" });
    await play("perceive", { as: "wage-mage" });
    await play("attack", { as: "mage", at: "wage-mage" }, { check: "s" });
    expect((await status("wage-mage")).wounds).toBe(4 + 1 - 3);
    await cast("wage-mage", "attack", { at: "mage" });
    expect((await status("mage")).wounds).toBe(4 + 1 - 4);
  });

  test("costs Essence from the hour of the characteristic, which returns hourly", async ({ play, status }) => {
    const lostAfter = async (span) => {
      await play("pass-time", { span });
      return (await status("mage")).essenceLost;
    };
    await play("project", { as: "mage" });
    expect([await lostAfter("3h 59min"), await lostAfter("1min"), await lostAfter("150min")]).toEqual([0, 1, 3]);
    await play("return", { as: "mage" });
    expect([await lostAfter("59min"), await lostAfter("61min"), await lostAfter("1 day")]).toEqual([3, 1, 0]);
  });

  test("kills at Essence 0", async ({ play, character }) => {
    await play("project", { as: "mage" });
    await play("pass-time", { span: "8h" });
    expect((await character("mage")).condition).toBe("active");
    await play("pass-time", { span: "1h" });
    expect((await character("mage")).condition).toBe("dead");
  });
});

describe("assensing", () => {
  test("tells the facts bought and no others", async ({ play }) => {
    const told = wordsOf(
      await play("assense", { as: "shaman", at: "guard" }, { check: "sss" }, { spend: ["cyberware", "awakened"] }),
    );
    expect(told).toMatch(/Cyberware: both eyes.*Awakened: mundane/s);
    expect(told).not.toMatch(/bored/);
    await expect(play("assense", { as: "mystic", at: "guard" })).rejects.toThrow(/Astral Perception/);
  });

  test("a trace grows harder by the hour", async ({ play }) => {
    await play("pass-time", { span: "90min" });
    await play("edit-scene", { edits: ["auras.Blood.hours=0"] });
    const difficulty = async (aura) => (await play("assense", { as: "mage", aura })).result.difficulty;
    expect([await difficulty("scorched door"), await difficulty("blood")]).toEqual([4, 2]);
  });

  test("a boon holds for its own signature, for 24 hours", async ({ play, pool }) => {
    await play("assense", { as: "shaman", aura: "Scorched door" }, { check: "aa" }, { spend: ["track"] });
    const boosts = async (signature) => (await pool("shaman", "survival", { purposes: ["tracking"], signature })).boost;
    expect([await boosts("Wage Mage"), await boosts("guard")]).toEqual([1, 0]);
    await play("pass-time", { span: "24h" });
    expect(await boosts("wage-mage")).toBe(0);
  });

  test("a setback waits for the next assensing, past other checks", async ({ play }) => {
    await play("assense", { as: "mage", at: "guard" }, { check: "hh" }, { mishap: ["setback-next"] });
    const setbacks = async (action, input) => (await play(action, { as: "mage", ...input })).result.pool.setback;
    expect(await setbacks("check", { skill: "cool" })).toBe(0);
    expect([await setbacks("assense", { at: "guard" }), await setbacks("assense", { at: "guard" })]).toEqual([1, 0]);
  });
});

test("one who is revived after losing all Essence has 1, and regains the rest", async ({ play, character, status }) => {
  await play("project", { as: "mage" });
  await play("pass-time", { span: "12h" });
  expect((await character("mage")).condition).toBe("dead");
  await play("revive", { at: "mage" });
  expect((await status("mage")).essenceLost).toBe(5);
  await play("pass-time", { span: "5h" });
  expect((await status("mage")).essenceLost).toBe(0);
});

test("the recap says which trace or ward was read, and a ward has no facts to buy", async ({ play, campaign }) => {
  await play("start-scene", { scene: "The burned shop" });
  await play("assense", { as: "mage", aura: "Melted counter" }, { check: "ss" }, { spend: "magic" });
  const ward = { as: "mage", ward: "Cracked threshold" };
  const { result } = await play("assense", ward, { check: "ss" }, { spend: "health" });
  expect(result.spent).toEqual([]);
  const { markdown } = await campaign.recap();
  expect(markdown).toContain("Cinder: Assensing “Melted counter”. Magic: an Attack, with fire.");
  expect(markdown).toContain("Cinder: Assensing “Cracked threshold”.");
});
