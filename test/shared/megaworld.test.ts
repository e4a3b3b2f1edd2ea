import { describe, expect, test } from "vitest";
import { prepareCommand } from "../../src/campaign/prospect.js";
import { oddsOf } from "../../src/engine/library/odds.js";
import { megaworld } from "../../src/rulesets/megaworld/index.js";
import { describeActions } from "../support/permissions.js";
import { leaks, sharedTable, told } from "../support/shared.js";

describeActions(megaworld, [
  "spell",
  "ritual",
  "release",
  "keep-up",
  "use-item",
  "check",
  "attack",
  "aim",
  "first-aid",
]);

const typed = { typed: true };
const jet = { as: "mage", at: "sergeant", spell: "flame-jet" };
const enemyJet = { as: "warlock", at: "mage", spell: "flame-jet" };
const gate = { as: "mage", spell: "gate", duration: "1min" };
const labels = (seat) => seat.cast.asking.question.options.map(({ label }) => label);
const effectsOf = (seat) => Object.values(seat.sight.state.effects);
const oddsFor = (seat, command) => oddsOf(megaworld, prepareCommand(megaworld, seat.sight.state, command)).odds;

/** Ana plays Cinder and Ben Old Tallow. Everyone rolls by hand. */
async function street({ resisted = false, ...options } = {}) {
  const table = await sharedTable(megaworld, { plays: { mage: "ana", enchanter: "ben" }, ...options });
  for (const seat of ["gm", "ana", "ben"]) await table[seat].order({ type: "edit-seat", seat, asked: true });
  if (resisted) await table.gm.begin("set-switches", { on: ["resisted-spells"] });
  return table;
}

/** Each step is a seat, the question that has to be waiting for it, and its answer. */
async function pass(table, ...steps) {
  for (const [seat, question, text] of steps) {
    expect(table.gm.cast?.waitsFor, question).toBe(seat);
    await table[seat].answer(question, text);
  }
}

describe("a ritual across people", () => {
  test("each helper's player joins or declines, and the dice follow", async () => {
    const table = await street();
    const { gm, ana, ben } = table;
    await ana.begin("ritual", { ...gate, helpers: ["enchanter", "warlock", "apprentice"] }, typed);
    expect(labels(ben)).toEqual(["Join", "Decline"]);
    await pass(table, ["ben", "join", "join"], ["gm", "join", "join"], ["gm", "join", "decline"]);
    expect(ana.cast.asking.question.dice).toHaveLength(14);
    await table.playOut();
    expect(told(ana.last)).toContain("Dice: 5 Power + 5 Old Tallow (by Prime) + 4 from other helpers = 14");
    expect(told(ana.last)).toContain("Moth stays out.");
    expect([gm, ana].map(({ last }) => told(last).includes("4 Warlock"))).toEqual([true, false]);
    expect(effectsOf(gm)).toMatchObject([{ on: ["mage", "enchanter", "warlock"] }]);
  });

  test("naming one of the GM's does not tell whether they can help", async () => {
    const { gm, ana } = await street();
    await ana.begin("ritual", { ...gate, helpers: ["guard"] }, typed);
    expect(gm.cast.asking.question.suggested).toBe("decline");
    await expect(gm.answer("join", "join")).rejects.toThrow("Guard cannot help");
    await gm.answer("join", "decline");
    expect(ana.cast.asking.question.dice).toHaveLength(5);
  });

  test("a helper of the GM's leader knows only that they are in a ritual", async () => {
    const table = await street();
    await table.gm.begin("ritual", { ...gate, as: "warlock", helpers: ["mage"] });
    await pass(table, ["ana", "join", "join"]);
    await table.playOut();
    await table.gm.begin("next-turn", { at: "mage" });
    expect(effectsOf(table.ana)).toMatchObject([{ name: "A ritual", on: ["warlock", "mage"] }]);
    expect(table.ana.last.outcome).toContain("Cinder is busy with a ritual.");
    expect(leaks(table.heard(), "\\bGate(?!way)")).toEqual([]);
  });

  test("where nobody has a player, nobody is asked", async () => {
    const { gm } = await street({ plays: {} });
    await gm.begin("ritual", { ...gate, helpers: ["enchanter", "warlock"] }, typed);
    expect(told(gm.cast)).toContain("Dice: 5 Power + 5 Old Tallow (by Prime) + 4 Warlock = 14");
  });
});

