import { crc32 } from "node:zlib";
import { type Entry, format, refuseNewer, upcast } from "../campaign/entry.js";
import { damaged } from "../table/head.js";
import type { Log, Snapshot } from "../table/store.js";
import { Connection, parseRow, type Row, stored } from "./sqlite-connection.js";
import type { Guard } from "./sqlite-faults.js";

/** "Leyl", which tells a campaign from any other SQLite file. */
const applicationId = 0x4c65796c;

// SQLite notices a broken page, but not a changed byte inside a value. The checksums do.
const schema = `
  PRAGMA application_id = ${applicationId};
  PRAGMA user_version = ${format};
  CREATE TABLE entries (position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, body TEXT NOT NULL, checksum INTEGER NOT NULL);
  CREATE TABLE snapshot (only INTEGER PRIMARY KEY CHECK (only = 1), body TEXT NOT NULL, checksum INTEGER NOT NULL);`;

/** One campaign's database file. */
export class CampaignFile {
  private readonly name: string;
  private readonly database: Connection;

  constructor(name: string, path: string, alone = false) {
    this.name = name;
    this.database = new Connection(path, alone);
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
    const insert = this.database.statement("INSERT INTO entries VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING");
    return insert.run(entry.position, entry.id, body, crc32(body)).changes === 1;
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
      find: (id) => safely(() => this.entries("WHERE id = ?", id)[0]),
      append: async (entry, state) => {
        const added = guarded(() => this.database.transaction("BEGIN IMMEDIATE", () => this.append(entry, state)));
        await this.database.flush();
        return added;
      },
      close: () => safely(() => this.close()),
    };
  }

  private append(entry: Entry, state: Snapshot["state"]): boolean {
    const added = this.insert(entry);
    if (added) this.writeSnapshot({ position: entry.position, state });
    return added;
  }

  private entries(clause: string, ...values: (string | number)[]): Entry[] {
    const rows = this.database.statement(`SELECT position, ${stored} FROM entries ${clause}`).all(values);
    return (rows as (Row & { position: number })[]).map((row) => {
      const entry = parseRow(row);
      if (!entry) throw damaged(this.name, `entry ${row.position} fails its checksum`);
      return upcast(entry, `The campaign "${this.name}"`);
    });
  }

  private head(): { last: Entry; snapshot?: Snapshot } {
    const [last] = this.entries("ORDER BY position DESC LIMIT 1");
    if (!last) throw damaged(this.name, "its log is empty");
    const [row] = this.database.statement(`SELECT ${stored} FROM snapshot`).all() as Row[];
    return { last, snapshot: row && (parseRow(row) as Snapshot | undefined) };
  }

  private writeSnapshot(snapshot: Snapshot): void {
    const body = JSON.stringify(snapshot);
    this.database.statement("INSERT OR REPLACE INTO snapshot VALUES (1, ?, ?)").run(body, crc32(body));
  }
}
