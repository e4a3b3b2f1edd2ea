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

/** Opens a stream that reads nothing, and changes a large state far more often than a socket has room for. */
async function flooded(limits) {
  const server = await testServer(onTestFinished, { limits: { requestsPerMinute: 10_000, ...limits } });
  const gm = await server.table("fate");
  for (let count = 0; count < 40; count++) {
    await gm.begin({ action: "add-effect", name: `Ward ${count}`, note: "✦".repeat(2000) });
  }
  const spectator = await gm.seat("Spectator", "spectator");
  const stream = await rawRequest(gm, "GET", "stream").response;
  for (let count = 1; count <= changes; count++)
    await gm.begin({ action: "edit-effect", effect: "ward-0", note: `Change ${count}.` });
  return { spectator, stream };
}

test("nothing queues for a slow reader, who then gets the latest sight", async () => {
  const { stream } = await flooded();
  let read = "";
  stream.setEncoding("utf8").on("data", (piece) => {
    read += piece;
  });
  await expect.poll(() => read.includes(`Change ${changes}.`), { timeout: 30_000 }).toBe(true);
  expect(read.match(/^event: update$/gm).length).toBeLessThan(changes / 2);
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