describe("a player's spell at one of the GM's", () => {
  test("reads with its own working and damage, and without the resistance or armor", async () => {
    const table = await street({ resisted: true });
    await table.ana.begin("spell", jet, typed);
    await pass(table, ["ana", "roll", "5,5,5,5,5"], ["gm", "resist", "5,1"]);
    expect(told(table.ana.last)).toMatch(/Dice: 5 Power.*The dice show 5 successes.\nResistance leaves 4 successes./s);
    expect(table.ana.last.outcome[0]).toBe("Sergeant is hit for 8 damage, before any damage resistance.");
    expect(told(table.ana.last)).not.toMatch(/Resistance[,:]|Damage to|hit point/);
    expect(table.gm.last.outcome[0]).toContain("Sergeant loses 6 hit points");
  });

  test("is resisted if the GM says so, though the player calls the target willing", async () => {
    const table = await street({ resisted: true });
    await table.ana.begin("spell", { ...jet, willing: true }, typed);
    expect(table.gm.cast.asking.question.suggested).toBe("resist");
    await pass(table, ["gm", "accept"], ["ana", "roll", "5,5,5,5,5"], ["gm", "resist", "5,1"]);
  });

  test("an attack keeps the Defense secret", async () => {
    const { ana } = await street();
    await ana.begin("attack", { as: "mage", at: "sergeant" }, typed);
    await ana.answer("roll", "6,1,1,1,1");
    expect(told(ana.last)).toContain("Damage to Sergeant: 3 Build + 1 Knife = 4");
    expect(ana.last.outcome.at(-1)).toBe("A hit, with 1 success.");
    expect(leaks(told(ana.last), 7, "Task number")).toEqual([]);
  });
});

describe("an enemy's spell", () => {
  test("is resisted by the strongest target's player, who never learns its successes", async () => {
    const table = await street({ resisted: true });
    await table.gm.begin("spell", { ...enemyJet, at: ["guard", "mage"], range: "2m", area: "2m" }, typed);
    await pass(table, ["gm", "roll", "5,5,5,5"], ["ana", "resist", "5,1,1,1,1"]);
    expect(table.ana.last.outcome).toEqual(["Cinder loses 6 hit points: 5 of 11 left, +2 to task numbers."]);
    expect(told(table.ana.last)).toContain("The target rolls 1 success.");
    expect(told(table.ana.last)).not.toMatch(/leaves|Casting|Flame/);
  });

  test.each([
    ["readied", { ready: true, reaction: true }, []],
    ["slow", { range: "5m" }, [["gm", "resist", "1,1,1,1,1"]]],
  ])("leaves no trace while it is %s", async (_, manner, resistance) => {
    const table = await street({ resisted: true });
    const { gm, ana } = table;
    await gm.begin("next-turn", { at: "warlock" });
    const before = table.heard();
    await gm.begin("spell", { ...enemyJet, ...manner }, typed);
    await pass(table, ["gm", "roll", "5,5,1,1"], ...resistance);
    expect(effectsOf(gm).filter(({ data }) => data.work)).toHaveLength(1);
    expect([table.heard(), effectsOf(ana)]).toEqual([before, []]);
  });

  test("is told as it strikes", async () => {
    const { gm, ana } = await street();
    await gm.begin("next-turn", { at: "warlock" });
    await gm.begin("spell", { ...enemyJet, actions: 2 }, typed);
    await gm.answer("roll", "5,1,1,1");
    await gm.begin("next-scene");
    expect(told(ana.last)).toContain("Warlock completes a spell.\nCinder loses 4 hit points");
  });
});

