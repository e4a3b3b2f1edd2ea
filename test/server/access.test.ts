import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { Client, testServer } from "../support/server.js";

const holders = ["nobody", "stranger", "otherGm", "invitation", "spectator", "player", "gm", "host"];

/** The status for each holder, in the order above. */
const allowed = {
  "GET /api/health": [200, 200, 200, 200, 200, 200, 200, 200],
  "GET /api/openapi.json": [200, 200, 200, 200, 200, 200, 200, 200],
  "GET /api/host": [401, 401, 401, 401, 401, 401, 401, 200],
  "PUT /api/campaigns/{name}": [401, 401, 401, 401, 401, 401, 401, 200],
  "POST /api/tables": [401, 401, 401, 401, 401, 401, 401, 200],
  "POST /api/tables/{table}/gm-token": [401, 401, 401, 401, 401, 401, 401, 200],
  "DELETE /api/tables/{table}": [401, 401, 401, 401, 403, 403, 204, 204],
  "POST /api/tables/{table}/invitations": [401, 401, 401, 401, 403, 403, 200, 401],
  "POST /api/tables/{table}/discord-code": [401, 401, 401, 401, 403, 403, 200, 401],
  "DELETE /api/tables/{table}/invitations": [401, 401, 401, 401, 403, 403, 204, 401],
  "POST /api/tables/{table}/seats": [401, 401, 401, 200, 401, 401, 401, 401],
  "POST /api/tables/{table}/seats/{seat}/token": [401, 401, 401, 401, 403, 403, 200, 401],
  "GET /api/tables/{table}/sight": [401, 401, 401, 401, 200, 200, 200, 401],
  "GET /api/tables/{table}/stream": [401, 401, 401, 401, 200, 200, 200, 401],
  "POST /api/tables/{table}/orders": [401, 401, 401, 401, 403, 204, 204, 401],
  "GET /api/tables/{table}/log": [401, 401, 401, 401, 200, 200, 200, 401],
  "GET /api/tables/{table}/recap": [401, 401, 401, 401, 200, 200, 200, 401],
  "GET /api/tables/{table}/export": [401, 401, 401, 401, 200, 200, 200, 401],
};

const statusOf = async (client) => (await client.send("GET", "sight")).status;

async function seated(server, campaign = "gurps") {
  const gm = await server.table("gurps", campaign);
  const spectator = await gm.seat("Spectator", "spectator");
  const player = await gm.seat("Player", "player", "mage");
  const { you, log } = await player.sight();
  return { gm, spectator, player, invitation: await gm.invite(), seat: you.id, entry: log.at(-1).id };
}

test.each(Object.entries(allowed))("%s answers each credential as the table says", async (route, expected) => {
  const server = await testServer(onTestFinished);
  const { address, host } = server;
  const otherGm = await server.table("fate");
  const others = { nobody: new Client(address), stranger: new Client(address, "x".repeat(43)), otherGm, host };
  const [method, path] = route.split(" ");
  let table = await seated(server);
  const bodies = {
    "{name}": (await otherGm.send("GET", "export")).text,
    tables: { campaign: "another", ruleset: "fate" },
    invitations: { role: "player" },
    seats: { name: "Newcomer", nonce: randomUUID() },
    orders: { type: "edit-seat", seat: table.seat, name: "Renamed" },
  };
  const statuses = [];
  for (const holder of holders) {
    if (holder === "host" && method === "DELETE") table = await seated(server, "still-open");
    const filled = path.replace("{table}", table.gm.table).replace("{seat}", table.seat).replace("{name}", "copy");
    const body = /^P/.test(method) ? bodies[path.split("/").at(-1)] : undefined;
    const response = await { ...others, ...table }[holder].fetch(method, `${filled}?before=${table.entry}`, body);
    await response.body?.cancel();
    statuses.push(response.status);
    expect(response.headers.get("cache-control")).toContain("no-store");
  }
  expect(statuses).toEqual(expected);
});

