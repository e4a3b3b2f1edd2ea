import { describe, expect, test } from "vitest";
import { prepareCommand } from "../../src/campaign/prospect.js";
import { oddsOf } from "../../src/engine/library/odds.js";
import { fate } from "../../src/rulesets/fate/index.js";
import { describeActions } from "../support/permissions.js";
import { leaks, sharedTable, told } from "../support/shared.js";

describeActions(fate, [
  ...["spell", "strike", "check", "assense", "invoke", "concede", "recover", "project", "materialize"],
  ...["summon", "order", "independent", "dismiss", "banish", "control", "full-defense"],
]);

const plays = { mage: "ana", shaman: "ben", adept: "ben" };
const typed = { typed: true };
const question = (seat) => seat.cast.asking.question;
const labels = (seat) => question(seat).options.map(({ label }) => label);
const effects = (seat) => Object.values(seat.sight.state.effects).map(({ name }) => name);
const oddsFor = (seat, command) => oddsOf(fate, prepareCommand(fate, seat.sight.state, command)).odds;

/** Ana plays Cinder, and Ben plays Gull and Tempo. Everyone rolls by hand. */
async function docks(options = {}) {
  const table = await sharedTable(fate, { plays, ...options });
  for (const seat of ["gm", "ana", "ben"]) await table[seat].order({ type: "edit-seat", seat, asked: true });
  return table;
}

/** Each step is a seat, the question that has to be waiting for it, and its answer. */
async function pass(table, ...steps) {
  for (const [seat, id, text] of steps) {
    expect(table.gm.cast?.waitsFor, id).toBe(seat);
    await table[seat].answer(id, text);
  }
}

describe("a roll across people", () => {
  test("a player invokes, the GM picks the cost, and the player absorbs the drain", async () => {
    const table = await docks();
    const { ana } = table;
    await ana.begin("spell", { as: "mage", at: "guard" }, typed);
    await pass(table, ["gm", "opposition", "+++0"], ["ana", "roll", "----"]);
    expect(question(ana).detail).toMatchObject({ total: 0, toMatch: 5, left: { fatePoints: 3 } });
    await pass(table, ["ana", "invoke", "done"], ["gm", "cost", "other:Sirens close in"], ["gm", "opponent-absorb"]);
    expect(question(ana).detail.ways.map(({ id }) => id)).toContain("box-3+mild");
    await pass(table, ["ana", "absorb", "box-3+mild:Nosebleed"]);
    expect(ana.last.title).toBe("Cinder: A spell to attack → Guard");
    expect(ana.last.outcome).toEqual([
      "Success at a serious cost.",
      "The spell lands a hit of 1 shift.",
      "Take 5 physical drain.",
      "The serious cost: Sirens close in.",
      "Cinder absorbs 5 with physical box 3 and the mild consequence.",
    ]);
    expect(told(ana.last)).toContain("The caster adds: 4 Sorcery");
    expect(told(ana.last)).not.toMatch(/Opposition|Athletics|Guard absorbs/);
  });

  test("the victim's player defends, invokes and absorbs, and learns nothing of the caster's drain", async () => {
    const table = await docks();
    const { gm, ana } = table;
    await gm.begin("spell", { as: "rival", at: "mage" }, typed);
    await pass(table, ["ana", "defense", "resist"], ["ana", "opposition", "0000"], ["gm", "roll", "0000"]);
    await pass(table, ["gm", "invoke", "done"], ["ana", "opponent-invoke", "paid-plus-2"], ["ana", "opponent-invoked"]);
    expect(labels(ana)[1]).toContain("the caster gets 2 drain");
    await pass(table, ["ana", "opponent-invoke", "done"], ["gm", "invoke", "done"]);
    await table.playOut();
    expect(ana.last.outcome).toEqual([
      "Cinder absorbs 1 with physical box 1.",
      "The spell lands a hit of 1 shift.",
      "Cinder answered with 1 invoke.",
    ]);
    expect(told(ana.last)).not.toMatch(/Sorcery|caster adds|mental|physical drain/);
  });

  test("an attack reads the same whatever the victim's armor", async () => {
    const punch = async (armor) => {
      const table = await docks();
      await table.edit("bruiser", `armor=${armor}`, "skills.Physique=4");
      await table.ben.begin("strike", { as: "adept", at: "bruiser" }, typed);
      await pass(table, ["gm", "opposition", "0000"], ["ben", "roll", "0000"]);
      const asked = [question(table.ben)];
      await pass(table, ["ben", "invoke", "done"]);
      asked.push(question(table.ben));
      await pass(table, ["ben", "style", "keep"]);
      const { working, outcome, changes } = table.ben.last;
      return { asked, working, outcome, changes };
    };
    const seen = await punch(0);
    expect(seen.outcome).toEqual(["A hit for 4 stress, before any armor or resistance."]);
    expect(await punch(3)).toEqual(seen);
  });

  test("each player's magician is asked to counter, and a named one may stay out of it", async () => {
    const table = await docks();
    await table.gm.begin("spell", { as: "rival", at: ["mage", "shaman"] }, typed);
    await pass(table, ["ana", "defense", "resist"], ["ben", "defense", "counter"], ["ben", "opposition", "0000"]);
    await table.gm.order({ type: "cancel", cast: table.gm.cast.id });
    await table.ana.begin("spell", { as: "mage", at: "guard", counter: "shaman" }, typed);
    await pass(table, ["ben", "defense", "resist"], ["gm", "opposition", "0000"]);
  });

  test("where nobody has a player, a named magician counters unasked", async () => {
    const { gm } = await docks({ plays: {} });
    await gm.begin("spell", { as: "mage", at: "guard", counter: "shaman" }, typed);
    expect(question(gm).id).toBe("opposition");
  });

  test("a player cannot spend the GM's free invoke", async () => {
    const table = await docks();
    await table.gm.begin("aspect", { name: "Rain", invokes: 1, for: "gm" });
    await table.ana.begin("invoke", { as: "mage", at: "guard", aspect: "Rain", gm: true });
    await pass(table, ["gm", "gm-invoke", "keep"]);
    expect(Object.values(table.gm.sight.state.effects).find(({ name }) => name === "Rain").data.invokes.gm).toBe(1);
  });
});

