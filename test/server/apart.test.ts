// What one table does must not hold up another.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { usualLimits } from "../../src/server/limits.js";
import { testServer } from "../support/server.js";

const ganger = { action: "add-character", name: "Ganger" };

test("while another program holds a campaign's lock, its table waits and the others play on", async () => {
  const server = await testServer(onTestFinished);
  const [locked, other] = [await server.table("fate", "locked"), await server.table("fate", "other")];
  const lock = new DatabaseSync(join(server.data, "locked.sqlite"));
  await locked.sight();
  lock.exec("BEGIN IMMEDIATE");
  let waited: string | undefined;
  const waiting = locked.begin(ganger).then((id) => (waited = id));
  for (let count = 0; count < 3; count++) await other.begin(ganger);
  expect(waited).toBeUndefined();
  lock.close();
  await waiting;
  expect((await locked.sight()).undo).toBe(waited);
});

/** A table that is one character short of being large, with the number of dice that the main thread has rolled. */
async function nearlyLarge(options) {
  const dice = { rolled: 0 };
  const random = (sides) => dice.rolled++ % sides;
  const server = await testServer(onTestFinished, { random });
  const gm = await server.table();
  const { characters, effects, scenes = {} } = (await gm.sight()).state;
  const backstage = Object.values(scenes).map((scene) => Object.keys({ ...scene.characters, ...scene.effects }).length);
  const pieces = Object.keys({ ...characters, ...effects }).length + Math.max(0, ...backstage);
  await server.restart({ ...options, limits: { smallTable: { ...usualLimits.smallTable, pieces } } });
  return { gm, dice };
}

test("a table that grows large moves to a thread, and no seat can tell", async () => {
  const { gm, dice } = await nearlyLarge({ threadScript: pathToFileURL("dist/server/table-thread.js") });
  const ana = await gm.seat("Ana", "player", "mage");
  const [mine, hers] = [await gm.watch(), await ana.watch()];
  const manabolt = { as: "mage", at: "guard", spell: "manabolt" };
  await gm.order({ type: "cancel", cast: await ana.begin(manabolt, { typed: true }) });
  const cast = await ana.begin(manabolt, { typed: true });
  await expect.poll(() => hers.sight.casts.map(({ id }) => id)).toEqual([cast]);
  const [before, heard] = [await ana.sight(), hers.text];

  await gm.begin(ganger, { blind: true });
  expect(await ana.sight()).toEqual(before);
  await gm.order({ type: "edit-seat", seat: before.you.id, asked: false });
  await expect.poll(() => hers.sight.you.asked).toBe(false);
  expect(hers.text.slice(heard.length)).toMatch(/^event: patch\ndata: [^\n]*"\/you\/asked"[^\n]*\n\n$/);

  await gm.order({ type: "finish", cast, ask: before.casts[0].asking.ask, everyone: true });
  await expect.poll(() => [mine, hers].map(({ sight }) => sight.log.at(-1).id)).toEqual([cast, cast]);
  expect(dice.rolled).toBe(0);
  expect(mine.sight).toEqual(await gm.sight());
  expect((await gm.call("GET", "export")).log.at(-1).id).toBe(cast);
  expect((await ana.call("GET", `log?before=${cast}`)).items).toHaveLength(1);
  const refused = await gm.send("POST", "orders", {
    type: "begin",
    id: "at-nobody",
    command: { ...manabolt, at: "x" },
  });
  expect([refused.status, refused.json.error]).toMatchObject([400, { code: "unknown-name", field: "at" }]);
  await gm.order({ type: "remove-seat", seat: before.you.id });
  await expect.poll(() => hers.text).toContain("taken off this table");
});

test("a thread that fails is reported, and its table's streams end so that they are opened again", async () => {
  const faults = [];
  const threadScript = new URL("data:text/javascript,throw new Error('No rules.')");
  const { gm } = await nearlyLarge({ threadScript, report: (fault) => faults.push(fault.message) });
  const stream = await gm.watch();
  await gm.begin(ganger);
  expect((await gm.send("GET", "sight")).status).toBe(500);
  await expect.poll(() => [stream.isOpen, faults]).toEqual([false, expect.arrayContaining(["No rules."])]);
});
