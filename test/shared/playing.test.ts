import { describe, expect, test } from "vitest";
import { leaks, sharedTable, told } from "../support/shared.js";
import { toy } from "../support/toy.js";

const hex = { as: "mage", at: "guard", kind: "hex" };
const charm = { as: "mage", kind: "charm" };
const refused = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) });

/** Ana plays the witch Nettle, and Ben a second one. */
async function coven() {
  const table = await sharedTable(toy);
  await table.ben.begin("add-character", { name: "Briar", kind: "witch", edits: ["knack=1", "ward=0"] });
  return table;
}

describe("a cast at a table", () => {
  test("is seen by everyone as it happens, and asks its own player alone", async () => {
    const { gm, ana, ben, cat } = await coven();
    await ana.begin("spell", hex, { typed: true });
    expect([ben.cast, cat.cast]).toMatchObject(Array(2).fill({ title: "Nettle: A hex → Constable", waitsFor: "ana" }));
    expect([ben.cast.asking, ben.cast.command]).toEqual([undefined, undefined]);
    await expect(ben.order({ type: "answer", cast: ana.cast.id, ask: ana.cast.asking.ask })).rejects.toEqual(
      refused("forbidden", "somebody else"),
    );
    await ana.answer("charm", 8);
    await ana.answer("sparks", 3);
    expect(cat.last.outcome).toEqual(["It takes hold, with 3 sparks."]);
    expect(gm.sight.state.characters.guard.status.scorches).toBe(3);
    expect(gm.last).toMatchObject({ author: "ANA", changes: ["Constable, Scorches: 0 → 3"] });
    expect(ana.last.changes).toEqual([]);
  });

  test("passes to the player whose roll it is, and the GM can answer for them", async () => {
    const { gm, ana, ben, edit } = await coven();
    await edit("briar", "scorches=4");
    await gm.begin("next-turn", { at: "briar" });
    expect([ben.cast.asking.question.id, gm.cast.waitsFor, ana.cast.asking]).toEqual(["nerve", "ben", undefined]);
    await gm.answer("nerve", 1);
    expect(ben.sight.state.characters["briar-ben"].condition).toBe("out");
  });

  test("rolls at once for someone who does not want to be asked", async () => {
    const { gm, ben, edit } = await coven();
    await edit("briar", "scorches=4");
    await ben.order({ type: "edit-seat", seat: "ben", asked: false });
    await gm.begin("next-turn", { at: "briar" });
    expect(ben.last.working).toMatchObject([{ id: "nerve", source: "auto" }]);
  });

  test("outlives a restart, and applies once however often its orders are retried", async () => {
    const { gm, ana, restart } = await coven();
    const start = () => ana.begin("spell", hex, { typed: true, id: "retried-order" });
    await start();
    const first = { type: "answer", cast: ana.cast.id, ask: ana.cast.asking.ask, text: "4,4" };
    await Promise.all([ana.order(first), ana.order(first), start()]);
    await restart();
    await ana.order(first);
    await ana.answer("sparks", 2);
    await start();
    expect([gm.sight.casts, gm.sight.state.characters.guard.status.scorches]).toEqual([[], 2]);
  });

  test("goes on from the table as it stands when others have changed it meanwhile", async () => {
    const { gm, ana, ben, edit } = await coven();
    await ana.begin("spell", hex, { typed: true });
    await ana.answer("charm", 8);
    await Promise.all([edit("guard", "scorches=1"), ben.begin("edit-character", { at: "briar", edits: ["knack=3"] })]);
    await ana.answer("sparks", 2);
    const { guard, "briar-ben": briar } = gm.sight.state.characters;
    expect([guard.status.scorches, briar.sheet.knack]).toEqual([3, 3]);
  });

  test("is interrupted when its target leaves, and keeps its dice for the next try", async () => {
    const { gm, ana } = await coven();
    await ana.begin("spell", hex, { typed: true });
    await ana.answer("charm", "4,4");
    await gm.begin("remove-character", { at: "guard" });
    await ana.order({ type: "cancel", cast: ana.cast.id });
    expect(ana.sight.kept).toEqual(["spell/mage"]);
    await ana.begin("spell", charm);
    expect([told(ana.last).includes("Charm: 4,4"), ana.sight.kept]).toEqual([true, []]);
  });

  test("cannot be walked away from by a player who has seen a die", async () => {
    const { gm, ana } = await coven();
    await ana.begin("spell", hex, { typed: true, id: "canceled-order" });
    await ana.order({ type: "cancel", cast: ana.cast.id });
    await ana.begin("spell", hex, { typed: true, id: "canceled-order" });
    expect(ana.cast).toBeUndefined();
    await ana.begin("spell", hex, { typed: true });
    await ana.answer("charm", 5);
    await expect(ana.order({ type: "cancel", cast: ana.cast.id })).rejects.toEqual(refused("forbidden", "only the GM"));
    await expect(ana.reply("back")).rejects.toEqual(refused("forbidden", "no going back"));
    await expect(ana.begin("spell", charm, { typed: true })).rejects.toEqual(refused("forbidden", "under way"));
    await ana.answer("push", "burn-candle");
    await ana.reply("back");
    await gm.reply("back");
    expect(gm.cast.asking).toMatchObject({ question: { id: "charm" }, earlier: { text: "5" } });
  });

  test("keeps its question after a bad answer", async () => {
    const { ana } = await coven();
    await ana.begin("spell", hex, { typed: true });
    await expect(ana.answer("charm", "5,1")).rejects.toEqual(refused("bad-dice", 'cannot show "5"'));
    await ana.answer("charm", "1,1");
    expect(ana.last.outcome).toEqual(["It fizzles."]);
  });

  test("takes in what the command line adds to the campaign", async () => {
    const { gm, ana, run } = await coven();
    await run({ action: "edit-character", at: "mage", edits: ["knack=3"] });
    await ana.begin("edit-character", { at: "mage", edits: ["ward=1"] });
    expect(gm.sight.state.characters.mage.sheet).toMatchObject({ knack: 3, ward: 1 });
  });
});

