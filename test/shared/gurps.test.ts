import { describe, expect, test } from "vitest";
import { prepareCommand } from "../../src/campaign/prospect.js";
import { oddsOf } from "../../src/engine/library/odds.js";
import { gurps } from "../../src/rulesets/gurps/index.js";
import { describeActions } from "../support/permissions.js";
import { leaks, sharedTable, told } from "../support/shared.js";

const astral = ["perceive", "project", "return"];
describeActions(gurps, [
  "spell",
  "conjure",
  "banish",
  "control",
  "service",
  "dismiss",
  "attack",
  "ready",
  "all-out-defense",
  "first-aid",
  "check",
  ...astral,
]);

const plays = { mage: "ana", shaman: "ben" };
const bolt = { as: "mage", at: "guard", spell: "manabolt", force: 5 };
const missile = { as: "rival", at: "mage", spell: "mana-missile" };
const typed = { typed: true };
const labels = (seat) => seat.cast.asking.question.options.map(({ label }) => label);
const oddsFor = (seat, command) => oddsOf(gurps, prepareCommand(gurps, seat.sight.state, command)).odds;

/** Ana plays Cinder and Ben Old Moss. The GM rolls by hand, and nobody has Karma to be asked about. */
async function street(options = {}) {
  const table = await sharedTable(gurps, { plays, ...options });
  for (const id of ["mage", "shaman", "rival"]) await table.edit(id, "karmaUsed=99");
  await table.gm.order({ type: "edit-seat", seat: "gm", asked: true });
  return table;
}

/** Each step is a seat, the question that has to be waiting for it, and its answer. */
async function pass(table, ...steps) {
  for (const [seat, question, text] of steps) {
    expect(table.gm.cast?.waitsFor, question).toBe(seat);
    await table[seat].answer(question, text);
  }
}

/** A hidden mage defends only from the turn order. */
async function addHiddenMage({ gm }) {
  await gm.begin("add-character", { name: "Zyxw", at: "rival" }, { blind: true, id: "aaaa0000" });
  await gm.begin("turn-order", { at: Object.keys(gm.sight.state.characters) }, { blind: true });
}
const conjured = (table, as, input = {}) =>
  table.run({ action: "conjure", as, spirit: "watcher", force: 2, ...input }, { dice: { cast: "3", drain: "3" } });

describe("an attack with a weapon", () => {
  test("has a player pick and roll their own defense", async () => {
    const table = await street();
    await table.edit("mage", "skills.shield=14");
    await table.gm.begin("attack", { as: "troll", at: "mage" }, typed);
    await table.gm.answer("attack", 10);
    expect(labels(table.ana)).toEqual(["Dodge at 5", "Block at 7"]);
    await pass(table, ["ana", "active-defense", "block"], ["ana", "defense", 7]);
    expect(told(table.ana.last)).toContain("Cinder blocks.");
    expect(told(table.ana.last)).not.toMatch(/spurs|14/);
  });

  test("has a player roll their Dodge against a shot", async () => {
    const table = await street();
    await table.gm.begin("attack", { as: "guard", at: "mage" }, typed);
    await pass(table, ["gm", "attack", 10], ["ana", "defense", 5]);
    expect(told(table.ana.last)).toContain("Cinder dodges.");
  });

  test("leaves the defense of the GM's to the GM, whatever a player asks for, and keeps its numbers", async () => {
    const table = await street();
    await table.ana.begin("attack", { as: "mage", at: "troll", defense: "none" }, typed);
    await table.ana.answer("attack", 10);
    await pass(table, ["gm", "active-defense", "parry"], ["gm", "defense", 9]);
    expect(told(table.ana.last)).toContain("Troll Enforcer avoids the attack.");
    expect(told(table.ana.last)).not.toMatch(/parr|against 9/i);
  });
});

