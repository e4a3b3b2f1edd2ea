import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, test } from "vitest";
import { campaigns, memoryStore } from "../../src/index.js";
import { sqliteStore } from "../../src/stores/sqlite.js";
import { exported, scratchFolder } from "../support/campaigns.js";

/** A folder with a new campaign that no connection of this process has touched. */
async function newCampaign() {
  const [first, folder] = [scratchFolder(), scratchFolder()];
  await (await campaigns(sqliteStore(first)).create("test", { ruleset: "fate", sample: true })).close();
  copyFileSync(join(first, "test.sqlite"), join(folder, "test.sqlite"));
  return { folder, file: join(folder, "test.sqlite"), open: () => campaigns(sqliteStore(folder)).open("test") };
}

function writer(folder, prefix, commands, limits = "") {
  const script = `${limits} exec "$0" test/support/writer.js "$@"`;
  const child = spawn("sh", ["-c", script, process.execPath, folder, prefix, String(commands)]);
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, "close").then(() => ({
    acknowledged: output.stdout.split("\n").slice(0, -1),
    error: output.stderr,
  }));
  return { child, ended };
}

/** The ids of the commands in the log, after checking that the state is their sum and equals a replay. */
async function storedCommands(open) {
  const campaign = await open();
  const [state, text] = [await campaign.state(), await exported(campaign)];
  await campaign.close();
  const ids = JSON.parse(text)
    .log.slice(1)
    .map(({ id }) => id);
  expect(state.clock.seconds).toBe(ids.length);
  expect(await (await campaigns(memoryStore()).import("replay", text)).state()).toEqual(state);
  return ids;
}

function withSql(file, sql) {
  const database = new DatabaseSync(file);
  database.exec(sql);
  database.close();
}

test("processes on one campaign neither lose nor double a command", async () => {
  const { folder, open } = await newCampaign();
  const runs = await Promise.all(["a", "b", "a"].map((prefix) => writer(folder, prefix, 150).ended));
  expect(runs.map(({ error, acknowledged }) => [error, acknowledged.length])).toEqual(new Array(3).fill(["", 150]));
  expect((await storedCommands(open)).sort()).toEqual([...runs[0].acknowledged, ...runs[1].acknowledged].sort());
});

test("a process killed mid-write loses no acknowledged command", async () => {
  const { folder, open } = await newCampaign();
  const acknowledged = [];
  for (let round = 0; round < 8; round++) {
    const { child, ended } = writer(folder, `round${round}`, 100_000);
    await once(child.stdout, "data");
    setTimeout(() => child.kill("SIGKILL"), round * 7);
    acknowledged.push(...(await ended).acknowledged);
    expect(child.signalCode).toBe("SIGKILL");
  }
  const stored = await storedCommands(open);
  expect(stored).toEqual(expect.arrayContaining(acknowledged));
  expect(stored.length).toBeLessThanOrEqual(acknowledged.length + 8);
});

test("a disk that takes no more gives a clear error, and keeps the last good state", async () => {
  const { folder, open } = await newCampaign();
  const { acknowledged, error } = await writer(folder, "a", 1000, "trap '' XFSZ; ulimit -f 400;").ended;
  expect(error).toMatch(/^storage: The campaign "test" cannot be read or saved: .*Nothing was changed\.$/);
  expect(acknowledged.length).toBeGreaterThan(0);
  expect(await storedCommands(open)).toEqual(acknowledged);
  expect((await writer(folder, "b", 1).ended).acknowledged).toEqual(["b-0"]);
});

test("a campaign is kept in WAL mode", async () => {
  const { file } = await newCampaign();
  expect(new DatabaseSync(file).prepare("PRAGMA journal_mode").get().journal_mode).toBe("wal");
});

test("SQLite is new enough for two processes to write and checkpoint one file", () => {
  const { version } = new DatabaseSync(":memory:").prepare("SELECT sqlite_version() AS version").get();
  expect(version.localeCompare("3.51.3", "en", { numeric: true })).toBeGreaterThanOrEqual(0);
});

test("ids that differ only after a NUL are different commands", async () => {
  const { open } = await newCampaign();
  const campaign = await open();
  for (const id of ["a\0b", "a\0c", "a\0b"]) await campaign.run({ action: "pass-time", span: "1s" }, { id });
  await campaign.close();
  expect(await storedCommands(open)).toEqual(["a\0b", "a\0c"]);
});

describe("a file that cannot be used is refused and left as it is", () => {
  const overwrite = (file, from, to) =>
    writeFileSync(file, readFileSync(file, "latin1").replaceAll(from, to), "latin1");
  const setVersion = (file) => {
    const bytes = readFileSync(file);
    bytes.writeUInt32BE(2, 60);
    writeFileSync(file, bytes);
  };

  test.each([
    ["text", (file) => writeFileSync(file, "not a database ".repeat(100)), "damaged"],
    ["empty", (file) => writeFileSync(file, ""), "damaged"],
    ["cut short", (file) => writeFileSync(file, readFileSync(file).subarray(0, 9000)), "damaged"],
    ["a changed letter", (file) => overwrite(file, "guard", "gourd"), "damaged"],
    ["a byte that is no text", (file) => overwrite(file, "guard", "gu\xffrd"), "damaged"],
    ["a newer format", setVersion, "newer-format"],
  ])("%s", async (_, spoil, code) => {
    const { file, open } = await newCampaign();
    spoil(file);
    const before = readFileSync(file);
    await expect(open()).rejects.toMatchObject({ code, message: expect.stringContaining("Nothing was changed") });
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});

test.each(["DELETE FROM snapshot", "UPDATE snapshot SET body = '{}'"])(
  "after %s, the log rebuilds the state",
  async (sql) => {
    const { folder, file, open } = await newCampaign();
    const { acknowledged } = await writer(folder, "a", 3).ended;
    withSql(file, sql);
    expect(await storedCommands(open)).toEqual(acknowledged);
  },
);

test("an entry missing from the middle fails an export, but the table can be saved without its log", async () => {
  const { folder, file, open } = await newCampaign();
  await writer(folder, "a", 3).ended;
  withSql(file, "DELETE FROM entries WHERE position = 2");
  await expect(exported(await open())).rejects.toMatchObject({ code: "damaged" });
  const campaign = await open();
  const saved = await campaigns(memoryStore()).import("saved", campaign.export({ withoutLog: true }));
  expect(await saved.state()).toEqual(await campaign.state());
});

test("a database that is copied in under any spelling opens", async () => {
  const { folder, file } = await newCampaign();
  copyFileSync(file, join(folder, "My Game.sqlite"));
  const store = campaigns(sqliteStore(folder));
  expect(await store.list()).toEqual(["my-game", "test"]);
  expect((await (await store.open("My Game")).state()).ruleset).toBe("fate");
});

test("a name cannot lead out of the folder", async () => {
  const store = campaigns(sqliteStore(join(scratchFolder(), "inner")));
  await (await store.create("../../Night Run", { ruleset: "fate" })).close();
  expect(await store.list()).toEqual(["night-run"]);
  await expect(store.open("..")).rejects.toMatchObject({ code: "bad-value" });
  await expect(store.open("night rum")).rejects.toThrow('Did you mean "night-run"?');
});
