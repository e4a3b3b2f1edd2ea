import { randomUUID } from "node:crypto";
import { closeSync, existsSync, fsyncSync, linkSync, mkdirSync, openSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import type { Log, Store } from "../table/store.js";
import { CampaignFile, guarded } from "./sqlite-log.js";

const extension = ".sqlite";

function syncFolder(folder: string): void {
  // Windows cannot open a folder, and journals its names anyway.
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  fsyncSync(descriptor);
  closeSync(descriptor);
}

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
export function sqliteStore(directory: string = envPaths("leyline", { suffix: "" }).data): Store {
  const folder = resolve(directory);
  const pathOf = (name: string): string => join(folder, `${name}${extension}`);

  return {
    async list(): Promise<string[]> {
      const files = existsSync(folder) ? guarded("*", () => readdirSync(folder)) : [];
      return files
        .filter((file) => file.endsWith(extension))
        .map((file) => file.slice(0, -extension.length))
        .sort();
    },

    async open(name): Promise<Log | undefined> {
      if (!existsSync(pathOf(name))) return undefined;
      const file = guarded(name, () => new CampaignFile(name, pathOf(name)));
      try {
        return guarded(name, () => file.asLog());
      } catch (error) {
        file.close();
        throw error;
      }
    },

    async create(name, fill): Promise<boolean> {
      if (existsSync(pathOf(name))) return false;
      // The file gets its name only once it is whole, so a failure or a kill leaves no half of a campaign.
      const scratch = join(folder, `.${randomUUID()}.part`);
      guarded(name, () => mkdirSync(folder, { recursive: true, mode: 0o700 }));
      const file = guarded(name, () => new CampaignFile(name, scratch));
      try {
        guarded(name, () => file.beginCreation());
        const snapshot = await fill((entry) => guarded(name, () => file.insert(entry)));
        return guarded(name, () => {
          file.finishCreation(snapshot);
          // SQLite would apply the journal that a deleted campaign of this name left behind.
          if (!existsSync(pathOf(name))) rmSync(`${pathOf(name)}-wal`, { force: true });
          const created = linkIfFree(scratch, pathOf(name));
          syncFolder(folder);
          return created;
        });
      } finally {
        file.close();
        for (const path of [scratch, `${scratch}-journal`]) rmSync(path, { force: true });
      }
    },
  };
}
