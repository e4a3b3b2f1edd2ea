import { crc32 } from "node:zlib";
import Database from "libsql";
import { type Entry, format, refuseNewer, upcast } from "../campaign/entry.js";
import { damaged } from "../table/head.js";
import type { Log, Snapshot } from "../table/store.js";
import type { Guard } from "./sqlite-faults.js";

/** "Leyl", which tells a campaign from any other SQLite file. */
const applicationId = 0x4c65796c;
const lockWaitMilliseconds = 30_000;

// SQLite notices a broken page, but not a changed byte inside a value. The checksums do.
const schema = `
  PRAGMA application_id = ${applicationId};
  PRAGMA user_version = ${format};
  CREATE TABLE entries (position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, body TEXT NOT NULL, checksum INTEGER NOT NULL);
  CREATE TABLE snapshot (only INTEGER PRIMARY KEY CHECK (only = 1), body TEXT NOT NULL, checksum INTEGER NOT NULL);`;

// Read as bytes, because libsql aborts the process on text that is not valid UTF-8.
const stored = "CAST(body AS BLOB) AS body, CAST(checksum AS INTEGER) AS checksum";

interface Row {
  readonly body: ArrayBuffer | Buffer | null;
  readonly checksum: number;
}

function parseRow({ body, checksum }: Row): unknown {
  const bytes = Buffer.from(new Uint8Array(body ?? []));
  return bytes.length > 0 && crc32(bytes) === checksum ? JSON.parse(bytes.toString()) : undefined;
}

/** One campaign's database file. */
export class CampaignFile {
  private readonly name: string;
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  /** `alone` shuts other processes out, and in return needs no new file beside the database. */
  constructor(name: string, path: string, alone = false) {
    this.name = name;
    this.database = new Database(path);
    this.database.exec(
      `PRAGMA busy_timeout = ${lockWaitMilliseconds}; PRAGMA locking_mode = ${alone ? "EXCLUSIVE" : "NORMAL"}`,
    );
  }

  /** Opens the one transaction in which a new file is filled. */
  beginCreation(): void {
    this.database.exec(`PRAGMA synchronous = FULL; BEGIN; ${schema}`);
  }

  finishCreation(snapshot: Snapshot): void {
    this.writeSnapshot(snapshot);
    this.database.exec("COMMIT");
  }

  insert(entry: Entry): boolean {
    const body = JSON.stringify(entry);
    const insert = this.statement("INSERT INTO entries VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING");
    return insert.run(entry.position, entry.id, body, crc32(body)).changes === 1;
  }

  close(): void {
    this.statements.clear();
    if (this.database.open) this.database.close();
  }

  /** Checks that this is a campaign of a format that can be read, before anything is written to it. */
  asLog(guarded: Guard): Log {
    const [header] = this.statement("SELECT * FROM pragma_application_id, pragma_user_version")
      .raw()
      .all() as number[][];
    if (header?.[0] !== applicationId) throw damaged(this.name, "its file is not a campaign");
    refuseNewer(header[1], `The campaign "${this.name}"`);
    this.database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    const safely = async <T>(work: () => T): Promise<T> => guarded(work);
    return {
      head: () => safely(() => this.transaction("BEGIN", () => this.head())),
      read: (first, last) =>
        safely(() => this.entries("WHERE position BETWEEN ? AND ? ORDER BY position", first, last)),
      find: (id) => safely(() => this.entries("WHERE id = ?", id)[0]),
      append: (entry, state) =>
        safely(() =>
          this.transaction("BEGIN IMMEDIATE", () => {
            const added = this.insert(entry);
            if (added) this.writeSnapshot({ position: entry.position, state });
            return added;
          }),
        ),
      close: () => safely(() => this.close()),
    };
  }

  private statement(sql: string): Database.Statement {
    const prepared = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, prepared);
    return prepared;
  }

  private transaction<T>(begin: string, work: () => T): T {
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

  private entries(clause: string, ...values: (string | number)[]): Entry[] {
    const rows = this.statement(`SELECT position, ${stored} FROM entries ${clause}`).all(values);
    return (rows as (Row & { position: number })[]).map((row) => {
      const entry = parseRow(row);
      if (!entry) throw damaged(this.name, `entry ${row.position} fails its checksum`);
      return upcast(entry, `The campaign "${this.name}"`);
    });
  }

  private head(): { last: Entry; snapshot?: Snapshot } {
    const [last] = this.entries("ORDER BY position DESC LIMIT 1");
    if (!last) throw damaged(this.name, "its log is empty");
    const [row] = this.statement(`SELECT ${stored} FROM snapshot`).all() as Row[];
    return { last, snapshot: row && (parseRow(row) as Snapshot | undefined) };
  }

  private writeSnapshot(snapshot: Snapshot): void {
    const body = JSON.stringify(snapshot);
    this.statement("INSERT OR REPLACE INTO snapshot VALUES (1, ?, ?)").run(body, crc32(body));
  }
}
