import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { LeylineError } from "../engine/basics/index.js";
import { damaged } from "../table/head.js";
import { type Guard, hasCode } from "./sqlite-connection.js";

/** Less room than SQLite needs for its journal and its index. */
const leastRoom = 65_536;
const indexBytes = 32_768;

function isFull(folder: string): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < leastRoom;
}

/** Processes share a database through an index beside it. Where a full disk has no room for one, it can be read alone. */
export function cannotBeShared(path: string): boolean {
  return isFull(dirname(path)) && (statSync(`${path}-shm`, { throwIfNoEntry: false })?.size ?? 0) < indexBytes;
}

/** SQLite reports most of these as a bare I/O error. */
function folderFault(folder: string): string | undefined {
  if (!existsSync(folder)) return undefined;
  try {
    accessSync(folder, constants.W_OK);
  } catch {
    return `${folder} cannot be written to`;
  }
  return isFull(folder) ? "the disk is full" : undefined;
}

/** `subject` starts the sentence of a refusal, and `damage` is the one for a file that makes no sense. */
export function guardOver(folder: string, subject: string, damage: () => LeylineError): Guard {
  return (work) => {
    try {
      return work();
    } catch (error) {
      if (error instanceof LeylineError || !(error instanceof Error) || error instanceof TypeError) throw error;
      if (hasCode(error, "SQLITE_CORRUPT", "SQLITE_NOTADB") || /no such (table|column)/.test(error.message))
        throw damage();
      const hasNoRoom = hasCode(error, "SQLITE_FULL") || /^(ENOSPC|EDQUOT)/.test(error.message);
      const problem = hasNoRoom ? "the disk is full" : (folderFault(folder) ?? error.message);
      throw new LeylineError("storage", `${subject} cannot be read or saved: ${problem}. Nothing was changed.`);
    }
  };
}

export function guardFor(folder: string, name: string): Guard {
  return guardOver(folder, `The campaign "${name}"`, () => damaged(name, "its file cannot be read"));
}
