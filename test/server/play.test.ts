import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { json, leyline } from "../support/command.js";
import { Client, testServer } from "../support/server.js";

const ganger = { action: "add-character", name: "Ganger" };
const namesIn = ({ state }) => Object.values(state.characters).map(({ name }) => name);

test("a guest joins, and everyone sees who is connected and what the GM does", async () => {
  const gm = await (await testServer(onTestFinished)).table();
  const gms = await gm.watch();
  const player = await gm.seat("Player", "player", "mage");
  const players = await player.watch();
  const presence = () => gms.sight.people.map(({ name, role, connected }) => [name, role, connected]);
  await expect.poll(presence).toEqual([
    ["GM", "gm", true],
    ["Player", "player", true],
  ]);
  await gm.begin(ganger);
  await expect.poll(() => namesIn(players.sight)).toContain("Ganger");
  expect(players.sight).toEqual(await player.sight());
  players.stop();
  await expect.poll(() => presence()[1]).toEqual(["Player", "player", false]);
});

test("a retried order applies once, even across a restart", async () => {
  const server = await testServer(onTestFinished);
  const gm = await server.table();
  const order = { type: "begin", id: "the-same-order", command: ganger } as const;
  await Promise.all([gm.order(order), gm.order(order)]);
  await server.restart();
  await gm.order(order);
  expect(namesIn(await gm.sight()).filter((name) => name.startsWith("Ganger"))).toHaveLength(1);
});

test("a half-finished cast outlives a restart", async () => {
  const server = await testServer(onTestFinished);
  const gm = await server.table();
  await gm.begin({ as: "mage", at: "guard", spell: "manabolt", force: 5 }, { typed: true });
  await gm.answer("3,3,4");
  const before = await gm.sight();
  expect(before.casts).toHaveLength(1);
  await server.restart();
  expect(await gm.sight()).toEqual(before);
  const [{ id, asking }] = before.casts;
  await gm.order({ type: "finish", cast: id, ask: asking.ask });
  expect(await gm.sight()).toMatchObject({ casts: [], undo: id });
});

test("a campaign moves to a table and back, and stays when the table closes", async () => {
  const { host, address, data, table } = await testServer(onTestFinished);
  const first = await table("fate");
  await first.begin(ganger);
  const { text } = await first.send("GET", "export");
  expect(await host.call("PUT", "/api/campaigns/Night%20Shift", text)).toEqual({ name: "night-shift" });
  expect((await host.send("PUT", "/api/campaigns/night-shift", text)).status).toBe(409);
  const opened = await host.call("POST", "/api/tables", { campaign: "Night Shift" });
  expect((await host.send("POST", "/api/tables", { campaign: "night-shift" })).status).toBe(409);
  expect((await new Client(address, opened.token, opened.table).send("GET", "export")).text).toBe(text);

  await first.call("DELETE", "");
  expect((await host.call("GET", "/api/host")).campaigns).toEqual([
    { name: "fate" },
    { name: "night-shift", table: opened.table },
  ]);
  expect((await leyline(`campaign export fate --data ${data}`)).stdout).toBe(text);
});

test("the log is read a page at a time", async () => {
  const gm = await (await testServer(onTestFinished)).table();
  const [first, second] = [await gm.begin(ganger), await gm.begin(ganger)];
  expect((await gm.call("GET", `log?before=${second}`)).items.at(-1).id).toBe(first);
  expect((await gm.send("GET", "log")).json.error.field).toBe("before");
});

test("what the command line does reaches a watched table", async () => {
  const { table, data } = await testServer(onTestFinished, { limits: { refreshMilliseconds: 20 } });
  const stream = await (await table()).watch();
  await json(`play gurps add-character --name Ganger --data ${data}`);
  await expect.poll(() => namesIn(stream.sight)).toContain("Ganger");
});

test("no file is made until a table is, and none holds a secret", async () => {
  const { host, hostKey, data, table } = await testServer(onTestFinished);
  expect(await host.call("GET", "/api/host")).toEqual({ campaigns: [] });
  expect((await host.send("DELETE", "/api/tables/none")).status).toBe(404);
  expect(existsSync(data)).toBe(false);

  const gm = await table();
  const invitation = await gm.invite();
  const player = await invitation.join("Player", "a-nonce-that-is-secret");
  const stored = readdirSync(data)
    .map((file) => readFileSync(join(data, file), "latin1"))
    .join();
  expect(stored).toContain("Player");
  for (const secret of [hostKey, gm.token, invitation.token, player.token, "a-nonce-that-is-secret"]) {
    expect(stored).not.toContain(secret);
  }
});
