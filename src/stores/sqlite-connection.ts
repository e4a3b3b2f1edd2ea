import { closeSync, fdatasync, openSync, realpathSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";
import { LeylineError } from "../engine/basics/index.js";

const lockWaitMilliseconds = 30_000;
/** Play touches only the end of a log, and a server has hundreds open. */
const cacheKibibytes = 64;

/** Runs `work`, and words whatever the disk or the database refuses. */
export type Guard = <T>(work: () => T) => T;

export interface Row {
  readonly body: unknown;
  readonly checksum: unknown;
}

/** Gives nothing for a row that fails its checksum. */
export function parseRow({ body, checksum }: Row): unknown {
  return typeof body === "string" && body !== "" && crc32(body) === checksum ? JSON.parse(body) : undefined;
}

/** Whether `error` is SQLite's, with one of these result codes. */
export function hasCode(error: unknown, ...codes: readonly `SQLITE_${string}`[]): boolean {
  return error instanceof Error && "sqliteCodeName" in error && codes.some((code) => code === error.sqliteCodeName);
}

function isLocked(error: unknown): boolean {
  return error instanceof Error && "sqliteCodeName" in error && String(error.sqliteCodeName).startsWith("SQLITE_BUSY");
}

/** Tries `work` at once, and again for as long as another process holds a lock. SQLite's own wait would hold the thread. */
export async function patiently<T>(guarded: Guard, work: () => T): Promise<T> {
  const deadline = performance.now() + lockWaitMilliseconds;
  for (let pause = 1; ; pause = Math.min(50, 2 * pause)) {
    try {
      return work();
    } catch (error) {
      if (!isLocked(error) || performance.now() > deadline) {
        guarded(() => {
          throw error;
        });
      }
    }
    await setTimeout(pause * (0.5 + Math.random()));
  }
}

/** An open SQLite file. It takes SQLite 3.51.3 or later: before that, two processes could corrupt a file in WAL mode. */
export class Connection {
  private readonly path: string;
  private readonly database: DatabaseSyncInstance;
  private readonly statements = new Map<string, StatementSyncInstance>();

  /** `alone` shuts other processes out, and in return needs no new file beside the database. */
  constructor(path: string, alone = false) {
    this.path = path;
    this.database = new DatabaseSync(path);
    this.exec(`PRAGMA busy_timeout = ${lockWaitMilliseconds}; PRAGMA locking_mode = ${alone ? "EXCLUSIVE" : "NORMAL"}`);
  }

  /** What kind of file this says it is. Both are 0 in a new one. */
  header(): { application: number; version: number } {
    const columns = "application_id AS application, user_version AS version";
    return this.statement(`SELECT ${columns} FROM pragma_application_id, pragma_user_version`).all()[0];
  }

  /** From here on readers do not hold up a commit, and each write has to go through `commit`. */
  writeAhead(): void {
    this.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -${cacheKibibytes}`);
  }

  /**
   * Takes effect at once unless the file is locked, and resolves when it is on disk. That is the one step that `synchronous = FULL` would add, taken
   * off the main thread so that a server's other tables need not wait for the disk. SQLite holds no lock on the WAL.
   */
  async commit<T>(guarded: Guard, work: () => T): Promise<T> {
    const result = await patiently(guarded, () => this.transaction("BEGIN IMMEDIATE", work));
    try {
      const descriptor = openSync(`${realpathSync.native(this.path)}-wal`, "r+");
      await promisify(fdatasync)(descriptor).finally(() => closeSync(descriptor));
      return result;
    } catch (error) {
      const problem = `The last change to ${this.path} may not have reached the disk: ${(error as Error).message}.`;
      throw new LeylineError("storage", problem);
    }
  }

  /** From here on a lock is not waited for, so each use has to go through `patiently`. */
  failAtLocks(): void {
    this.exec("PRAGMA busy_timeout = 0");
  }

  exec(sql: string): void {
    this.database.exec(sql);
  }

  statement(sql: string): StatementSyncInstance {
    const prepared = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, prepared);
    return prepared;
  }

  transaction<T>(begin: string, work: () => T): T {
    this.database.exec(begin);
    try {
      const result = work();
      this.database.exec("COMMIT");
      return result;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  rollBack(): void {
    // A full disk rolls a transaction back by itself.
    if (this.database.isTransaction) this.database.exec("ROLLBACK");
  }

  /** The file stays open until every statement that was prepared here has been collected. */
  close(): void {
    this.statements.clear();
    if (this.database.isOpen) this.database.close();
  }
}
