import { crc32 } from "node:zlib";
import { type Entry, format, refuseNewer } from "../campaign/entry.js";
import { damaged } from "../table/head.js";
import type { Log, Snapshot, Store } from "../table/store.js";
import { Connection, parseRow, type Row } from "./sqlite-connection.js";
import type { Guard } from "./sqlite-faults.js";

/** "Leyl", which tells a campaign from any other SQLite file. */
const applicationId = 0x4c65796c;

// SQLite notices a broken page, but not a changed byte inside a value. The checksums do.
const schema = `
  PRAGMA fresh.application_id = ${applicationId};
  PRAGMA fresh.user_version = ${format};
  CREATE TABLE fresh.entries (position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, body TEXT NOT NULL, checksum INTEGER NOT NULL);
  CREATE TABLE fresh.snapshot (only INTEGER PRIMARY KEY CHECK (only = 1), body TEXT NOT NULL, checksum INTEGER NOT NULL);`;

// An id is bound as bytes, because the binding ends a string at its first NUL.
const idValue = "CAST(? AS TEXT)";

function insert(database: Connection, entry: Entry): boolean {
  const body = JSON.stringify(entry);
  const statement = database.statement(`INSERT INTO entries VALUES (?, ${idValue}, ?, ?) ON CONFLICT DO NOTHING`);
  return statement.run(entry.position, Buffer.from(entry.id), body, crc32(body)).changes === 1;
}

function writeSnapshot(database: Connection, snapshot: Snapshot): void {
  const body = JSON.stringify(snapshot);
  database.statement("INSERT OR REPLACE INTO snapshot VALUES (1, ?, ?)").run(body, crc32(body));
}

/** Fills a new campaign's file in one transaction. However that ends the file is closed, as Windows needs to delete it. */
export async function fillFile(path: string, guarded: Guard, fill: Parameters<Store["create"]>[1]): Promise<void> {
  // Detaching a file closes it at once, which closing its connection would not.
  const database = new Connection(":memory:");
  try {
    guarded(() => database.statement("ATTACH ? AS fresh").run(path));
    try {
      guarded(() => database.exec(`PRAGMA fresh.synchronous = FULL; BEGIN; ${schema}`));
      const snapshot = await fill((entry) => guarded(() => insert(database, entry)));
      guarded(() => {
        writeSnapshot(database, snapshot);
        database.exec("COMMIT");
      });
    } finally {
      database.rollBack();
      database.exec("DETACH fresh");
    }
  } finally {
    database.close();
  }
}

/** One campaign's database file. */
export class CampaignFile {
  private readonly name: string;
  private readonly database: Connection;

  constructor(name: string, path: string, alone: boolean) {
    this.name = name;
    this.database = new Connection(path, alone);
  }

  close(): void {
    this.database.close();
  }

  /** Checks that this is a campaign of a format that can be read, before anything is written to it. */
  asLog(guarded: Guard): Log {
    const { application, version } = this.database.header();
    if (application !== applicationId) throw damaged(this.name, "its file is not a campaign");
    refuseNewer(version, `The campaign "${this.name}"`);
    this.database.writeAhead();
    const safely = async <T>(work: () => T): Promise<T> => guarded(work);
    return {
      head: () => safely(() => this.database.transaction("BEGIN", () => this.head())),
      read: (first, last) =>
        safely(() => this.entries("WHERE position BETWEEN ? AND ? ORDER BY position", first, last)),
      find: (id) => safely(() => this.entries(`WHERE id = ${idValue}`, Buffer.from(id))[0]),
      append: async (entry, state) => {
        const added = guarded(() => this.database.transaction("BEGIN IMMEDIATE", () => this.append(entry, state)));
        await this.database.flush();
        return added;
      },
      close: () => safely(() => this.close()),
    };
  }

  private append(entry: Entry, state: Snapshot["state"]): boolean {
    const added = insert(this.database, entry);
    if (added) writeSnapshot(this.database, { position: entry.position, state });
    return added;
  }

  private entries(clause: string, ...values: (Buffer | number)[]): Entry[] {
    const rows = this.database.statement(`SELECT position, body, checksum FROM entries ${clause}`).all(...values);
    return (rows as (Row & { position: number })[]).map((row) => {
      const entry = parseRow(row);
      if (!entry) throw damaged(this.name, `entry ${row.position} fails its checksum`);
      return entry as Entry;
    });
  }

  private head(): { last: Entry; snapshot?: Snapshot } {
    const [last] = this.entries("ORDER BY position DESC LIMIT 1");
    if (!last) throw damaged(this.name, "its log is empty");
    const [row] = this.database.statement("SELECT body, checksum FROM snapshot").all() as Row[];
    return { last, snapshot: row && (parseRow(row) as Snapshot | undefined) };
  }
}
