import { randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import type { Store } from "../table/store.js";
import { guardFor } from "./sqlite-faults.js";
import { campaignFiles, dataFolder, extension, syncFolder } from "./sqlite-folder.js";
import { fillFile, openLog } from "./sqlite-log.js";

/** Unlike a rename, a link never replaces what is there. */
function linkIfFree(from: string, to: string): boolean {
  try {
    linkSync(from, to);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

/** Keeps each campaign in a SQLite file of its own, by default in the platform's folder for application data. */
export function sqliteStore(directory?: string): Store {
  const folder = dataFolder(directory);

  function pathOf(name: string): string {
    const usual = join(folder, `${name}${extension}`);
    return existsSync(usual) ? usual : join(folder, campaignFiles(folder).get(name) ?? basename(usual));
  }

  return {
    list: async () => [...campaignFiles(folder).keys()].sort(),
    open: async (name) => (existsSync(pathOf(name)) ? openLog(name, pathOf(name), guardFor(folder, name)) : undefined),

    async create(name, fill): Promise<boolean> {
      if (existsSync(pathOf(name))) return false;
      const guarded = guardFor(folder, name);
      // The file gets its name only once it is whole, so a failure or a kill leaves no half of a campaign.
      const scratch = join(folder, `.${randomUUID()}.part`);
      guarded(() => mkdirSync(folder, { recursive: true, mode: 0o700 }));
      try {
        await fillFile(scratch, guarded, fill);
        return guarded(() => {
          // SQLite would apply the journal that a deleted campaign of this name left behind.
          if (!existsSync(pathOf(name))) rmSync(`${pathOf(name)}-wal`, { force: true });
          const created = linkIfFree(scratch, pathOf(name));
          syncFolder(folder);
          return created;
        });
      } finally {
        for (const path of [scratch, `${scratch}-journal`]) rmSync(path, { force: true });
      }
    },
  };
}