test("an aspect on one of the GM's is unknown until the players can invoke it, and stays known", async () => {
  const table = await docks();
  const { gm, ana } = table;
  await gm.begin("aspect", { name: "Bad Knee", at: "guard" });
  await gm.begin("aspect", { name: "Off Balance", at: "guard", invokes: 1 });
  await ana.begin("invoke", { as: "mage", at: "guard", aspect: "Off Balance", hinder: true });
  expect(effects(ana)).toEqual(["Off Balance", "Off Balance"]);
  await ana.begin("spell", { as: "mage", at: "guard" }, typed);
  await pass(table, ["gm", "opposition", "0000"], ["ana", "roll", "0000"], ["ana", "invoke", "paid-plus-2"]);
  expect(labels(ana).slice(3)).toEqual(["Off Balance"]);
});

test("a boost is as secret as whoever gained it, and no other aspect hangs on a hidden name", async () => {
  const { gm, ana, run } = await docks();
  await gm.begin("aspect", { name: "Ready for Vex", invokes: 1 });
  await gm.begin("add-character", { name: "Vex", at: "rival" }, { blind: true });
  const { id } = Object.values(gm.sight.state.characters).find(({ name }) => name === "Vex");
  await run({ action: "spell", as: id, difficulty: 0 }, { dice: { roll: "4" } });
  await run({ action: "spell", as: "rival", difficulty: 0 }, { dice: { roll: "4" } });
  await gm.begin("remove-character", { at: id });
  expect(effects(gm)).toHaveLength(3);
  expect(effects(ana)).toEqual(["Boost for Wage Mage", "Ready for Vex"]);
});

test("trying to heal one of the GM's does not tell whether they are hurt", async () => {
  const refusal = async (hurt) => {
    const table = await docks();
    if (hurt) await table.run({ action: "strike", as: "bruiser", at: "rival", shifts: 5 });
    return table.ana.begin("recover", { as: "mage", at: "rival" }).catch(({ message }) => message);
  };
  expect(await refusal(true)).toContain("as far as the players know");
  expect(await refusal(true)).toBe(await refusal(false));
});

test("a player has odds at the GM's characters and spirits, and true ones for their own roll", async () => {
  const table = await docks();
  const { gm, ana, run } = table;
  await run({ action: "summon", as: "rival", watcher: true }, { dice: { roll: "0" } });
  await run({ action: "pass-time", span: "1h" });
  await run({ action: "materialize", as: "watcher" });
  await run({ action: "hit", at: "guard", stress: 4 });
  await run({ action: "invoke", as: "rival", at: "mage", aspect: "By the Book", hinder: true });
  for (const [action, at, input] of [
    ["spell", "guard"],
    ["spell", "rival", { intent: "defend" }],
    ["spell", "guard", { counter: "rival" }],
    ["spell", "watcher"],
    ["strike", "watcher"],
    ["check", "guard", { skill: "Notice" }],
    ["assense", "rival"],
    ["recover", "guard"],
    ["banish", "watcher"],
    ["control", "watcher"],
  ]) {
    const { noDrain, success } = oddsFor(ana, { action, as: "mage", at, ...input });
    expect(noDrain ?? success, action).toBeTypeOf("number");
  }
  const own = { action: "spell", as: "mage", difficulty: 3 };
  expect(oddsFor(ana, own)).toEqual(oddsFor(gm, own));
});

