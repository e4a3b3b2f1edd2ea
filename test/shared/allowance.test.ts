import { expect, onTestFinished, test } from "vitest";
import { usualAllowance } from "../../src/table/shared/allowance.js";
import { testServer } from "../support/server.js";

const refused = (words) => new RegExp(`^403 .*${words}`);
const newcomer = { action: "add-character", name: "Chummer" };

async function allowing(allowance) {
  const server = await testServer(onTestFinished, { limits: { allowance: { ...usualAllowance, ...allowance } } });
  const gm = await server.table("gurps");
  return { server, gm, ana: await gm.seat("Ana", "player", "mage"), ben: await gm.seat("Ben", "player", "shaman") };
}

test("a player's characters are bounded, even if they let go of each, and only the GM makes room", async () => {
  const { server, gm, ana, ben } = await allowing({});
  for (let count = 1; count < usualAllowance.characters; count++) await ana.begin(newcomer);
  await ana.order({ type: "play", id: "letting-go", character: "chummer-ana", seat: null });
  await server.restart();
  await expect(ana.begin(newcomer)).rejects.toThrow(refused("at most 30 characters"));
  await ana.begin({ action: "edit-character", at: "mage", edits: ["will=13"] });
  for (const other of [ben, gm]) await other.begin(newcomer);
  await gm.begin({ action: "remove-character", at: "chummer-ana" });
  await ana.begin(newcomer);
});

test("a player's effects are bounded", async () => {
  const { gm, ana } = await allowing({ effects: 0 });
  await ana.begin({ as: "mage", at: "mage", spell: "armor", force: 2 }, { typed: true });
  await ana.answer("3,3,3");
  const [{ id, asking }] = (await ana.sight()).casts;
  const finish = { type: "finish", cast: id, ask: asking.ask } as const;
  await expect(ana.order(finish)).rejects.toThrow(refused("at most 0 effects"));
  await gm.order({ type: "cancel", cast: id });
  expect((await ana.sight()).kept).toEqual(["spell/mage"]);
});

test("the size of a player's sheets is bounded, and one who is past it can still shrink them", async () => {
  const { gm, ana } = await allowing({ stateBytes: 100 });
  const rename = (name) => ({ action: "edit-character", at: "mage", name });
  await expect(ana.begin(rename("Cinder the Red"))).rejects.toThrow(refused("0.1 kB of sheets"));
  await gm.begin(rename("Cinder the Red"));
  await ana.begin(rename("Red"));
});

test("a cast that waits is bounded", async () => {
  const { ana } = await allowing({ castBytes: 100 });
  const bolt = { as: "mage", at: "guard", spell: "manabolt", force: 5 };
  await expect(ana.begin(bolt, { typed: true })).rejects.toThrow(refused("at most 0.1 kB"));
  expect((await ana.sight()).casts).toEqual([]);
});

test("a player who has filled the day's log is stopped, and the export still imports", async () => {
  const { server, gm, ana, ben } = await allowing({ logBytesPerDay: 1000 });
  await ana.begin(newcomer);
  await server.restart();
  await expect(ana.begin(newcomer)).rejects.toThrow(refused("to the log in a day"));
  await ben.begin(newcomer);
  await server.host.call("PUT", "/api/campaigns/copy", (await gm.send("GET", "export")).text);
});
