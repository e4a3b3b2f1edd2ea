import { hostname } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { lanAddresses } from "../../src/server/addresses.js";
import { Client, testServer } from "../support/server.js";
import { heldOrder, rawRequest } from "./raw.js";

const ganger = { type: "begin", id: "add-a-ganger", command: { action: "add-character", name: "Ganger" } };

test("only this machine's names and the app's own origin get in", async () => {
  const { host } = await testServer(onTestFinished, { publicUrl: "https://table.example" });
  const cases = [
    [200, "localhost:5395", "http://localhost:5395"],
    [200, "[::1]:5395"],
    [200, "192.168.1.20:5395", "http://192.168.1.20:5395"],
    [200, `${hostname().toLowerCase()}:5395`],
    [200, `${hostname().toLowerCase().split(".")[0]}.local:5395`],
    [200, "table.example", "https://table.example"],
    [200, "127.0.0.1:5395", "https://table.example"],
    [403, "rebound.example:5395"],
    [403, "rebound.example:5395", "http://rebound.example:5395"],
    [403, "127.0.0.1.rebound.example"],
    [403, "localhost:5395", "http://localhost:8080"],
    [403, "localhost:5395", "https://other.example"],
    [403, "localhost:5395", "null"],
  ];
  for (const [status, Host, Origin] of cases) {
    for (const path of ["/", "/api/host"]) {
      const answer = await rawRequest(host, "GET", path, { Host, ...(Origin && { Origin }) }).answer();
      expect(answer.status, `${Host} from ${Origin}`).toBe(status);
    }
  }
});

test("links lead to the public URL, or else to the LAN, or else nowhere", async () => {
  const server = await testServer(onTestFinished);
  const gm = await server.table();
  const addresses = async () => (await gm.call("POST", "invitations", { role: "player" })).addresses;
  expect(await addresses()).toEqual([]);
  await server.restart({ publicUrl: "https://Table.example" });
  expect(await addresses()).toEqual(["https://table.example/"]);

  const card = (address, internal = false, family = "IPv4") => [{ address, internal, family }];
  const cards = {
    lo: card("127.0.0.1", true),
    docker: card("172.17.0.1"),
    six: card("fe80::1", false, "IPv6"),
    wifi: card("192.168.1.20"),
  };
  expect(lanAddresses({ address: "0.0.0.0", port: 5395 }, cards)).toEqual([
    "http://192.168.1.20:5395/",
    "http://172.17.0.1:5395/",
  ]);
  expect(lanAddresses({ address: "172.17.0.1", port: 5395 }, cards)).toEqual(["http://172.17.0.1:5395/"]);
});

test("pages and refusals carry a strict content security policy", async () => {
  const { host } = await testServer(onTestFinished);
  for (const [path, status] of [
    ["/", 200],
    ["/api/nothing", 404],
    ["/assets/gone.js", 404],
  ]) {
    const answer = await host.send("GET", path);
    expect(answer.status).toBe(status);
    expect(answer.headers.get("content-security-policy")).toMatch(/^default-src 'self';(?!.*unsafe)/);
    expect(answer.headers.get("cache-control")).toMatch(/^no-/);
  }
});

test("a credential is refused without waiting for the body, and is not echoed", async () => {
  const gm = await (await testServer(onTestFinished)).table();
  const stranger = { ...gm, token: `${gm.token}x` };
  for (const [method, path] of [
    ["POST", "orders"],
    ["PUT", "/api/campaigns/copy"],
  ]) {
    const { status, text } = await rawRequest(stranger, method, path, { "Content-Length": 100 }).answer();
    expect([status, JSON.parse(text).error.code]).toEqual([401, "unauthorized"]);
    expect(text).not.toContain(gm.token);
  }
});

test("an order whose body is held back until its token is revoked is refused", async () => {
  const { host, table } = await testServer(onTestFinished);
  const gm = await table();
  const held = await heldOrder(gm);
  await host.call("POST", `/api/tables/${gm.table}/gm-token`);
  held.sent.end(JSON.stringify(ganger));
  expect((await held.answer()).status).toBe(401);
});

