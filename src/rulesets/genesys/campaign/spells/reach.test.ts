import { describe, expect } from "vitest";
import { wordsOf } from "../../../../../test/support/campaigns.js";
import { open, test } from "../../../../../test/support/genesys-table.js";

const bearers = async ({ campaign }, id) => (await campaign.state()).effects[id]?.on;
const woundsOf = ({ status }, ...ids) => Promise.all(ids.map(async (id) => (await status(id)).wounds));

describe("further targets", () => {
  const wide = { at: ["adept", "mage"], effects: ["additional-target"] };

  test.each([
    [{ target: "guard" }, ["adept", "mage", "guard"]],
    [{ target: "none" }, ["adept", "mage"]],
    [{}, ["adept", "mage", "mystic"]],
  ])("one that is bought is asked for: %j", async (answer, reached) => {
    const table = await open();
    await table.cast("shaman", "augment", wide, "sa", { spend: "target", ...answer });
    expect(await bearers(table, "augment")).toEqual(reached);
  });

  test("a hostile spell suggests a foe, and spare room suggests nobody", async ({ table }) => {
    const curse = { at: ["guard"], effects: ["additional-target"] };
    await table.cast("mage", "curse", curse);
    expect(await bearers(table, "curse")).toEqual(["guard"]);
    await table.cast("mage", "curse", curse, "sa", { spend: "target" });
    expect(await bearers(table, "curse")).toEqual(["guard", "gangers", "wage-mage"]);
  });

  test("one whom the spell cannot take is passed by, and the roll stands", async ({ table }) => {
    await table.cast("adept", "augment", { effects: ["mystic-armor"] });
    const late = await table.cast("shaman", "augment", { ...wide, at: "mage" }, "s", { target: "adept" });
    expect(wordsOf(late)).toMatch(/passes Tempo by/);
    expect([await bearers(table, "augment"), await bearers(table, "qi-augment")]).toEqual([["mage"], ["adept"]]);
  });

  test("Auto-fire asks whom else it hits", async ({ table }) => {
    const lightning = { at: "guard", effects: ["lightning"], autoFire: true };
    await table.cast("mage", "attack", lightning, "saa", { spend: "hit-another", target: "wage-mage" });
    expect(await woundsOf(table, "guard", "wage-mage")).toEqual([9 - 4, 9 - 3]);
  });
});

describe("mishaps", () => {
  test("a redirected bolt meets its new victim's soak, with all that was bought", async ({ table }) => {
    const choices = { spend: "burn", mishap: "redirect", victim: "shaman" };
    await table.cast("mage", "attack", { at: "wage-mage", effects: ["fire"] }, "ssaad", choices);
    expect(await woundsOf(table, "wage-mage", "shaman")).toEqual([0, 9 - 3]);
    expect(await bearers(table, "burn")).toEqual(["shaman"]);
  });

  test("a stray bolt hits its target and one more", async ({ table }) => {
    await table.cast("mage", "attack", { at: "guard", setback: 1 }, "shhh", { mishap: "stray", victim: "shaman" });
    expect(await woundsOf(table, "guard", "shaman")).toEqual([9 - 4, 9 - 3]);
  });

  test.each([
    ["stray", ["mage", "guard"]],
    ["redirect", ["guard"]],
  ])("%s moves a Barrier", async (mishap, reached) => {
    const table = await open();
    await table.cast("mage", "barrier", { upgradeDifficulty: 1 }, "ssd", { mishap, victim: "guard" });
    expect(await bearers(table, "barrier")).toEqual(reached);
  });

  test("a spell that is aimed at nobody cannot be turned aside", async ({ cast }) => {
    await expect(cast("shaman", "shape-shift", {}, "shhh", { mishap: "stray" })).rejects.toThrow(/aimed at nobody/);
  });

  test("a delayed bolt is paid for at once, and lands as the next round starts, on the defenses of then", async () => {
    const table = await open();
    await table.play("turn-order", { at: ["mage", "wage-mage"] });
    await table.play("next-turn");
    await table.cast("mage", "attack", { at: "wage-mage", effects: ["fire"] }, "shh", { mishap: "delay" });
    expect((await table.status("mage")).strain).toBe(2);
    await table.play("next-turn");
    await table.cast("wage-mage", "barrier");
    expect(await woundsOf(table, "wage-mage")).toEqual([0]);
    await table.play("next-turn");
    expect([await woundsOf(table, "wage-mage"), await table.effectIds()]).toEqual([[9 - 3 - 1], ["barrier"]]);
  });

  test("outside a fight a spell waits a minute", async ({ cast, play, effectIds, character }) => {
    await cast("shaman", "conjure", { creature: "Wolf" }, "shh", { mishap: "delay" });
    await play("pass-time", { span: "30s" });
    expect(await character("wolf")).toBeUndefined();
    await play("pass-time", { span: "30s" });
    expect([(await character("wolf")).name, await effectIds()]).toEqual(["Wolf", ["conjure"]]);
  });

  test("a delayed Heal passes by one who has died meanwhile", async ({ cast, play, status }) => {
    await play("hit", { at: "mage", wounds: 5 });
    await cast("shaman", "heal", { at: "mage" }, "shh", { mishap: "delay" });
    await play("knockout", { at: "mage", dead: true });
    expect(wordsOf(await play("pass-time", { span: "1min" }))).toMatch(/passes Cinder by/);
    expect((await status("mage")).wounds).toBe(5);
  });
});