test("the OpenAPI document has every route, and declares security wherever a credential is needed", async () => {
  const { paths, components } = await (await testServer(onTestFinished)).host.call("GET", "/api/openapi.json");
  const declared = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security = [] }]) => [
      `${method.toUpperCase()} ${path}`,
      security.flatMap(Object.keys).some((scheme) => components.securitySchemes[scheme].scheme === "bearer"),
    ]),
  );
  const needed = Object.entries(allowed).map(([route, [nobody]]) => [route, nobody === 401]);
  expect(Object.fromEntries(declared)).toEqual(Object.fromEntries(needed));
  const { schema } = paths["/api/tables/{table}/orders"].post.requestBody.content["application/json"];
  expect(schema.oneOf.map(({ properties }) => properties.type.enum[0])).toContain("remove-seat");
});

test("a retried join gets the same seat, in the invitation's role", async () => {
  const gm = await (await testServer(onTestFinished)).table();
  const invitation = await gm.invite("spectator");
  const nonce = randomUUID();
  const [first, retry] = await Promise.all([invitation.join("Guest", nonce), invitation.join("Guest", nonce)]);
  const { you, people } = await first.sight();
  expect(you).toMatchObject({ id: expect.stringMatching(/^[0-9a-f]+$/), role: "spectator" });
  expect((await retry.sight()).you).toEqual(you);
  expect(people).toHaveLength(2);
  expect((await (await invitation.join("Guest", you.id)).sight()).you.id).not.toBe(you.id);
  expect((await invitation.send("POST", "seats", { name: "Guest", nonce, role: "gm" })).status).toBe(400);
});

test("an invitation gives way to the next for its role, and revoking them unseats nobody", async () => {
  const gm = await (await testServer(onTestFinished)).table();
  const [replaced, watching, playing] = [await gm.invite(), await gm.invite("spectator"), await gm.invite()];
  await expect(replaced.join("Guest")).rejects.toThrow("401");
  const guests = [await watching.join("Guest"), await playing.join("Guest")];
  await gm.call("DELETE", "invitations");
  for (const invitation of [watching, playing]) await expect(invitation.join("Guest")).rejects.toThrow("401");
  expect(await Promise.all(guests.map(statusOf))).toEqual([200, 200]);
});

test("a lost phone is shut out, even with the invitation and its nonce", async () => {
  const { table, address } = await testServer(onTestFinished);
  const gm = await table();
  const [invitation, nonce] = [await gm.invite(), randomUUID()];
  const lost = await invitation.join("Player", nonce);
  const [stream, gms] = [await lost.watch(), await gm.watch()];
  const { token } = await gm.call("POST", `seats/${stream.sight.you.id}/token`);
  await expect.poll(() => stream.isOpen).toBe(false);
  expect(await statusOf(lost)).toBe(401);
  await expect(invitation.join("Player", nonce)).rejects.toThrow("403");
  expect((await new Client(address, token, gm.table).sight()).you).toEqual(stream.sight.you);
  expect((await gm.send("POST", `seats/${gms.sight.you.id}/token`)).status).toBe(403);
  expect(gms.isOpen).toBe(true);
});

test("the host recovers the GM's seat", async () => {
  const { table, host, address } = await testServer(onTestFinished);
  const lost = await table();
  const stream = await lost.watch();
  const { token } = await host.call("POST", `/api/tables/${lost.table}/gm-token`);
  await expect.poll(() => stream.isOpen).toBe(false);
  expect(await statusOf(lost)).toBe(401);
  expect((await new Client(address, token, lost.table).sight()).you).toEqual(stream.sight.you);
});

test("removing a seat or closing the table ends its streams and tokens for good", async () => {
  const server = await testServer(onTestFinished);
  const { gm, player, spectator, seat } = await seated(server);
  const [players, spectators] = [await player.watch(), await spectator.watch()];
  await gm.order({ type: "remove-seat", seat });
  await expect.poll(() => players.isOpen).toBe(false);
  expect([await statusOf(player), spectators.isOpen]).toEqual([401, true]);
  await gm.call("DELETE", "");
  await expect.poll(() => spectators.isOpen).toBe(false);
  await server.restart();
  await server.host.call("POST", "/api/tables", { campaign: "gurps" });
  expect(await Promise.all([gm, player, spectator].map(statusOf))).toEqual([401, 401, 401]);
});