test("a body is refused at its limit, whether or not it declares a length", async () => {
  const { host, table } = await testServer(onTestFinished, { limits: { uploadBytes: 2_000_000 } });
  const gm = await table();
  const routes = [
    [gm, "POST", "orders", 1],
    [host, "PUT", "/api/campaigns/big", 2],
  ];
  for (const [client, method, path, megabytes] of routes) {
    const declared = rawRequest(client, method, path, { "Content-Length": megabytes * 1e6 + 1 });
    const endless = rawRequest(client, method, path);
    endless.sent.write(" ".repeat(megabytes * 1e6 + 1));
    for (const { answer } of [declared, endless]) {
      expect(await answer()).toEqual({ status: 413, text: expect.stringContaining(`limit of ${megabytes} MB`) });
    }
  }
  expect((await gm.send("POST", "orders", JSON.stringify(ganger).padEnd(1e6))).status).toBe(204);
  expect((await host.call("GET", "/api/host")).campaigns).toHaveLength(1);
});

test.each([
  ["", "not valid JSON"],
  ['{"type":', "not valid JSON"],
  ["[".repeat(200_000) + "]".repeat(200_000), "nested more than 24 deep"],
  ['{"type":"cancel"}', '"field":"cast"'],
  ['{"type":"begin","id":"12345678","command":{"action":"dance"}}', "unknown-name"],
])("a bad order gets a 400 that says why (%#)", async (body, said) => {
  const gm = await (await testServer(onTestFinished)).table();
  expect(await gm.send("POST", "orders", body)).toMatchObject({ status: 400, text: expect.stringContaining(said) });
});

async function expectLimit(allowed, status, send) {
  for (let count = 0; count < allowed; count++) expect((await send()).status).toBe(status);
  const { headers, json, ...refused } = await send();
  expect([refused.status, json.error.code]).toEqual([429, "too-many"]);
  expect(Number(headers.get("retry-after"))).toBeGreaterThan(0);
}

test("each credential has a rate of its own, and exports a lower one", async () => {
  const gm = await (
    await testServer(onTestFinished, { limits: { requestsPerMinute: 8, exportsPerMinute: 2 } })
  ).table();
  const player = await (await gm.invite()).join("Player");
  await expectLimit(8, 200, () => player.send("GET", "sight"));
  await expectLimit(2, 200, () => gm.send("GET", "export"));
  expect((await gm.send("GET", "sight")).status).toBe(200);
});

test("a stranger who keeps guessing is slowed, whatever address they claim, and locks nobody out", async () => {
  const { address, table } = await testServer(onTestFinished, { limits: { failuresPerMinute: 3, joinsPerMinute: 2 } });
  const gm = await table();
  const stranger = new Client(address, "guess", gm.table);
  const join = (client) => client.send("POST", "seats", { name: "Guest", nonce: crypto.randomUUID() });
  await expectLimit(3, 401, () => join(stranger));
  expect((await rawRequest(stranger, "GET", "sight", { "X-Forwarded-For": "192.0.2.1" }).answer()).status).toBe(429);
  const invitation = await gm.invite();
  await expectLimit(2, 200, () => join(invitation));
  expect((await join(await (await table("fate")).invite())).status).toBe(200);
});

test("a host at its limit of tables makes no campaign either", async () => {
  const { host, table } = await testServer(onTestFinished, { limits: { tables: 1 } });
  const gm = await table();
  await expect(table("fate")).rejects.toThrow(/403.*Close one first/);
  await gm.call("DELETE", "");
  await table("fate");
  expect((await host.call("GET", "/api/host")).campaigns).toHaveLength(2);
});

test("a bug gives a plain 500, and is reported without the request", async () => {
  const faults = [];
  const random = () => {
    throw new TypeError("The inner workings");
  };
  const gm = await (await testServer(onTestFinished, { random, report: (fault) => faults.push(fault) })).table("fate");
  const { status, json } = await gm.send("POST", "orders", { ...ganger, command: { as: "mage", difficulty: 6 } });
  expect([status, json]).toEqual([
    500,
    { error: { code: "internal", problem: "Something went wrong on the server." } },
  ]);
  expect(faults).toEqual([new TypeError("The inner workings")]);
  await gm.order(ganger);
});
