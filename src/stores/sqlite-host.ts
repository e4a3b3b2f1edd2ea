import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { LeylineError } from "../engine/basics/index.js";
import type { TableData } from "../table/shared/table-data.js";
import { Connection, type Guard, hasCode, parseRow, type Row } from "./sqlite-connection.js";
import { guardOver } from "./sqlite-faults.js";
import { syncFolder } from "./sqlite-folder.js";

/** Its ending keeps it off the list of campaigns. */
export const hostFileName = "tables.db";

/** "LeyH". */
const applicationId = 0x4c657948;
const format = 1;

const schema = `
  PRAGMA application_id = ${applicationId};
  PRAGMA user_version = ${format};
  CREATE TABLE tables (id TEXT PRIMARY KEY, campaign TEXT NOT NULL UNIQUE, anchor TEXT NOT NULL, body TEXT NOT NULL, checksum INTEGER NOT NULL);
  CREATE TABLE tokens (hash TEXT NOT NULL UNIQUE, table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, kind TEXT NOT NULL, holder TEXT NOT NULL);
  CREATE INDEX holders ON tokens (table_id, holder);`;

/** It is made when it is first needed, and a Leyline that does not know it leaves it alone. */
const channelsSchema =
  "CREATE TABLE IF NOT EXISTS channels (table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, body TEXT NOT NULL, checksum INTEGER NOT NULL)";

export interface TableRecord {
  readonly id: string;
  readonly campaign: string;
  /** The id of one of the campaign's entries, which tells it from a later campaign of the same name. */
  readonly anchor: string;
  readonly data: TableData;
}

/** What a token stands for. */
export interface Grant {
  readonly table: string;
  /** A guest's token is `joined` if an invitation gave it, and `reissued` if the GM did. */
  readonly kind: "gm" | "joined" | "reissued" | "invitation";
  /** A seat's id, or an invitation's role. */
  readonly holder: string;
}

function damagedHost(folder: string): LeylineError {
  const advice = "Restore it from a backup, or remove it and open the tables again. The campaigns are not in it.";
  return new LeylineError("damaged", `${join(folder, hostFileName)} is damaged. ${advice}`);
}

/** A lock that the system lets go of however the process ends. Two servers would overwrite each other's tables. */
function lockFolder(folder: string): Connection {
  const lock = new Connection(join(folder, "tables.lock"));
  try {
    lock.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if (!hasCode(error, "SQLITE_BUSY")) throw error;
    throw new LeylineError("storage", `Another Leyline is serving ${folder}. Stop it, or choose another with --data.`);
  }
}

/** A host's tables and the hashes of their tokens. The file is made by the first write. */
export class HostFile {
  private readonly folder: string;
  private readonly guarded: Guard;
  private database?: Connection;
  private lock?: Connection;

  constructor(folder: string) {
    this.folder = folder;
    this.guarded = guardOver(folder, "The list of tables", () => damagedHost(folder));
    if (existsSync(join(folder, hostFileName))) this.guarded(() => this.open());
  }

  /** Each table's id by the name of its campaign. */
  tables(): Map<string, string> {
    const rows = this.rows<{ campaign: string; id: string }>("SELECT campaign, id FROM tables");
    return new Map(rows.map(({ campaign, id }) => [campaign, id]));
  }

  has(table: string): boolean {
    return this.rows("SELECT 1 FROM tables WHERE id = ?", table).length > 0;
  }

  table(id: string): TableRecord | undefined {
    const [row] = this.rows<Row & TableRecord>("SELECT campaign, anchor, body, checksum FROM tables WHERE id = ?", id);
    if (!row) return undefined;
    const data = parseRow(row) as TableData | undefined;
    if (!data) throw damagedHost(this.folder);
    return { id, campaign: row.campaign, anchor: row.anchor, data };
  }

  addTable({ id, campaign, anchor, data }: TableRecord, gmHash: string, gm: Grant): Promise<void> {
    const body = JSON.stringify(data);
    return this.write(
      ["INSERT INTO tables VALUES (?, ?, ?, ?, ?)", id, campaign, anchor, body, crc32(body)],
      ["INSERT INTO tokens VALUES (?, ?, ?, ?)", gmHash, id, gm.kind, gm.holder],
    );
  }

