import { describe, expect, test } from "vitest";
import { campaigns, memoryStore, seededRandom } from "../../src/index.js";
import { describeMoves } from "../../src/table/moves.js";
import { openTable } from "../../src/table/shared/table.js";

const bolt = { as: "mage", at: "guard", spell: "manabolt" };

async function opened(options = {}) {
  const all = campaigns(memoryStore());
  const campaign = await all.create("night", { ruleset: "gurps", sample: true });
  const table = await openTable(campaign, { random: seededRandom(1), ...options });
  const cast = () => table.view("gm").casts[0];
  const reply = (order) => table.order("gm", { cast: cast().id, ask: cast().asking.ask, ...order });
  return { all, campaign, table, cast, reply };
}

test("a table is opened again from what it saved, with its seats and its waiting cast", async () => {
  const saved = [];
  const { all, table } = await opened({ save: (data) => saved.push(JSON.stringify(data)) });
  await table.join({ id: "ana", name: "Ana" });
  await table.order("gm", { type: "play", character: "mage", seat: "ana" });
  await table.order("ana", { type: "begin", command: bolt, typed: true });
  const again = await openTable(await all.open("night"), { data: JSON.parse(saved.at(-1)) });
  expect(again.view("ana").casts).toMatchObject([{ waitsFor: "ana", asking: { question: { id: "cast" } } }]);
  expect(again.view("ana")).toEqual(table.view("ana"));
});

test("a watcher hears each entry once, and nothing of what the GM does in secret", async () => {
  const { table } = await opened();
  await table.join({ id: "ana", name: "Ana" });
  const heard = [];
  table.watch("ana", (_, added) => heard.push(added.map(({ id }) => id)));
  await table.order("gm", { type: "begin", id: "in-the-open", command: { action: "next-scene" } });
  await table.refresh();
  const soFar = [...heard];
  await table.order("gm", { type: "begin", command: { action: "add-effect", name: "Trap" }, blind: true });
  await table.order("gm", { type: "remove-seat", seat: "ana" });
  await table.close();
  expect(heard).toEqual(soFar);
  expect(heard.flat()).toEqual(["in-the-open"]);
});

test("a malformed order or newcomer is refused, and nobody joins as the GM", async () => {
  const { table } = await opened();
  for (const order of [undefined, { type: "dance" }, { type: "begin", command: 3 }])
    await expect(table.order("gm", order)).rejects.toMatchObject({ name: "LeylineError" });
  await expect(table.join({ id: "ana", name: "Ana", role: "gm" })).rejects.toMatchObject({ field: "role" });
  await expect(table.join({ id: "gm", name: "Ana" })).rejects.toMatchObject({ code: "forbidden" });
  expect(table.seats).toHaveLength(1);
});

test("alone, nobody joins, and the log holds nothing for players", async () => {
  const { campaign, table } = await opened({ alone: true });
  await expect(table.join({ id: "ana", name: "Ana" })).rejects.toMatchObject({ code: "forbidden" });
  await table.order("gm", { type: "begin", command: { action: "next-scene" } });
  await table.order("gm", { type: "undo", entry: table.view("gm").undo });
  const entries = [];
  for await (const { told, seat } of campaign.entries()) entries.push({ told, seat });
  expect(entries).toEqual([{}, {}, {}]);
});

test("someone who takes the id of a character who has left does not inherit their dice", async () => {
  const { table, cast, reply } = await opened();
  await table.order("gm", { type: "begin", command: bolt, typed: true });
  await reply({ type: "answer", text: "9" });
  await table.order("gm", { type: "cancel", cast: cast().id });
  expect(table.view("gm").kept).toEqual(["spell/mage"]);
  await table.order("gm", { type: "begin", command: { action: "remove-character", at: "mage" } });
  expect(table.view("gm").kept).toEqual([]);
});

describe("with physical dice", () => {
  async function rolling() {
    const table = await opened();
    await table.table.order("gm", { type: "begin", command: bolt, typed: true });
    return table;
  }

  test("the faces that are given stay in their places, and the rest are rolled", async () => {
    const { cast, reply } = await rolling();
    await reply({ type: "answer", faces: [null, "6"] });
    const { faces } = cast().working.find(({ id }) => id === "cast");
    expect(faces).toEqual([expect.stringMatching(/^[1-6]$/), "6", expect.stringMatching(/^[1-6]$/)]);
  });

  test("a face that the die lacks, or one too many, is refused", async () => {
    const { reply } = await rolling();
    for (const faces of [["7"], ["1", "1", "1", "1"]])
      await expect(reply({ type: "answer", faces })).rejects.toMatchObject({ code: "bad-dice" });
    await expect(reply({ type: "answer", faces: ["1"], text: "9" })).rejects.toMatchObject({ field: "faces" });
  });

  test("finishing as suggested can leave them their rolls", async () => {
    const { cast, reply } = await rolling();
    await reply({ type: "answer", text: "9" });
    expect(cast().asking.question.kind).toBe("choice");
    await reply({ type: "finish", ownDice: true });
    expect(cast().asking.question).toMatchObject({ kind: "roll", id: "resist" });
  });
});

test("moves are described with what they take and ask, and who may give them", async () => {
  const moves = describeMoves((await opened()).campaign.ruleset);
  const move = (wanted) => moves.find(({ id }) => id === wanted);
  expect(move("spell")).toMatchObject({
    givenBy: ["gm", "player"],
    fields: { force: { control: { kind: "integer" } } },
  });
  expect(move("spell").rolls).toHaveProperty("cast");
  expect(move("next-scene")).toMatchObject({ ofRuleSet: false, givenBy: ["gm"] });
});
