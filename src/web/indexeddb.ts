import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { LeylineError } from "../api/engine.js";
import type { Entry, Log, Snapshot, Store, TableData } from "../api/table.js";

/** What a table with one seat keeps beside its log. */
export type Unfinished = Pick<TableData, "casts" | "kept">;

interface Schema extends DBSchema {
  snapshots: { key: string; value: Snapshot };
  unfinished: { key: string; value: Unfinished };
  entries: { key: [string, number]; value: { campaign: string; entry: Entry }; indexes: { byId: [string, string] } };
}

type Database = IDBPDatabase<Schema>;

export interface BrowserStore extends Store {
  remove(name: string): Promise<void>;
  unfinished(name: string): Promise<Unfinished | undefined>;
  /** Reads and writes in one transaction, so that no other tab comes between. */
  changeUnfinished(name: string, change: (stored?: Unfinished) => Unfinished): Promise<void>;
}

const version = 2;
const both = ["snapshots", "entries"] as const;
const durably = { durability: "strict" } as const;

function positions(name: string, first = 1, last = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([name, first], [name, last]);
}

function refusalOf({ name, message }: DOMException): LeylineError {
  if (name === "VersionError") {
    return new LeylineError(
      "newer-format",
      "These campaigns were saved by a newer Leyline. Reload to update it. Nothing was changed.",
    );
  }
  const problem = name === "QuotaExceededError" ? "it is out of space" : message;
  return new LeylineError(
    "storage",
    `This browser could not save or read the campaign: ${problem}. Nothing was changed.`,
  );
}

/** Stores entries and the snapshot after them in one transaction. Gives false if a position or an id is taken. */
async function write(
  database: Database,
  name: string,
  entries: readonly Entry[],
  snapshot: Snapshot,
): Promise<boolean> {
  const transaction = database.transaction(both, "readwrite", durably);
  const writes: Promise<unknown>[] = [transaction.done];
  try {
    for (const entry of entries) writes.push(transaction.objectStore("entries").add({ campaign: name, entry }));
    writes.push(transaction.objectStore("snapshots").put(snapshot, name));
    await Promise.all(writes);
    return true;
  } catch (error) {
    if (!transaction.error) await Promise.allSettled([...writes, (async () => transaction.abort())()]);
    if (transaction.error?.name === "ConstraintError") return false;
    throw transaction.error ?? error;
  }
}

/** Keeps campaigns in the browser's IndexedDB, which every tab of the same address shares. */
export function browserStore(): BrowserStore {
  let opening: Promise<Database> | undefined;
  const forget = (): void => {
    opening = undefined;
  };

  async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
    try {
      opening ??= openDB<Schema>("leyline", version, {
        upgrade(database, from): void {
          database.createObjectStore("unfinished");
          if (from > 0) return;
          database.createObjectStore("snapshots");
          const entries = database.createObjectStore("entries", { keyPath: ["campaign", "entry.position"] });
          entries.createIndex("byId", ["campaign", "entry.id"], { unique: true });
        },
        blocking: () => opening?.then((database) => database.close()).then(forget),
        terminated: forget,
      });
      return await work(await opening);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      forget();
      throw refusalOf(error);
    }
  }

  function logOf(name: string): Log {
    const entryOf = ({ entry }: { entry: Entry }): Entry => entry;
    return {
      head: () =>
        withDatabase(async (database) => {
          const transaction = database.transaction(both);
          const [last, snapshot] = await Promise.all([
            transaction.objectStore("entries").openCursor(positions(name), "prev"),
            transaction.objectStore("snapshots").get(name),
          ]);
          if (!last) throw new LeylineError("damaged", `The campaign "${name}" has been deleted.`);
          return { last: entryOf(last.value), snapshot };
        }),
      read: (first, last) =>
        withDatabase(async (database) => (await database.getAll("entries", positions(name, first, last))).map(entryOf)),
      find: (id) =>
        withDatabase(
          async (database) => (await database.getAllFromIndex("entries", "byId", [name, id])).map(entryOf)[0],
        ),
      append: (entry, state) =>
        withDatabase((database) => write(database, name, [entry], { position: entry.position, state })),
      close: async () => {},
    };
  }

  return {
    list: () => withDatabase((database) => database.getAllKeys("snapshots")),
    open: (name) =>
      withDatabase(async (database) => ((await database.getKey("entries", [name, 1])) ? logOf(name) : undefined)),
    async create(name, fill): Promise<boolean> {
      // A transaction cannot wait for a file to be read, so the entries are gathered first.
      const entries: Entry[] = [];
      const snapshot = await fill((entry) => entries.push(entry));
      return withDatabase((database) => write(database, name, entries, snapshot));
    },
    remove: (name) =>
      withDatabase(async (database) => {
        const transaction = database.transaction([...both, "unfinished"] as const, "readwrite", durably);
        await Promise.all([
          transaction.objectStore("snapshots").delete(name),
          transaction.objectStore("unfinished").delete(name),
          transaction.objectStore("entries").delete(positions(name)),
          transaction.done,
        ]);
      }),
    unfinished: (name) => withDatabase((database) => database.get("unfinished", name)),
    changeUnfinished: (name, change) =>
      withDatabase(async (database) => {
        const { store, done } = database.transaction("unfinished", "readwrite", durably);
        await Promise.all([store.get(name).then((stored) => store.put(change(stored), name)), done]);
      }),
  };
}
