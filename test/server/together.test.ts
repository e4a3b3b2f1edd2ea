import { randomUUID } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { turnOf } from "../../src/campaign/clock.js";
import { seededRandom } from "../../src/dice/random.js";
import { testServer } from "../support/server.js";

async function party() {
  const server = await testServer(onTestFinished, { random: seededRandom(1) });
  const gm = await server.table();
  return { server, gm, ana: await gm.seat("Ana", "player", "mage"), ben: await gm.seat("Ben", "player", "shaman") };
}

const idOf = async (client) => (await client.sight()).you.id;
const castOf = async (client) => (await client.sight()).casts[0];

test.each(["ana gm", "gm ana"])("a turn that two people end together ends once (%s)", async (order) => {
  const table = await party();
  const { gm } = table;
  await gm.order({ type: "show", id: randomUUID(), part: "characters", which: "troll", shown: "hidden" });
  await gm.begin({ action: "turn-order", at: ["troll", "mage", "guard", "shaman"] });
  for (const at of ["troll", "mage"]) await gm.begin({ action: "next-turn", at });
  const seats = order.split(" ").map((name) => table[name]);
  const turns = await Promise.all(seats.map(async (seat) => turnOf((await seat.sight()).state.clock)));
  const ends = await Promise.allSettled(seats.map((seat, at) => seat.begin({ action: "next-turn", turn: turns[at] })));
  expect(ends.flatMap((end) => (end.status === "rejected" ? end.reason.message : []))).toEqual([
    expect.stringContaining("That turn is over already."),
  ]);
  expect((await gm.sight()).state.clock).toMatchObject({ round: 1, turn: "guard" });
  await expect(table.ana.begin({ action: "next-turn", turn: turns[0] })).rejects.toThrow("That turn is over already.");
  const guards = turnOf((await table.ana.sight()).state.clock);
  await expect(table.ana.begin({ action: "next-turn", turn: guards })).rejects.toThrow("your own characters alone");
});

describe("finishing as suggested", () => {
  async function attacked() {
    const table = await party();
    await table.gm.begin({ as: "rival", at: "mage", spell: "mana-missile", force: 3, skill: 30 }, { typed: true });
    const finish = async (client, rest = {}) => {
      const { id, asking } = await castOf(client);
      await client.order({ type: "finish", cast: id, ask: asking.ask, ...rest });
      return (await castOf(table.gm))?.waitsFor;
    };
    expect((await castOf(table.gm)).waitsFor).toBe(await idOf(table.gm));
    return { ...table, finish };
  }

  test("stops at each player's defense, unless the GM stands in for that player", async () => {
    const { gm, ana, ben, finish } = await attacked();
    const asked = [await finish(gm), await finish(gm, { everyone: false })];
    expect(asked.toSorted()).toEqual([await idOf(ana), await idOf(ben)].toSorted());
  });

  test("answers for everyone when the GM asks for that, and for no player who does", async () => {
    const { gm, ana, finish } = await attacked();
    await expect(ana.order({ type: "finish", cast: "any", ask: "any", everyone: true })).rejects.toThrow("403");
    expect(await finish(gm, { everyone: true })).toBeUndefined();
  });
});

test("those who could see a cast hear who canceled it", async () => {
  const { gm, ana } = await party();
  const id = await ana.begin({ as: "mage", at: "guard", spell: "manabolt", force: 3 }, { typed: true });
  await gm.order({ type: "cancel", cast: id });
  const secret = await gm.begin({ as: "rival", at: "guard", spell: "mana-missile" }, { typed: true, blind: true });
  await gm.order({ type: "cancel", cast: secret });
  expect((await ana.sight()).canceled).toEqual({
    id,
    title: expect.stringContaining("Manabolt"),
    seat: await idOf(ana),
    by: await idOf(gm),
  });
  expect((await gm.sight()).canceled).toBeNull();
});

test.each(["usual", "hidden"] as const)("a player hears that their character is taken (%s)", async (shown) => {
  const { gm, ana } = await party();
  await gm.order({ type: "show", id: randomUUID(), part: "characters", which: "mage", shown });
  expect((await ana.sight()).log.at(-1).outcome).toEqual(["The GM takes Cinder over from Ana."]);
});

test("no two people have one name", async () => {
  const { gm, ben } = await party();
  const second = await gm.seat("ana");
  await gm.seat("GM", "spectator");
  await ben.order({ type: "edit-seat", seat: await idOf(ben), name: "Ana" });
  expect((await gm.sight()).people.map(({ name }) => name)).toEqual(["GM", "Ana", "Ana 3", "ana 2", "GM 2"]);
  await second.begin({ action: "add-character", name: "Vex" });
  expect((await gm.sight()).state.characters).toHaveProperty("vex-ana2");
});

test("whoever is shut out is told why", async () => {
  const { gm, ana, ben } = await party();
  const streams = await Promise.all([ana, ben, gm].map((client) => client.watch()));
  await gm.call("POST", `seats/${await idOf(ana)}/token`);
  await gm.order({ type: "remove-seat", seat: await idOf(ben) });
  await gm.call("DELETE", "");
  await expect.poll(() => streams.some(({ isOpen }) => isOpen)).toBe(false);
  expect(streams.map(({ text }) => text.split("event: refusal")[1])).toEqual(
    ["has a new link", "taken off this table", "has been closed"].map((words) => expect.stringContaining(words)),
  );
  await expect(ana.sight()).rejects.toThrow(/^401 .*has been closed/);
});

describe("moving a campaign away", () => {
  const ganger = { action: "add-character", name: "Ganger" };
  const lastOf = async (gm) => (await gm.call("GET", "export")).log.at(-1).id;

  test("either takes a change along or refuses it", async () => {
    const { gm, ana } = await party();
    const early = await lastOf(gm);
    await ana.begin(ganger);
    await expect(gm.call("DELETE", `/api/tables/${gm.table}?moved=${early}`)).rejects.toThrow("has changed");
    const last = await lastOf(gm);
    const both = await Promise.allSettled([
      gm.call("DELETE", `/api/tables/${gm.table}?moved=${last}`),
      ana.begin(ganger),
    ]);
    expect(both.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });

  test("marks the copy that stays, until it is played on", async () => {
    const { server, gm } = await party();
    const listed = async () => (await server.host.call("GET", "/api/host")).campaigns;
    await gm.call("DELETE", `/api/tables/${gm.table}?moved=${await lastOf(gm)}`);
    expect(await listed()).toEqual([{ name: "gurps", moved: expect.stringMatching(/^\d{4}-/) }]);
    const { table } = await server.host.call("POST", "/api/tables", { campaign: "gurps", hidden: true });
    await server.host.call("DELETE", `/api/tables/${table}`);
    expect(await listed()).toEqual([{ name: "gurps" }]);
  });
});

test("a hidden namesake who is given to a player gets a name of their own", async () => {
  const { gm, ana } = await party();
  await gm.order({ type: "show", id: randomUUID(), part: "characters", which: "guard", shown: "hidden" });
  await gm.begin({ action: "add-character", name: "Guard" });
  await gm.order({ type: "play", id: randomUUID(), character: "guard", seat: await idOf(ana) });
  expect((await ana.sight()).state.characters.guard.name).toBe("Guard 2");
});
