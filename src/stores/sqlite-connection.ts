import { closeSync, fdatasync, openSync, realpathSync } from "node:fs";
import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import Database from "libsql";
import { LeylineError } from "../engine/errors.js";

const lockWaitMilliseconds = 30_000;
/** Play touches only the end of a log, and a server has hundreds open. */
const cacheKibibytes = 64;

// Read as bytes, because libsql aborts the process on text that is not valid UTF-8.
export const stored = "CAST(body AS BLOB) AS body, CAST(checksum AS INTEGER) AS checksum";

export interface Row {
  readonly body: ArrayBuffer | Buffer | null;
  readonly checksum: number;
}

/** Gives nothing for a row that fails its checksum. */
export function parseRow({ body, checksum }: Row): unknown {
  const bytes = Buffer.from(new Uint8Array(body ?? []));
  return bytes.length > 0 && crc32(bytes) === checksum ? JSON.parse(bytes.toString()) : undefined;
}

/** An open SQLite file. Bind only strings, numbers and null, since libsql aborts the process on anything else. */
export class Connection {
  private readonly path: string;
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  /** `alone` shuts other processes out, and in return needs no new file beside the database. */
  constructor(path: string, alone = false) {
    this.path = path;
    this.database = new Database(path);
    this.exec(`PRAGMA busy_timeout = ${lockWaitMilliseconds}; PRAGMA locking_mode = ${alone ? "EXCLUSIVE" : "NORMAL"}`);
  }

  /** What kind of file this says it is. Both are 0 in a new one. */
  header(): { application: number; version: number } {
    const rows = this.statement("SELECT * FROM pragma_application_id, pragma_user_version").raw().all();
    const [application = 0, version = 0] = rows[0] as number[];
    return { application, version };
  }

  /** From here on readers do not hold up a commit, and each commit has to be followed by `flush`. */
  writeAhead(): void {
    this.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -${cacheKibibytes}`);
  }

  /**
   * Resolves once every commit so far is on disk. This is the one step that `synchronous = FULL` would add, taken off
   * the main thread so that a server's other tables need not wait for the disk. SQLite holds no lock on this file.
   */
  async flush(): Promise<void> {
    try {
      const descriptor = openSync(`${realpathSync.native(this.path)}-wal`, "r+");
      await promisify(fdatasync)(descriptor).finally(() => closeSync(descriptor));
    } catch (error) {
      const problem = `The last change to ${this.path} may not have reached the disk: ${(error as Error).message}.`;
      throw new LeylineError("storage", problem);
    }
  }

  exec(sql: string): void {
    this.database.exec(sql);
  }

  statement(sql: string): Database.Statement {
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
      // A full disk rolls the transaction back by itself, and a statement that failed cannot be run again.
      this.statements.clear();
      if (this.database.inTransaction) this.database.exec("ROLLBACK");
      throw error;
    }
  }

  close(): void {
    this.statements.clear();
    if (this.database.open) this.database.close();
  }
}