test("by name only, a spirit looks like anyone else", async () => {
  const { ana, run } = await docks();
  await run({ action: "summon", as: "rival", force: 2, element: "fire", name: "Ember" }, { dice: { roll: "0" } });
  await run({ action: "pass-time", span: "2h" });
  const { ember, guard } = ana.sight.state.characters;
  expect([ember.sheet, { ...ember.status, controller: "guard" }]).toEqual([guard.sheet, guard.status]);
});

test("none of the GM's secrets reaches a player", { timeout: 120_000 }, async () => {
  const table = await sharedTable(fate, { plays, served: true });
  const { gm, ana, ben, edit, run } = table;
  let gmSaw = "";
  const act = async (seat, action, input, options = {}) => {
    await seat.begin(action, input, options);
    await table.playOut();
    gmSaw += JSON.stringify(gm.sight);
  };
  await edit("guard", "armor=37", "fatePoints=29", "skills.Qwerting=18", "stunts.Vorpal.skill=Athletics");
  await edit("guard", "stunts.Vorpal.bonus=1");
  await edit("rival", "aspects=Awakened Xyzzy", "skills.Conjuring=17", "fatePoints=23");
  await act(gm, "add-character", { name: "Zyxw", at: "rival" }, { blind: true });
  await act(gm, "aspect", { name: "Frobbed", at: "guard", invokes: 1, for: "gm" });
  await act(gm, "aspect", { name: "Tripwire", invokes: 1 }, { blind: true });
  await act(gm, "add-effect", { name: "Plughex", at: "mage", modifiers: ["roll:-1"] }, { blind: true });
  await act(gm, "invoke", { at: "mage", aspect: "Frobbed", gm: true });
  await act(gm, "invoke", { as: "rival", at: "mage", aspect: "Awakened Xyzzy", hinder: true });
  await act(gm, "spell", { as: "zyxw", difficulty: -9 });
  await act(gm, "spell", { as: "zyxw", at: "adept" });
  await act(gm, "check", { as: "guard", skill: "Qwerting", difficulty: 1 });
  await act(gm, "strike", { as: "guard", at: "shaman" });
  await act(gm, "summon", { as: "rival", force: 5, element: "fire", name: "Ember", skill: "Gnarling" });
  await act(gm, "pass-time", { span: "5h" });
  await act(gm, "order", { at: "ember", task: "Snoop", materialize: true });
  await edit("ember", "services=41");
  await act(gm, "project", { as: "rival" });
  await act(ana, "spell", { as: "mage", at: "guard" });
  await act(ana, "assense", { as: "mage", at: "rival", aspect: "Frayed" });
  await act(ben, "strike", { as: "adept", at: "guard" });
  await act(ben, "strike", { as: "adept", at: "ember" });
  await act(ana, "control", { as: "mage", at: "ember" });
  await act(ben, "banish", { as: "shaman", at: "ember" });
  await act(gm, "concede", { as: "guard" });
  await run({ action: "next-scene" });

  const words = ["Qwerting", "Vorpal", "Xyzzy", "Zyxw", "Frobbed", "Tripwire", "Plughex", "Gnarling", "Snoop"];
  const secrets = [37, 29, 18, 23, 41, "17 Wage", "Force 5", '"projecting":true', ...words];
  expect(leaks(gmSaw, ...secrets)).toHaveLength(secrets.length);
  expect(leaks(await table.sent(), ...secrets)).toEqual([]);
  expect(ana.sight.log.map(told).join()).toContain("− 1 something unseen");
});

test("the players see a full defense and count it in their odds, but not a hidden character's", async () => {
  const { gm, ben, edit } = await docks();
  const punch = { action: "strike", as: "adept", at: ["guard"] };
  await edit("guard", "weapons.Vorpal.skill=fight");
  const before = oddsFor(ben, punch).success;
  await gm.begin("add-character", { name: "Lurker" }, { blind: true });
  await gm.begin("full-defense", { as: "lurker" });
  await gm.begin("full-defense", { as: "guard" });
  expect(effects(ben)).toEqual(["Full defense"]);
  expect(oddsFor(ben, punch).success).toBeLessThan(before);
  expect(leaks(JSON.stringify(ben.sight), "Vorpal", "Lurker", "lurker")).toEqual([]);
});
