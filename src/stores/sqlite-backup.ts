import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { LeylineError, orRefusal, reject } from "../engine/basics/index.js";
import { Connection, type Guard } from "./sqlite-connection.js";
import { cannotBeShared, guardOver } from "./sqlite-faults.js";
import { campaignFiles, dataFolder, syncFile, syncFolder } from "./sqlite-folder.js";
import { hostFileName } from "./sqlite-host.js";

export interface Backup {
  readonly folder: string;
  readonly campaigns: readonly string[];
  /** Whether the shared tables and their tokens are in it. */
  readonly tables: boolean;
  /** Files too damaged to copy, which do not keep the others from being saved. */
  readonly damaged: readonly string[];
}

const damage = (): LeylineError => new LeylineError("damaged", "");

/** Copies a database as it stands at one instant, without holding up its writers. Gives false if it is damaged. */
function copy(from: string, to: string, writing: Guard): boolean {
  const reading = guardOver(dirname(from), from, damage);
  const refusal = orRefusal(() => {
    const database = reading(() => new Connection(from, cannotBeShared(from)));
    try {
      // The first read is where the source's disk can fail. A prepared statement would keep the file open.
      reading(() => database.exec("SELECT 1 FROM sqlite_schema"));
      writing(() => database.exec(`VACUUM INTO '${to.replaceAll("'", "''")}'`));
    } finally {
      database.close();
    }
    writing(() => syncFile(to));
  });
  if (!refusal) return true;
  if (refusal.code !== "damaged") throw refusal;
  rmSync(to, { force: true });
  return false;
}

/** Copies a data folder to a new one, which gets its name only once it is whole. It is safe while serving. */
export function backUp(data: string | undefined, destination: string): Backup {
  const [source, folder] = [dataFolder(data), resolve(destination)];
  const guarded = guardOver(dirname(folder), `The backup in ${folder}`, damage);
  if (existsSync(folder) && guarded(() => readdirSync(folder)).length > 0) {
    throw new LeylineError("name-taken", `${folder} is not empty, and was left as it is. Name a new folder.`);
  }
  const hasTables = existsSync(join(source, hostFileName));
  if (!hasTables && campaignFiles(source).size === 0) reject(`There are no campaigns in ${source}.`);

  const scratch = join(dirname(folder), `.${randomUUID()}.part`);
  guarded(() => mkdirSync(scratch, { recursive: true, mode: 0o700 }));
  try {
    const damaged: string[] = [];
    const save = (file: string): boolean => {
      const isSaved = copy(join(source, file), join(scratch, file), guarded);
      if (!isSaved) damaged.push(join(source, file));
      return isSaved;
    };
    // The tables go first. A cast that finishes meanwhile is then in both copies, where the other way it would be in neither.
    const tables = hasTables && save(hostFileName);
    const campaigns = [...campaignFiles(source)].flatMap(([name, file]) => (save(file) ? name : []));
    guarded(() => {
      syncFolder(scratch);
      if (existsSync(folder)) rmdirSync(folder);
      renameSync(scratch, folder);
      syncFolder(dirname(folder));
    });
    return { folder, campaigns, tables, damaged };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