describe("items and objects", () => {
  test("another player's item is worked on only if they lend it", async () => {
    const table = await street();
    const reopen = { as: "enchanter", at: "mage", spell: "enchant-object", item: "Ash Wand" };
    await table.ben.begin("spell", reopen, typed);
    await pass(table, ["ana", "lend", "refuse"]);
    expect(table.ben.last).toMatchObject({ outcome: ["Cinder keeps Ash Wand, and nothing is cast."], changes: [] });
    await table.ben.begin("spell", reopen, typed);
    await pass(table, ["ana", "lend", "lend"], ["ben", "roll", "5,5,5,5,5"]);
    expect(table.ana.sight.state.characters.mage.sheet.items["Ash Wand"].unfinished).toBe(true);
  });

  test("a player cannot find out whether one of the GM's has an item", async () => {
    const { ben, edit } = await street();
    const charge = () => ben.begin("spell", { as: "enchanter", at: "warlock", spell: "charge-object" });
    await expect(charge()).rejects.toThrow("Only the GM can allow work on an item that Warlock holds.");
    await edit("warlock", "items.Rod.spells.Gate.potency=1");
    await expect(charge()).rejects.toThrow("Only the GM can allow work on an item that Warlock holds.");
  });

  test("a player knows the lasting spell from their own item, and plays the object that they wake", async () => {
    const { ana, ben, edit } = await street();
    await edit("mage", "items.Ring.charges=1", "items.Ring.spells.slow-time.duration=1min");
    await ana.begin("use-item", { as: "mage", at: "guard", item: "Ring" });
    expect(effectsOf(ana)).toMatchObject([{ name: "Slow Time", on: ["guard"] }]);
    await ben.begin("spell", { as: "enchanter", spell: "animate-object", object: "Broom", keepUp: true }, typed);
    await ben.answer("roll", "5,5,5,5,1");
    expect(ben.sight.state.characters["broom-ben"]).toMatchObject({ player: "ben", sheet: { intellect: 2 } });
  });
});

describe("a player's odds", () => {
  test("are given at the GM's characters and spirits, and with their help", async () => {
    const { ana } = await street({ resisted: true });
    for (const command of [
      { action: "spell", ...jet },
      { action: "spell", as: "mage", at: "wisp", spell: "dispel-spirit" },
      { action: "ritual", ...gate, helpers: ["warlock", "enchanter"] },
    ]) {
      expect(oddsFor(ana, command).success).toBeGreaterThan(0);
    }
  });

  test("are the true ones under wounds, a readied spell and a stranger's enhancement", async () => {
    const { gm, ana, run } = await street();
    const dice = { roll: "5,5,5" };
    await run({ action: "spell", ...jet, ready: true, power: 3 }, { dice });
    const lend = { as: "apprentice", at: "mage", spell: "enhance-attribute", attribute: "power", keepUp: true };
    await run({ action: "spell", ...lend, skill: 1 }, { dice });
    await run({ action: "hit", at: "mage", damage: 4 });
    const command = { action: "spell", ...jet, range: "2m" };
    expect(effectsOf(ana).map(({ name }) => name)).toEqual(["Enhance Attribute", "Readied Flame Jet"]);
    // The guard's damage resistance is a secret, and the player's guess is that there is none.
    const real = oddsFor(gm, command);
    expect(real.damageTaken.mean).toBeLessThan(real.damage.mean);
    expect(oddsFor(ana, command)).toEqual({ ...real, damageTaken: real.damage });
  });
});

test("by name only, a spirit looks like anyone else", async () => {
  const { ana } = await sharedTable(megaworld, { plays: { mage: "ana" } });
  const { wisp, guard } = ana.sight.state.characters;
  expect(wisp.sheet).toEqual(guard.sheet);
});

