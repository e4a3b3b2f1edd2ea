import { copyFileSync, existsSync, readdirSync, readlinkSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { campaigns } from "../../src/index.js";
import { sqliteStore } from "../../src/stores/sqlite.js";
import { backUp } from "../../src/stores/sqlite-backup.js";
import { exported, scratchFolder } from "../support/campaigns.js";

const fullFolders = vi.hoisted(() => new Set());

// A stand-in for Windows, which will not delete or rename an open file or its folder, and for a full disk.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const unlessOpen = (change) => (path, options) => {
    const isTidying = /leyline-\w+$/.test(path);
    if (!isTidying && openFiles().some((file) => `${file}/`.startsWith(`${path}/`))) throw new Error(`EBUSY: ${path}`);
    return change(path, options);
  };
  const statfsSync = (path) => ({ ...fs.statfsSync(path), ...(fullFolders.has(path) && { bavail: 0 }) });
  return { ...fs, statfsSync, rmSync: unlessOpen(fs.rmSync), renameSync: unlessOpen(fs.renameSync) };
});

const descriptors = "/proc/self/fd";

function openFiles() {
  const links = existsSync(descriptors) ? readdirSync(descriptors).map((name) => join(descriptors, name)) : [];
  return links.filter(existsSync).map((link) => readlinkSync(link));
}

const newFolder = () => realpathSync(scratchFolder());

describe.runIf(existsSync(descriptors))("where an open file cannot be deleted or renamed", () => {
  test("a campaign is created, imported and backed up", async () => {
    const folder = newFolder();
    const store = campaigns(sqliteStore(folder));
    const campaign = await store.create("first", { ruleset: "fate", sample: true });
    await (await store.import("second", await exported(campaign))).close();
    await campaign.close();
    expect(readdirSync(folder).filter((file) => file.includes(".part"))).toEqual([]);
    expect(backUp(folder, join(newFolder(), "copy")).campaigns).toEqual(["first", "second"]);
  });

  test("an import that fails halfway is refused for its own fault, and leaves nothing", async () => {
    const folder = newFolder();
    const text = await exported(await campaigns(sqliteStore(newFolder())).create("first", { ruleset: "fate" }));
    await expect(campaigns(sqliteStore(folder)).import("cut", text.slice(0, -3))).rejects.toThrow("cut off");
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe("a backup of a folder where no index can be made beside a campaign", () => {
  async function source() {
    const [first, folder] = [newFolder(), newFolder()];
    await (await campaigns(sqliteStore(first)).create("demo", { ruleset: "fate" })).close();
    copyFileSync(join(first, "demo.sqlite"), join(folder, "demo.sqlite"));
    symlinkSync(join(folder, "nowhere", "index"), join(folder, "demo.sqlite-shm"));
    return folder;
  }

  test("succeeds if that is because the disk is full", async () => {
    const [folder, copy] = [await source(), newFolder()];
    fullFolders.add(folder);
    expect(backUp(folder, copy).campaigns).toEqual(["demo"]);
    expect((await (await campaigns(sqliteStore(copy)).open("demo")).state()).ruleset).toBe("fate");
  });

  test("otherwise names the source", async () => {
    const folder = await source();
    expect(() => backUp(folder, newFolder())).toThrow(`${join(folder, "demo.sqlite")} cannot be read`);
  });
});
