import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { expectOddsAsPlayed } from "../../../../test/support/command-odds.js";
import { cortex } from "../index.js";

let campaign, play, edit, character;
beforeEach(async () => {
  ({ campaign, play, edit, character } = await sampleTable(cortex));
});

const rollOf = async (command) => wordsOf(await campaign.odds({ action: "attack", at: "guard", ...command }));

describe("weapons and armor", () => {
  beforeEach(() => play("add-character", { from: "street-samurai", name: "Sam" }));

  test.each([
    [{}, "Firearms d10, A code nobody else keeps d8, Assault rifle d10."],
    [{ with: ["Katana"] }, "Close combat d8, A code nobody else keeps d8, Katana d8."],
    [{ with: ["Close combat"] }, "Close combat d8, A code nobody else keeps d8, Katana d8."],
    [{ with: ["Athletics"] }, "Athletics d8, A code nobody else keeps d8."],
    [{ with: ["Athletics", "Katana"] }, "Athletics d8, A code nobody else keeps d8, Katana d8."],
  ])("an attack with %j rolls %s", async (input, dice) => {
    expect(await rollOf({ as: "sam", ...input })).toContain(`Sam rolls Daring d10, ${dice}`);
  });

  test("a weapon without its skill rolls a d4 for it, and the sheet's usual attack comes first", async () => {
    await play("equip", { at: "samurai", item: "Combat axe" });
    expect(await rollOf({ as: "samurai" })).toContain("Firearms d10, More chrome than conscience d8, Smartgun d8.");
    expect(await rollOf({ as: "samurai", with: ["Combat axe"] })).toMatch(/no skill d4, .* Combat axe d10\./);
  });

  test("only the largest armor joins a defense, and an extra adds gear to their pool", async () => {
    for (const item of ["Riot armor", "Armor vest", "Shotgun"]) await play("equip", { at: "guard", item });
    expect(await rollOf({ as: "sam" })).toContain("Guard defends with 3d6, Riot armor d8.");
    const back = await rollOf({ as: "guard", at: "sam" });
    expect(back).toContain("Guard rolls 3d6, Shotgun d8.");
    expect(back).toMatch(/Sam defends with .* Armor vest d6\./);
  });

  test("a shot deals its stress in one command, with the odds that are played", async () => {
    await play("add-character", { from: "ganger" });
    await edit("guard", "pool=d6");
    const stab = { action: "attack", as: "ganger", at: "guard" };
    expect((await expectOddsAsPlayed(campaign, stab)).success).toBeGreaterThan(0.5);
    await play("attack", stab, { pool: "6,5,3", opposition: "2" });
    expect(await character("guard")).toMatchObject({ condition: "out", status: { stress: "d8" } });
  });
});

test("marked stress stacks, takes its bearer out, and eases by steps", async () => {
  const mark = (amount) => play("mark", { at: "guard", track: "stress", amount });
  await mark(6);
  await mark(4);
  expect(await character("guard")).toMatchObject({ condition: "out", status: { stress: "d8", trauma: "d6" } });
  await mark(-2);
  expect(await character("guard")).toMatchObject({ condition: "active", status: { stress: "d4" } });
  await expect(mark(-2)).rejects.toThrow("Use one of: -1.");
  await expect(mark(7)).rejects.toThrow("Use one of: 4, 6, 8, 10, 12.");
});

test("a spirit comes as its stat block at the Force that was rolled, and can attack at once", async () => {
  const sheet = { kind: "spirit", force: "d4", notes: "Hates bells" };
  const favorites = { Wail: { action: "attack" } };
  await play("add-pack", { pack: { name: "Crypt", blocks: { Banshee: { sheet, favorites } } } });
  await play("start-fight");
  const call = { as: "shaman", spirit: "banshee", difficulty: 9 };
  await play("conjure", call, { pool: "5,5,5,5" }, { assign: ["effect=d10,services=d8"] });
  expect(await character("banshee")).toMatchObject({ sheet: { force: "d10", notes: "Hates bells" }, favorites });
  expect((await campaign.state()).clock.order).toContain("banshee");
  await play("attack", { as: "banshee", at: "guard" }, { pool: "9,9,9", opposition: "2,2,2" });
  expect((await character("banshee")).status.services).toBe(2);
  await expect(play("conjure", { ...call, spirit: "Guard" })).rejects.toThrow(/Guard/);
});
