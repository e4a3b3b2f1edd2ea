import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { testServer } from "../support/server.js";
import { heldOrder, rawRequest } from "./raw.js";

const ganger = { type: "begin", id: "add-a-ganger", command: { action: "add-character", name: "Ganger" } };

test("a quiet stream carries heartbeats and nothing else", async () => {
  const limits = { heartbeatMilliseconds: 20, refreshMilliseconds: 5, idleMilliseconds: 0 };
  const stream = await (await (await testServer(onTestFinished, { limits })).table()).watch();
  await expect.poll(() => stream.text).toMatch(/^event: update\ndata: .*\n\n(:\n\n){3,}$/);
});

test("a seat's newest stream displaces its oldest, which is told why", async () => {
  const gm = await (await testServer(onTestFinished, { limits: { streamsPerSeat: 2 } })).table();
  const streams = [await (await gm.seat("Player")).watch(), await gm.watch(), await gm.watch(), await gm.watch()];
  await expect.poll(() => streams.map(({ isOpen }) => isOpen)).toEqual([true, false, true, true]);
  expect(streams[1].text).toMatch(/event: refusal\ndata: .*open in 2 places/);
});

const changes = 100;

/** Opens a stream that reads nothing, and sends it far more than a socket has room for. */
async function flooded(limits) {
  const server = await testServer(onTestFinished, { limits: { requestsPerMinute: 10_000, ...limits } });
  const gm = await server.table("fate");
  const spectator = await gm.seat("Spectator", "spectator");
  const stream = await rawRequest(gm, "GET", "stream").response;
  for (let count = 1; count <= changes; count++) {
    const favorite = { spell: [`Change ${count}.`, ...new Array(9).fill("✦".repeat(200))] };
    const favorites = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`Ward ${at}`, favorite]));
    await gm.begin({ action: "load-character", document: { id: "mage", name: "Cinder", sheet: {}, favorites } });
  }
  return { spectator, stream };
}

test("nothing queues for a slow reader, who then gets the latest sight", async () => {
  const { stream } = await flooded();
  let read = "";
  stream.setEncoding("utf8").on("data", (piece) => {
    read += piece;
  });
  await expect.poll(() => read.includes(`Change ${changes}.`), { timeout: 30_000 }).toBe(true);
  expect(read.match(/^event: patch$/gm).length).toBeLessThan(changes / 2);
});

test("a reader that takes nothing for long is dropped", async () => {
  const { spectator } = await flooded({ heartbeatMilliseconds: 20, stallMilliseconds: 50 });
  await expect.poll(async () => (await spectator.sight()).people[0]).toMatchObject({ role: "gm", connected: false });
});

test("a shutdown ends the streams cleanly, and lets an order that is on its way finish", async () => {
  const server = await testServer(onTestFinished, { limits: { graceMilliseconds: 600_000 } });
  const gm = await server.table();
  const stream = await rawRequest(gm, "GET", "stream").response;
  const held = await heldOrder(gm);
  const stopped = server.stop();
  expect(await text(stream)).toContain("event: update");
  held.sent.end(JSON.stringify(ganger));
  expect((await held.answer()).status).toBe(204);
  await stopped;
  await server.restart();
  expect((await gm.sight()).undo).toBe(ganger.id);
});

test("a shutdown does not wait for ever on a request that never ends", async () => {
  const server = await testServer(onTestFinished, { limits: { graceMilliseconds: 50 } });
  const { response } = await heldOrder(await server.table());
  await Promise.all([expect(response).rejects.toThrow("socket hang up"), server.stop()]);
});

test("a player at a large table is sent what changed, and nothing of the rest", async () => {
  const gm = await (await testServer(onTestFinished)).table("genesys");
  const ana = await gm.seat("Ana", "player", "mage");
  for (let count = 0; count < 15; count++) await gm.begin({ action: "add-character", name: `Ganger ${count}` });
  const stream = await ana.watch();
  const whole = stream.text.length;
  await gm.begin({ action: "edit-character", at: "mage", edits: ["strain=2"] });
  await expect.poll(() => stream.sight.state.characters.mage.status.strain).toBe(2);
  const sent = stream.text.slice(whole);
  expect(sent).toContain('[{"op":"replace","path":"/state/characters/mage/status/strain","value":2},');
  expect(sent.length).toBeLessThan(1000);

  await gm.begin({ action: "add-character", name: "Abe" });
  await gm.begin({ action: "edit-favorite", at: "mage", name: "a/b~1", command: { spell: "attack" } });
  await expect.poll(() => stream.sight.log.at(-1).changes).toEqual(["Cinder, favorite a/b~1: saved"]);
  const asked = await ana.sight();
  expect(stream.sight).toEqual(asked);
  expect(JSON.stringify(stream.sight.state)).toBe(JSON.stringify(asked.state));
});
