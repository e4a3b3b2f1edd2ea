import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { rulesets } from "../../src/rulesets/index.js";
import { Client, testServer } from "../support/server.js";
import { leaks } from "../support/shared.js";

/** A sample campaign that `prepare` has worked on, at a table that was opened hidden. */
async function prepared(ruleset, prepare) {
  const { table, host, address } = await testServer(onTestFinished);
  const before = await table(ruleset);
  await prepare(before);
  await before.call("DELETE", "");
  const opened = await host.call("POST", "/api/tables", { campaign: ruleset, hidden: true });
  return new Client(address, opened.token, opened.table);
}

const show = (gm, part, which, shown) => gm.order({ type: "show", id: randomUUID(), part, which, shown });

test.each(rulesets.map(({ id }) => id))("%s: nothing of the preparation reaches the first guest", async (ruleset) => {
  const gm = await prepared(ruleset, async (before) => {
    await before.begin({ action: "add-character", name: "Zyxw" });
    await before.begin({ action: "add-effect", name: "Qwerty", note: "Poiuy" });
    await before.begin({ action: "add-effect", name: "Asdfg", at: "mage", note: "Lkjhg" });
    await before.begin({ action: "turn-order", at: ["zyxw", "mage"] });
    await before.begin({ action: "next-turn" });
  });
  expect((await gm.sight()).undo).toBeNull();
  await gm.begin({ action: "add-character", name: "Mnbvc" });
  await gm.begin({ action: "add-effect", name: "Xcvbn" });
  for (const shown of ["usual", "hidden"]) await show(gm, "characters", "zyxw", shown);

  const ana = await gm.seat("Ana");
  const { state, log, you } = await ana.sight();
  expect([state.characters, state.effects, log]).toEqual([{}, {}, []]);
  await gm.order({ type: "play", id: randomUUID(), character: "mage", seat: you.id });
  await ana.send("GET", "export");
  expect(Object.keys((await ana.sight()).state.characters)).toEqual(["mage"]);
  expect(leaks(ana.heard, "Zyxw", "Qwerty", "Poiuy", "Asdfg", "Lkjhg", "Mnbvc", "Xcvbn")).toEqual([]);

  await show(gm, "effects", "qwerty", "open");
  await gm.begin({ action: "add-character", name: "Ganger" });
  const later = (await ana.sight()).state;
  expect(later.effects.qwerty.note).toBe("Poiuy");
  expect(Object.values(later.characters).map(({ name }) => name)).toContain("Ganger");
});

test("a character who is given to a player brings their spirit and their spell", async () => {
  const gm = await prepared("gurps", async (before) => {
    for (const command of [
      { action: "conjure" },
      { spell: "armor", at: "shaman", force: 2, skill: 14, override: true },
    ]) {
      await before.begin({ as: "shaman", ...command }, { typed: true });
      for (let cast = (await before.sight()).casts[0]; cast; cast = (await before.sight()).casts[0]) {
        await before.answer(["cast", "drain"].includes(cast.asking.question.id) ? "2,2,2" : undefined);
      }
    }
  });
  const { state, you } = await (await gm.seat("Ben", "player", "shaman")).sight();
  expect(Object.values(state.characters).map(({ player }) => player)).toEqual([you.id, you.id]);
  expect(Object.values(state.effects).map(({ name }) => name)).toContainEqual(expect.stringContaining("Armor"));
});

test("a table that is not asked to hide anything shows its characters by name", async () => {
  const gm = await (await testServer(onTestFinished)).table();
  const { state } = await (await gm.seat("Ana")).sight();
  expect(Object.keys(state.characters)).toEqual(Object.keys((await gm.sight()).state.characters));
});
