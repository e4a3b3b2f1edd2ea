import type { Entry } from "../campaign/entry.js";
import { copyOf } from "../campaign/json.js";
import type { Log, Snapshot, Store } from "../table/store.js";

interface Kept {
  readonly entries: Entry[];
  readonly byId: Map<string, Entry>;
  snapshot: Snapshot;
}

function logOf(kept: Kept): Log {
  const { entries, byId } = kept;
  return {
    head: async () => copyOf({ last: entries.at(-1) as Entry, snapshot: kept.snapshot }),
    read: async (first, last) => copyOf(entries.slice(first - 1, last)),
    find: async (id) => copyOf(byId.get(id)),
    async append(entry, state): Promise<boolean> {
      if (entry.position !== entries.length + 1 || byId.has(entry.id)) return false;
      entries.push(entry);
      byId.set(entry.id, entry);
      kept.snapshot = { position: entry.position, state: copyOf(state) };
      return true;
    },
    close: async () => {},
  };
}

/** Keeps campaigns for as long as the program runs. */
export function memoryStore(): Store {
  const campaigns = new Map<string, Kept>();
  return {
    list: async () => [...campaigns.keys()].sort(),
    async open(name): Promise<Log | undefined> {
      const kept = campaigns.get(name);
      return kept && logOf(kept);
    },
    async create(name, fill): Promise<boolean> {
      const entries: Entry[] = [];
      const snapshot = await fill((entry) => entries.push(entry));
      if (campaigns.has(name)) return false;
      campaigns.set(name, { entries, byId: new Map(entries.map((entry) => [entry.id, entry])), snapshot });
      return true;
    },
  };
}