describe("Spell Defense across people", () => {
  test("a named defender of another player's decides and rolls, and then the target resists", async () => {
    const table = await street();
    const { gm, ana, ben } = table;
    await ana.begin("spell", { ...bolt, defenders: ["shaman"] }, typed);
    await ana.answer("cast", 14);
    expect([labels(ben), ben.cast.asking.question.suggested]).toEqual([["Defend", "Pass"], "defend"]);
    await pass(table, ["ben", "defend", "defend"], ["ben", "defense", 13]);
    expect(gm.cast.asking.question.suggested).toBe("pass");
    await pass(table, ["gm", "defend", "pass"], ["gm", "resist", 12], ["ana", "damage", 12], ["ana", "drain", 6]);
    await table.playOut();
    expect(told(ana.last)).toContain("Casting target: 15 skill + 5 Force = 20");
    expect(told(ana.last)).toContain("6 points less 2 for Spell Defense leaves 4.");
    expect(ana.last.outcome).toContain("Guard is hit for 28 damage before any DR or cap, from 4 net points.");
    expect(told(ana.last)).not.toMatch(/Resistance|Company Mage|caps|takes 20/);
    expect(told(gm.last)).toContain("HT 10 caps it at 20.");
    expect(Object.values(gm.sight.state.effects).filter(({ data }) => data.kind === "protected")).toMatchObject([
      { on: ["shaman"] },
    ]);
  });

  test("each player is asked against the GM's spell, and never learns its points", async () => {
    const table = await street();
    const { gm, ana, ben, edit } = table;
    await edit("shaman", "karmaUsed=0");
    await gm.begin("spell", missile, typed);
    await pass(table, ["gm", "cast", 9], ["ana", "defend", "pass"], ["ben", "defend"], ["ben", "defense", 13]);
    expect(labels(ben)[0]).toBe("Keep the 13: 2 points off the spell");
    await pass(table, ["ben", "reroll-defense"], ["ana", "resist", 12], ["gm", "damage", 6], ["gm", "drain", 6]);
    await table.playOut();
    expect(ana.last.title).toBe("Company Mage: Cast a spell → Cinder");
    expect(ana.last.outcome[0]).toBe("Cinder takes 16 injury, leaving −5 of 11 hit points.");
    expect(told(ana.last)).not.toMatch(/net|leaves|Casting|drain/i);
  });

  test("a GM with several mages gets one question", async () => {
    const table = await street();
    await addHiddenMage(table);
    await table.ana.begin("spell", bolt, typed);
    await table.ana.answer("cast", 10);
    expect(labels(table.gm)).toEqual(["Defend", "Only Company Mage at 13", "Only Zyxw at 13", "Pass"]);
    await pass(table, ["gm", "defend", "defend"], ["gm", "defense", 12], ["gm", "defense-2", 12], ["gm", "resist", 9]);
  });

  test("a spell that a hidden mage stops reads just as one that is resisted", async () => {
    const ending = async (...steps) => {
      const table = await street();
      await addHiddenMage(table);
      await table.ana.begin("spell", bolt, typed);
      await pass(table, ["ana", "cast", 16], ...steps, ["ana", "drain", 6]);
      return [table.gm.last.outcome[0], told(table.ana.last), table.ana.sight.state];
    };
    const [stopped, ...seen] = await ending(["gm", "defend", "only-zyxw-aaaa"], ["gm", "defense", 5]);
    const [resisted, ...same] = await ending(
      ["gm", "defend", "only-rival"],
      ["gm", "defense", 10],
      ["gm", "resist", 3],
    );
    expect([stopped, resisted]).toEqual(["Manabolt is stopped by Spell Defense.", "Manabolt is resisted."]);
    expect(seen).toEqual(same);
  });

  test.each([
    ["a miss", bolt, 17, "drain"],
    ["a spell that harms nobody", { ...bolt, spell: "armor", force: 3 }, 10, "drain"],
    ["a spell within one side", { ...bolt, at: "shaman" }, 10, "resist"],
  ])("nobody is asked after %s", async (_, command, rolled, next) => {
    const { gm, ana } = await street();
    await ana.begin("spell", command, typed);
    await ana.answer("cast", rolled);
    expect(gm.cast.asking.question.id).toBe(next);
  });

  test("where nobody has a player, a named defender rolls unasked and no other does", async () => {
    const table = await street({ plays: {} });
    await table.gm.begin("spell", { ...bolt, defenders: ["rival"] }, typed);
    await pass(table, ["gm", "cast", 10], ["gm", "defense", 12], ["gm", "resist", 9]);
  });

  test("naming one of the GM's does not tell whether they are a mage", async () => {
    const { ana } = await street();
    await ana.begin("spell", { ...bolt, defenders: ["troll"] }, typed);
    expect([ana.cast.asking.question.id, told(ana.cast).includes("Troll")]).toEqual(["cast", false]);
  });
});

