import { crc32 } from "node:zlib";
import Database from "libsql";

const lockWaitMilliseconds = 30_000;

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
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  /** `alone` shuts other processes out, and in return needs no new file beside the database. */
  constructor(path: string, alone = false) {
    this.database = new Database(path);
    this.exec(`PRAGMA busy_timeout = ${lockWaitMilliseconds}; PRAGMA locking_mode = ${alone ? "EXCLUSIVE" : "NORMAL"}`);
  }

  /** What kind of file this says it is. Both are 0 in a new one. */
  header(): { application: number; version: number } {
    const rows = this.statement("SELECT * FROM pragma_application_id, pragma_user_version").raw().all();
    const [application = 0, version = 0] = rows[0] as number[];
    return { application, version };
  }

  /** From here on a commit returns only once it is on disk, and readers do not hold it up. */
  makeDurable(): void {
    this.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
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