test("none of the GM's secrets reaches a player", { timeout: 60_000 }, async () => {
  const table = await sharedTable(megaworld, { plays: { mage: "ana", enchanter: "ben" }, served: true });
  const { gm, ana, ben, edit } = table;
  let gmSaw = "";
  const act = async (seat, action, input) => {
    await seat.begin(action, input);
    await table.playOut();
    gmSaw += JSON.stringify(gm.sight);
  };
  const spell = (name) => [`spells.${name}.sphere=energy`, `spells.${name}.quotient=1`];
  await gm.begin("set-switches", { on: ["resisted-spells"] });
  await edit("mage", "build=30", "power=30");
  await edit("guard", "build=29", "reflexes=23", "armorClass=83", "damageResistance=79", "damage=43");
  await edit("guard", "weapons.Qwertium=2");
  await edit("wisp", "power=27");
  await edit("warlock", "power=26", "spheres.energy=19", ...["Plughex", "Frobnic", "Xyzzy"].flatMap(spell));
  await edit("warlock", "items.Vorpal.charges=613", "items.Vorpal.spells.Grue.potency=87");
  await edit("warlock", "items.Vorpal.spells.Grue.duration=1h", "items.Vorpal.spells.Grue.taskNumber=6");
  await gm.begin("add-character", { name: "Zyxw", at: "warlock" }, { blind: true });

  await act(gm, "spell", { as: "warlock", at: "mage", spell: "Plughex", ready: true });
  await act(gm, "spell", { as: "zyxw", at: "enchanter", spell: "Frobnic", duration: "1 turn" });
  await act(gm, "keep-up", { as: "zyxw" });
  await act(gm, "use-item", { as: "warlock", at: "enchanter" });
  await act(gm, "release", { as: "warlock", at: "enchanter" });
  await act(gm, "attack", { as: "guard", at: "mage" });
  await act(gm, "check", { as: "guard", attribute: "build", taskNumber: 93 });
  await act(gm, "hit", { at: "guard", damage: 1, ignoreArmor: true });
  await act(gm, "heal", { at: "guard", points: 1 });
  await act(gm, "spell", { ...jet, at: ["zyxw"], ready: true });
  await act(ana, "release", { as: "mage", at: "guard" });
  await act(ana, "spell", { ...jet, at: ["guard", "warlock"], area: "2m" });
  await act(ana, "use-item", { as: "mage", at: "guard" });
  await act(ana, "attack", { as: "mage", at: "guard" });
  await act(ben, "spell", { as: "enchanter", at: "wisp", spell: "dispel-spirit" });
  await act(gm, "spell", { as: "enchanter", at: "zyxw", spell: "charge-object", override: true });
  await act(gm, "ritual", { as: "enchanter", at: "zyxw", spell: "charge-object", override: true });
  await act(gm, "pass-time", { span: "15min" });
  await act(gm, "ritual", { as: "zyxw", spell: "Xyzzy", helpers: ["enchanter"] });
  await act(gm, "pass-time", { span: "15min" });
  await act(gm, "next-turn", { at: "zyxw" });
  await act(gm, "spell", { as: "zyxw", at: "mage", spell: "Xyzzy" });
  await act(gm, "next-turn", { at: "mage" });
  await act(gm, "next-scene");
  await act(gm, "pass-time", { span: "8h", rest: true });

  const numbers = [83, 79, 43, 613, 87, 93, "29 Build", "23 Reflexes", "26 Power", "19 skill", "on 27 dice"];
  const secrets = [...numbers, "Qwertium", "Vorpal", "Grue", "Plughex", "Frobnic", "Xyzzy", "Zyxw"];
  expect(leaks(gmSaw, ...secrets)).toHaveLength(secrets.length);
  const sent = await table.sent();
  expect(leaks(sent, ...secrets, '"(power|reflexes|build|energy)":(29|23|27|26|19)')).toEqual([]);
});