describe("spirits across people", () => {
  test("a master decides whether to oppose, whatever the command says, and rolls", async () => {
    const table = await street();
    await conjured(table, "shaman");
    await table.gm.begin("banish", { as: "rival", unopposed: true }, typed);
    await pass(table, ["ben", "oppose", "oppose"], ["ben", "resist", 16], ["gm", "cast", 3]);
    expect(table.ben.last.outcome).toEqual(["Watcher is banished."]);
  });

  test("a player reads their margin against a spirit of the GM's, and never finds a hidden one", async () => {
    const table = await street();
    await conjured(table, "rival");
    await table.hide("watcher");
    await expect(table.ana.begin("banish", { as: "mage" })).rejects.toMatchObject({ code: "missing-value" });
    await table.gm.order({ type: "show", part: "characters", which: "watcher", shown: "usual" });
    await table.ana.begin("banish", { as: "mage", unopposed: true }, typed);
    await pass(table, ["gm", "oppose", "pass"], ["gm", "resist", 12], ["ana", "cast", 10]);
    expect(table.ana.last).toMatchObject({
      title: "Cinder: Banishing a spirit",
      outcome: ["The contest is won by 3.", "Watcher is gone."],
    });
  });
});

test("a name tells nothing of a sheet", async () => {
  const table = await street();
  await conjured(table, "rival");
  await table.edit("rival", "presence=perceiving");
  const [guard, ...others] = ["guard", "troll", "rival", "watcher"].map((id) => {
    const { sheet, status } = table.ana.sight.state.characters[id];
    return { sheet, status };
  });
  expect(others).toEqual([guard, guard, guard]);
});

test("a player who spends Karma against the GM's casting roll learns none of its numbers", async () => {
  const table = await street();
  await table.edit("mage", "karmaUsed=1");
  await table.gm.begin("spell", missile, typed);
  await pass(table, ["gm", "cast", 9]);
  expect(labels(table.ana)).toEqual(["Let it stand", "Spend 1 Karma of 1: the caster keeps the worst of three"]);
  await pass(table, ["ana", "jinx", "karma"], ["gm", "cast-worst", 17], ["gm", "cast-worst-2", 5], ["gm", "drain", 3]);
  expect(told(table.ana.last)).toContain("makes the caster keep the worst of three");
  expect(leaks(told(table.ana.last), 9, 17)).toEqual([]);
});

describe("a player's odds", () => {
  test("are given at the GM's characters and spirits", async () => {
    const table = await street();
    await conjured(table, "rival");
    for (const command of [
      { action: "spell", ...bolt },
      { action: "spell", ...bolt, at: "watcher" },
      { action: "spell", as: "mage", at: ["guard", "troll"], spell: "sleep" },
      { action: "spell", as: "shaman", at: "guard", spell: "heal" },
      { action: "banish", as: "mage", at: "watcher" },
      { action: "control", as: "shaman", at: "watcher" },
    ]) {
      expect(oddsFor(table.ana, command).success).toBeGreaterThan(0);
    }
    await table.run({ action: "project", as: "mage" });
    expect(oddsFor(table.ana, { ...bolt, at: "watcher" }).success).toBeGreaterThan(0);
  });

  test("are the true ones for their own cast, under shock, a used focus and an enemy's spell", async () => {
    const { gm, ana, edit, run } = await street();
    await edit("rival", "spells.decrease-attribute-2.skill=14", "spells.decrease-attribute-2.force=3");
    const dice = { cast: "8", drain: "3" };
    const choices = { defend: ["pass", "pass"] };
    await run(
      { action: "spell", as: "rival", at: "mage", spell: "decrease-attribute-2", attribute: "iq" },
      { dice, choices },
    );
    await run({ action: "hit", at: "mage", damage: "4" });
    await run({ action: "spell", as: "mage", at: "guard", spell: "powerball" }, { dice });
    await run({ action: "hit", at: "mage", damage: "3" });
    const armor = { action: "spell", as: "mage", spell: "armor" };
    expect(Object.values(ana.sight.state.effects).map(({ data }) => data.kind)).toEqual([
      "spell",
      "shock",
      "focus-used",
    ]);
    expect(oddsFor(ana, armor)).toEqual(oddsFor(gm, armor));
  });
});