  /** A seat that is gone takes its tokens with it. */
  saveData(table: string, data: TableData): Promise<void> {
    const body = JSON.stringify(data);
    const seats = JSON.stringify(data.seats.map(({ id }) => id));
    const unseated = "kind != 'invitation' AND holder NOT IN (SELECT value FROM json_each(?))";
    return this.write(
      ["UPDATE tables SET body = ?, checksum = ? WHERE id = ?", body, crc32(body), table],
      [`DELETE FROM tokens WHERE table_id = ? AND ${unseated}`, table, seats],
    );
  }

  removeTable(id: string): Promise<void> {
    return this.write(["DELETE FROM tables WHERE id = ?", id]);
  }

  grantOf(hash: string): Grant | undefined {
    return this.rows<Grant>('SELECT table_id AS "table", kind, holder FROM tokens WHERE hash = ?', hash)[0];
  }

  holds({ table, kind, holder }: Grant): boolean {
    const sql = "SELECT 1 FROM tokens WHERE table_id = ? AND holder = ? AND kind = ?";
    return this.rows(sql, table, holder, kind).length > 0;
  }

  /** Stores a token, and revokes all but the `spared` latest of its holder's earlier ones. */
  addToken(hash: string, { table, kind, holder }: Grant, spared = 0): Promise<void> {
    const earlier = "SELECT rowid FROM tokens WHERE table_id = ? AND holder = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?";
    return this.write(
      [`DELETE FROM tokens WHERE rowid IN (${earlier})`, table, holder, spared],
      ["INSERT INTO tokens VALUES (?, ?, ?, ?)", hash, table, kind, holder],
    );
  }

  revokeInvitations(table: string): Promise<void> {
    return this.write(["DELETE FROM tokens WHERE table_id = ? AND kind = 'invitation'", table]);
  }

  /** What a chat bot keeps of each table that it plays in a channel. */
  channels(): unknown[] {
    if (this.rows("SELECT 1 FROM sqlite_schema WHERE name = 'channels'").length === 0) return [];
    // A damaged one is as good as none, and the GM binds the channel again.
    return this.rows<Row>("SELECT body, checksum FROM channels").flatMap((row) => parseRow(row) ?? []);
  }

  /** Stores nothing for a table that has been closed. */
  saveChannel(table: string, channel: object): Promise<void> {
    const body = JSON.stringify(channel);
    const sql = "INSERT OR REPLACE INTO channels SELECT id, ?, ? FROM tables WHERE id = ?";
    return this.write([channelsSchema], [sql, body, crc32(body), table]);
  }

  removeChannel(table: string): Promise<void> {
    return this.write([channelsSchema], ["DELETE FROM channels WHERE table_id = ?", table]);
  }

  close(): void {
    this.database?.close();
    this.lock?.close();
    this.database = undefined;
  }

  private rows<T>(sql: string, ...values: string[]): T[] {
    return this.guarded(() => this.database?.statement(sql).all(...values) ?? []) as T[];
  }

  private async write(...steps: [sql: string, ...values: (string | number)[]][]): Promise<void> {
    const database = this.database ?? this.guarded(() => this.open());
    await database.commit(this.guarded, () => {
      for (const [sql, ...values] of steps) database.statement(sql).run(...values);
    });
  }

  private open(): Connection {
    const path = join(this.folder, hostFileName);
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    this.lock = lockFolder(this.folder);
    try {
      const database = new Connection(path);
      this.database = database;
      const { application, version } = database.header();
      const isNew = application === 0 && version === 0;
      if (!isNew && application !== applicationId) throw damagedHost(this.folder);
      if (version > format) {
        const problem = `${path} has format ${version}, and this Leyline reads up to format ${format}. Update Leyline.`;
        throw new LeylineError("newer-format", problem);
      }
      database.writeAhead();
      database.exec("PRAGMA foreign_keys = ON");
      if (isNew) database.transaction("BEGIN IMMEDIATE", () => database.exec(schema));
      syncFolder(this.folder);
      return database;
    } catch (error) {
      this.close();
      throw error;
    }
  }
}
