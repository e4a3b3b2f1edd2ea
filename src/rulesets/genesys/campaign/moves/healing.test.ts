import { describe, expect } from "vitest";
import { expectOddsAsPlayed } from "../../../../../test/support/command-odds.js";
import { test } from "../../../../../test/support/genesys-table.js";

describe("Medicine", () => {
  const aid = { as: "shaman", at: "mage" };

  test.for([
    [6, {}, 1],
    [7, {}, 2],
    [12, {}, 2],
    [13, {}, 3],
    [6, { noEquipment: true }, 2],
    [7, { as: "mage" }, 4],
  ])("on %i wounds of 12 with %o has difficulty %i", async ([wounds, more, difficulty], { play }) => {
    await play("hit", { at: "mage", wounds }, { critical: 1 });
    expect((await play("medicine", { ...aid, ...more }, { check: "-" })).result.difficulty).toBe(difficulty);
  });

  test("heals a wound per success, and a strain per advantage that buys nothing", async ({ play, status }) => {
    await play("hit", { at: "mage", wounds: 6, strain: 5 });
    await play("medicine", { ...aid, boost: 1 }, { check: "ssaaa" }, { spend: "notice" });
    expect(await status("mage")).toMatchObject({ wounds: 4, strain: 3 });
  });

  test("heals nothing on a failure, which is still the encounter's one try", async ({ play, status }) => {
    await play("hit", { at: "mage", wounds: 6, strain: 5 });
    await play("medicine", aid, { check: "aa" });
    expect(await status("mage")).toMatchObject({ wounds: 6, strain: 5 });
    await expect(play("medicine", { ...aid, as: "adept" })).rejects.toThrow(/in this encounter already/);
    await play("next-scene", {});
    await play("medicine", aid, { check: "s" });
    expect((await status("mage")).wounds).toBe(5);
  });

  test("is not wasted on the unhurt", async ({ play }) => {
    await expect(play("medicine", { as: "shaman" })).rejects.toMatchObject({ code: "missing-value" });
    await expect(play("medicine", aid)).rejects.toThrow("unhurt");
  });

  test("has exact odds, which count Rapid Healing", async ({ campaign, cast, play }) => {
    await play("hit", { at: "adept", wounds: 6 });
    const command = { action: "medicine", as: "shaman", at: ["adept"] };
    const plain = await expectOddsAsPlayed(campaign, command);
    await cast("adept", "augment", { effects: ["rapid-healing"] });
    const helped = await expectOddsAsPlayed(campaign, command);
    expect(helped.woundsHealed.mean).toBeGreaterThan(plain.woundsHealed.mean);
  });
});

test("a Critical Injury is as hard to treat as it is severe, with one try a week", async ({ play, effectIds }) => {
  await play("critical", { at: "mage" }, { critical: 46 });
  const operate = (check) => play("treat-injury", { as: "shaman", at: "mage", injury: "Head Ringer" }, { check });
  expect((await operate("-")).result.difficulty).toBe(2);
  await play("pass-time", { span: "6 days" });
  await expect(operate("s")).rejects.toThrow(/this week/);
  await play("pass-time", { span: "1 day" });
  await operate("s");
  expect(await effectIds()).toEqual([]);
});

test("a day's painkillers heal 5, 4, 3, 2, 1 and then nothing", async ({ play, edit, status }) => {
  await edit("mage", "woundThreshold=30");
  await play("hit", { at: "mage", wounds: 25 });
  const dose = async () => {
    await play("painkiller", { as: "shaman", at: "mage" });
    return (await status("mage")).wounds;
  };
  for (const left of [20, 16, 13, 11, 10, 10, 10]) expect(await dose()).toBe(left);
  await play("pass-time", { span: "1 day" });
  expect(await dose()).toBe(5);
  await expect(play("painkiller", { as: "shaman" })).rejects.toThrow(/no wounds/);
});
