import { closeSync, existsSync, fsyncSync, openSync, readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import envPaths from "env-paths";
import { slugOf } from "../campaign/ids.js";
import { guardFor } from "./sqlite-faults.js";

export const extension = ".sqlite";

export function dataFolder(directory: string = envPaths("leyline", { suffix: "" }).data): string {
  return resolve(directory);
}

/** Each campaign's file by its name. A file copied in by hand may be spelled any way. */
export function campaignFiles(folder: string): Map<string, string> {
  const all = existsSync(folder) ? guardFor(folder, "*")(() => readdirSync(folder)) : [];
  const named = all
    .filter((file) => file.endsWith(extension))
    .map((file) => [slugOf(basename(file, extension)), file] as const);
  return new Map(named.filter(([name]) => name !== ""));
}

export function syncFile(path: string, flags = "r+"): void {
  const descriptor = openSync(path, flags);
  fsyncSync(descriptor);
  closeSync(descriptor);
}

export function syncFolder(folder: string): void {
  // Windows cannot open a folder, and journals its names anyway.
  if (process.platform !== "win32") syncFile(folder, "r");
}