test("none of the GM's secrets reaches a player", { timeout: 60_000 }, async () => {
  const table = await street({ served: true });
  const { gm, ana, ben, edit } = table;
  let gmSaw = "";
  const act = async (seat, action, input) => {
    await seat.begin(action, input);
    while (gm.cast) {
      const { id, options } = gm.cast.asking.question;
      await gm.answer(id, id === "defend" ? options[0].id : undefined);
    }
    gmSaw += JSON.stringify(gm.sight);
  };
  await gm.begin("set-switches", { on: ["essence-penalty", "full-magic-resistance"] });
  await edit("mage", "st=100", "ht=100", "highPainThreshold=true", "spells.manabolt.skill=20");
  await edit("shaman", "st=100", "ht=100");
  await edit("guard", "will=37", "ht=83", "st=79", "dr=613", "injury=59", "essenceLoss=5", "cyberware=Qwertium");
  await edit("troll", "magicResistance=2", "ht=87");
  await addHiddenMage(table);
  await edit("zyxw", "spells.control-thoughts.skill=41", "spells.control-thoughts.force=2");
  await edit("rival", "st=93", "will=43", "conjuring.elemental=38", "foci.vorpal.type=power", "foci.vorpal.rating=1");
  await edit("rival", "spells.mask.skill=41", "spells.mask.force=2");
  await gm.begin("add-effect", { name: "Plughex", at: "mage", modifiers: ["cast:-1"] }, { blind: true });

  await act(gm, "spell", { as: "rival", spell: "mask" });
  await act(gm, "spell", { as: "zyxw", at: "shaman", spell: "control-thoughts" });
  await act(gm, "spell", missile);
  await act(gm, "spell", { ...missile, spell: "flamethrower" });
  await act(gm, "conjure", { as: "rival", spirit: "nature", force: 29, modifier: 20 });
  await act(gm, "project", { as: "rival", override: true });
  await act(gm, "check", { as: "guard", trait: "will" });
  await act(gm, "hit", { at: "guard", damage: "2d" });
  await act(gm, "award", { at: "rival", karma: 67 });
  await act(ana, "spell", bolt);
  await act(ana, "spell", { ...bolt, at: "troll" });
  await act(ana, "spell", { as: "mage", at: ["guard", "troll"], spell: "sleep" });
  await act(ana, "spell", { as: "mage", at: ["guard", "troll"], spell: "powerball" });
  await act(ben, "spell", { as: "shaman", at: "guard", spell: "heal" });
  await act(ben, "banish", { as: "shaman", at: "city-spirit" });
  await act(ana, "control", { as: "mage", at: "city-spirit", modifier: 3 });
  await act(gm, "next-turn", { at: "rival" });
  await act(gm, "pass-time", { span: "2h", rest: true });

  const numbers = [37, 83, 79, 613, 59, 87, 93, 43, 38, 41, 29, 67];
  const words = [
    "Qwertium",
    "vorpal",
    "Zyxw",
    "Plughex",
    "Mask",
    "Control Thoughts",
    "target's Essence",
    "\\d Magic Resistance",
  ];
  const secrets = [...numbers, ...words];
  expect(leaks(gmSaw, ...secrets)).toHaveLength(secrets.length);
  expect(leaks(await table.sent(), ...secrets)).toEqual([]);
  expect(ana.sight.log.map(told).join()).toContain("− 1 something unseen");
});

test("a spirit that a player brings along is theirs only while it serves", async () => {
  const { ben, edit } = await sharedTable(gurps);
  const spirits = { Wisp: { services: 2, sheet: { kind: "spirit", spirit: "watcher", force: 2 } } };
  await ben.begin("load-character", { document: { name: "Rook", sheet: { kind: "mage" }, spirits } });
  const wisp = () => Object.values(ben.sight.state.characters).find(({ name }) => name === "Wisp");
  expect(wisp().player).toBe("ben");
  await edit(wisp().id, "master=rival");
  expect(wisp().player).toBeUndefined();
});
