import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { type Entry, format, refuseNewer } from "../campaign/entry.js";
import { damaged } from "../table/head.js";
import type { Log, Snapshot, Store } from "../table/store.js";
import { Connection, type Guard, parseRow, patiently, type Row } from "./sqlite-connection.js";
import { cannotBeShared } from "./sqlite-faults.js";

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

const bulk = `SELECT total(bytes) AS bytes FROM (
  SELECT octet_length(body) AS bytes FROM snapshot
  UNION ALL SELECT * FROM (SELECT octet_length(body) FROM entries ORDER BY position DESC LIMIT 25))`;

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

/** Opens a campaign's file, and checks that it is of a format that can be read before anything is written to it. */
export async function openLog(name: string, path: string, guarded: Guard): Promise<Log> {
  // On a full disk a campaign can still be read, and so exported.
  const database = guarded(() => new Connection(path, cannotBeShared(path)));
  try {
    database.failAtLocks();
    await patiently(guarded, () => {
      const { application, version } = database.header();
      if (application !== applicationId) throw damaged(name, "its file is not a campaign");
      refuseNewer(version, `The campaign "${name}"`);
      database.writeAhead();
    });
  } catch (error) {
    database.close();
    throw error;
  }

  function entries(clause: string, ...values: (Buffer | number)[]): Entry[] {
    const rows = database.statement(`SELECT position, body, checksum FROM entries ${clause}`).all(...values);
    return (rows as (Row & { position: number })[]).map((row) => {
      const entry = parseRow(row);
      if (!entry) throw damaged(name, `entry ${row.position} fails its checksum`);
      return entry as Entry;
    });
  }

  function head(): { last: Entry; snapshot?: Snapshot } {
    const [last] = entries("ORDER BY position DESC LIMIT 1");
    if (!last) throw damaged(name, "its log is empty");
    const [row] = database.statement("SELECT body, checksum FROM snapshot").all() as Row[];
    return { last, snapshot: row && (parseRow(row) as Snapshot | undefined) };
  }

  return {
    head: () => patiently(guarded, () => database.transaction("BEGIN", head)),
    async read(first, last): Promise<Entry[]> {
      // A long log is read page after page, and a server's other tables play in between.
      if (last - first > 1) await setImmediate();
      return patiently(guarded, () => entries("WHERE position BETWEEN ? AND ? ORDER BY position", first, last));
    },
    find: (id) => patiently(guarded, () => entries(`WHERE id = ${idValue}`, Buffer.from(id))[0]),
    append: (entry, state) =>
      database.commit(guarded, () => {
        const added = insert(database, entry);
        if (added) writeSnapshot(database, { position: entry.position, state });
        return added;
      }),
    bulk: () => patiently(guarded, () => database.statement(bulk).all()[0].bytes),
    close: async () => guarded(() => database.close()),
  };
}
