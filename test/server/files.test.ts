import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/campaigns.js";
import { json, leyline } from "../support/command.js";
import { testServer } from "../support/server.js";

function removeCampaign(data, name) {
  for (const ending of ["", "-wal", "-shm"]) rmSync(join(data, `${name}.sqlite${ending}`), { force: true });
}

function alter(path, sql) {
  const database = new DatabaseSync(path);
  database.exec(sql);
  database.close();
}

test("an idle table is closed, and opened again on demand", async () => {
  const limits = { idleMilliseconds: 0, refreshMilliseconds: 1 };
  const { data, table } = await testServer(onTestFinished, { limits });
  const gm = await table();
  const id = await gm.begin({ action: "add-character", name: "Ganger" });
  const saved = join(scratchFolder(), "gurps.json");
  writeFileSync(saved, (await gm.send("GET", "export")).text);
  // A table that stayed open would go on reading the file that was removed.
  removeCampaign(data, "gurps");
  await expect.poll(async () => (await gm.send("GET", "sight")).status).toBe(409);
  await json(["campaign", "import", saved, "--name", "gurps", "--data", data]);
  expect((await gm.sight()).undo).toBe(id);
});

test("a table does not open onto another campaign of its name, and can still be closed", async () => {
  const server = await testServer(onTestFinished);
  const gm = await server.table();
  const player = await gm.seat("Player");
  await server.restart();
  removeCampaign(server.data, "gurps");
  expect((await server.host.call("GET", "/api/host")).campaigns).toEqual([{ name: "gurps", table: gm.table }]);
  await json(`campaign new gurps --ruleset gurps --data ${server.data}`);
  await expect(gm.sight()).rejects.toThrow(/409.*removed or replaced/);
  await expect(player.sight()).rejects.toThrow(/409.*Tell the GM/);
  await gm.call("DELETE", "");
});

test("a data folder has one server at a time", async () => {
  const { data, table, stop } = await testServer(onTestFinished);
  await table();
  await expect(testServer(onTestFinished, { data })).rejects.toThrow("Another Leyline is serving");
  await stop();
  expect((await (await testServer(onTestFinished, { data })).host.call("GET", "/api/host")).campaigns).toHaveLength(1);
});

test.each([
  ["PRAGMA user_version = 2", /tables\.db has format 2/],
  ["PRAGMA application_id = 7", /tables\.db is damaged/],
])("after %s, the list of tables is refused by name", async (sql, said) => {
  const server = await testServer(onTestFinished);
  await server.table();
  alter(join(server.data, "tables.db"), sql);
  await expect(server.restart()).rejects.toThrow(said);
});

test("a changed byte in a table's notebook is noticed", async () => {
  const server = await testServer(onTestFinished);
  const gm = await server.table();
  await server.restart();
  alter(join(server.data, "tables.db"), `UPDATE tables SET body = replace(body, '"GM"', '"GN"')`);
  await expect(gm.sight()).rejects.toThrow(/tables\.db is damaged/);
});

test("a restored backup has the seats' tokens, the invitation and the half-finished cast", async () => {
  const server = await testServer(onTestFinished);
  const gm = await server.table();
  const [player, invitation] = [await gm.seat("Player", "player", "mage"), await gm.invite("spectator")];
  await gm.begin({ as: "mage", at: "guard", spell: "manabolt", force: 5 }, { typed: true });
  await gm.answer("3,3,4");
  await json(`campaign new unshared --ruleset fate --data ${server.data}`);
  const before = [await gm.sight(), await player.sight()];
  const [folder, restored] = [join(scratchFolder(), "friday's"), scratchFolder()];
  const { backup } = await json(["backup", folder, "--data", server.data]);
  expect(backup).toEqual({ folder, campaigns: ["gurps", "unshared"], tables: true });

  await gm.call("DELETE", "");
  await json(["backup", restored, "--data", folder]);
  await server.restart({ data: restored });
  expect([await gm.sight(), await player.sight()]).toEqual(before);
  await invitation.join("Latecomer");
  const [{ id, asking }] = before[0].casts;
  await gm.order({ type: "finish", cast: id, ask: asking.ask });
  expect((await gm.sight()).undo).toBe(id);
});

test("a backup never overwrites, and one of nothing is refused", async () => {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  expect(await leyline(`backup ${folder} --data ${data}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no campaigns"),
  });
  await json(`campaign new demo --ruleset fate --data ${data}`);
  writeFileSync(join(folder, "demo.sqlite"), "precious");
  expect(await leyline(`backup ${folder} --data ${data}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not empty"),
  });
  expect((await leyline(`backup ${folder}/demo.sqlite --data ${data}`)).status).not.toBe(0);
  expect(readFileSync(join(folder, "demo.sqlite"), "utf8")).toBe("precious");
  expect(readdirSync(folder)).toEqual(["demo.sqlite"]);
});

test("a damaged campaign fails the backup by name, and the others are still saved", async () => {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  await json(`campaign new whole --ruleset fate --data ${data}`);
  writeFileSync(join(data, "broken.sqlite"), "not a database ".repeat(100));
  expect(await leyline(`backup ${folder} --data ${data}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("broken.sqlite"),
  });
  expect(readdirSync(folder)).toEqual(["whole.sqlite"]);
});