describe("undo at a table", () => {
  const raise = (seat, at, knack) => seat.begin("edit-character", { at, edits: [`knack=${knack}`] });

  test("takes back a player's last command from under unrelated ones, even blind ones", async () => {
    const { gm, ana, ben, campaigns } = await coven();
    await raise(ana, "mage", 3);
    await raise(ben, "briar", 2);
    await gm.begin("edit-character", { at: "guard", edits: ["ward=4"] }, { blind: true });
    await ana.undo();
    const { mage, "briar-ben": briar, guard } = gm.sight.state.characters;
    expect([mage.sheet.knack, briar.sheet.knack, guard.sheet.ward]).toEqual([2, 2, 4]);
    expect([ben.last.title, ana.sight.undo]).toEqual(["Undo: Edit character → Nettle", null]);
    expect(await (await campaigns.import("copy", await gm.export())).state()).toEqual(gm.sight.state);
  });

  test.each([
    ["dice were rolled", ({ ana }) => ana.begin("spell", charm).then(() => ana.cast && ana.finish()), "rolled dice"],
    ["it is somebody else's", ({ ben }) => raise(ben, "briar", 2), "your own last"],
  ])("is refused to a player when %s", async (_, play, words) => {
    const table = await coven();
    await play(table);
    await expect(table.ana.undo()).rejects.toEqual(refused("forbidden", words));
    await table.gm.undo();
    expect(table.ana.last.title).toMatch(/^Undo: /);
  });

  test.each([
    ["a spell at the character", ({ ben }) => ben.begin("spell", { as: "briar", at: "Nettle", kind: "hex" })],
    ["an edit of the character", ({ edit }) => edit("mage", "ward=2")],
    ["the passing of time", ({ gm }) => gm.begin("next-turn")],
  ])("is refused to a player after %s", async (_, play) => {
    const table = await coven();
    await raise(table.ana, "mage", 3);
    await play(table);
    await table.playOut();
    await expect(table.ana.undo()).rejects.toEqual(refused("forbidden", "depends on it"));
  });

  test("by the GM can keep the dice, and names its entry so that it never hits a later one", async () => {
    const { gm, ana, ben } = await coven();
    await ana.begin("spell", hex, { typed: true });
    await ana.answer("charm", "1,2");
    const entry = gm.sight.undo;
    await raise(ben, "briar", 2);
    await expect(gm.undo({ entry })).rejects.toThrow("no longer the latest");
    await gm.undo();
    await gm.undo({ keepDice: true });
    await ana.begin("spell", hex);
    expect(told(ana.last)).toContain("Charm: 1,2");
  });
});