describe("a shot into melee", () => {
  const shot = { as: "mystic", at: "guard", allyEngaged: true };

  test("that succeeds with a despair spends it, and hits someone else instead", async ({ table }) => {
    const { result } = await table.play("attack", shot, { check: "ssd" }, { victim: "shaman" });
    expect([await woundsOf(table, "guard", "shaman"), result.unspent.despair]).toEqual([[0, 7 - 3], 0]);
    const bolt = await table.cast("mage", "attack", { at: "guard", allyEngaged: true }, "ssd", { victim: "adept" });
    expect([await woundsOf(table, "guard", "adept"), bolt.result.unspent.despair]).toEqual([[0, 9 - 4], 0]);
  });

  test("that misses hits nobody, and leaves the GM the despair", async ({ table }) => {
    const { result } = await table.play("attack", shot, { check: "d" }, { victim: "shaman" });
    expect([await woundsOf(table, "guard", "shaman"), result.unspent.despair]).toEqual([[0, 0], 1]);
  });

  test("is no harder with Close Combat", async ({ cast }) => {
    const touch = { at: "guard", effects: ["close-combat"], engaged: true, allyEngaged: true };
    expect((await cast("mage", "attack", touch)).result.pool.challenge).toBe(0);
  });
});

describe("an area", () => {
  test.each([
    ["sleep", {}, 8],
    ["poisonous", { resist: "f" }, 16],
  ])("with %s strikes each minion", async (effect, dice, wounds) => {
    const table = await open();
    await table.cast("shaman", "deception", { at: "gangers", effects: ["range", effect] }, "s", {}, dice);
    expect(await woundsOf(table, "gangers")).toEqual([wounds]);
  });

  test("with Burn strikes each minion as their turn starts", async ({ table }) => {
    await table.cast("shaman", "deception", { at: "gangers", effects: ["range", "burn"] });
    await table.play("maneuver", { as: "gangers" });
    expect(await woundsOf(table, "gangers")).toEqual([8]);
  });

  test("that catches a sheet without numbers says so, and the roll stands", async ({ table }) => {
    await table.play("add-character", { name: "Drone" });
    await table.edit("drone", "soak=", "brawn=");
    const blast = await table.cast("mage", "attack", { at: ["guard", "drone"], effects: ["blast"] }, "saa", {
      spend: "blast",
    });
    expect([wordsOf(blast), await woundsOf(table, "guard")]).toEqual([expect.stringMatching(/Drone has no soak/), [5]]);
    const fog = await table.cast("mage", "deception", { at: "drone", effects: ["range", "poisonous"] });
    expect(wordsOf(fog)).toMatch(/Play the poison on Drone by hand/);
  });
});

test("a summon that was called before the rounds acts right after its caster", async ({ cast, play, campaign }) => {
  await cast("shaman", "conjure", { creature: "Acid spirit" });
  await play("next-turn");
  const { order } = (await campaign.state()).clock;
  expect(order[order.indexOf("shaman") + 1]).toBe("acid-spirit");
  expect((await campaign.state()).clock.turn).toBe("adept");
});