describe("the GM's secrets", () => {
  test("nothing at all is sent of a blind command, its undo, or an edit of the GM's own", async () => {
    const { gm, edit, heard, sent, playOut } = await coven();
    const before = heard();
    await gm.begin("add-character", { name: "Zyxw", at: "mage" }, { blind: true });
    await gm.begin("spell", { as: "zyxw", at: "guard", kind: "hex" }, { blind: true, typed: true });
    await playOut();
    await gm.undo();
    await gm.order({ type: "redo" });
    await gm.begin("add-effect", { name: "Qwerty", at: "mage" }, { blind: true });
    await edit("guard", "ward=5");
    expect(heard()).toBe(before);
    expect(leaks(await sent(), "Zyxw", "Qwerty", 'position":[2-9]')).toEqual([]);
  });

  test("a hidden character is refused just as one that does not exist", async () => {
    const { gm, ana } = await coven();
    const attempt = () => ana.begin("spell", { ...hex, at: "zyxw" }).catch(({ message }) => message);
    const before = await attempt();
    await gm.begin("add-character", { name: "Zyxw" }, { blind: true });
    expect([await attempt(), before]).toEqual([before, expect.stringContaining("zyxw")]);
  });

  test("a secret modifier counts, but its source stays with the GM until it is revealed", async () => {
    const { gm, ana, sent, playOut } = await coven();
    await gm.begin("add-effect", { name: "Zyxw", at: "mage", modifiers: ["charm:-1"] }, { blind: true });
    await ana.begin("spell", charm);
    await playOut();
    expect(told(ana.last)).toContain("2 Knack − 1 something unseen = 1");
    expect(leaks(await sent(), "Zyxw")).toEqual([]);
    await gm.order({ type: "show", part: "effects", which: "zyxw", shown: "open" });
    const revealed = Object.values(ana.sight.state.effects).find(({ name }) => name === "Zyxw");
    expect(revealed.modifiers).toEqual([{ on: "charm", amount: -1 }]);
  });

  test("a refusal that would give a number away goes to the GM instead", async () => {
    const { gm, ana, edit, sent } = await coven();
    await edit("guard", "ward=9");
    await expect(ana.begin("spell", hex)).rejects.toEqual(refused("forbidden", "The GM has been told why"));
    expect(gm.sight.refused.problem).toContain("ward of 9");
    expect(leaks(await sent(), 9)).toEqual([]);
  });

  test("a player cannot probe for a number by typing one in its place", async () => {
    const { ana } = await coven();
    for (const ward of [0, 1, 2]) {
      await expect(ana.begin("spell", { ...hex, ward })).rejects.toEqual(refused("forbidden", "only the GM can type"));
    }
  });

  test("the GM can reveal an entry, or a whole character", async () => {
    const { gm, ana, playOut } = await coven();
    await ana.begin("spell", hex);
    await playOut();
    expect(told(ana.last)).not.toContain("ward");
    await gm.order({ type: "reveal", entry: gm.last.id });
    expect(told(ana.last)).toContain("2 Knack − 1 ward");
    expect(ana.sight.state.characters.guard.sheet.ward).toBe(2);
    await gm.order({ type: "show", part: "characters", which: "guard", shown: "open" });
    expect(ana.sight.state.characters.guard.sheet.ward).toBe(1);
  });

  test.each([false, true])("the check for leaks finds what is there (served: %s)", async (served) => {
    const { gm, edit, sent } = await sharedTable(toy, { served });
    await edit("guard", "ward=9", "pets+=Zyxw");
    await gm.order({ type: "show", part: "characters", which: "guard", shown: "open" });
    expect(leaks(await sent(), 9, "Zyxw")).toHaveLength(2);
  });
});
