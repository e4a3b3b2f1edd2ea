import type { Entry } from "../campaign/entry.js";
import type { CampaignState } from "../engine/campaigns/index.js";

/** The state after a campaign's first `position` entries. It is a cache, which the log can always rebuild. */
export interface Snapshot {
  readonly position: number;
  readonly state: CampaignState;
}

/** One campaign's append-only log. */
export interface Log {
  /** The latest entry and the snapshot, as they stood at one instant. A snapshot that cannot be read is left out. */
  head(): Promise<{ readonly last: Entry; readonly snapshot?: Snapshot }>;
  /** The entries from position `first` to `last`, both included. */
  read(first: number, last: number): Promise<Entry[]>;
  /** The entry of the command with this id. */
  find(id: string): Promise<Entry | undefined>;
  /** Stores both for good, or neither. Gives false if the entry's position or id is taken. */
  append(entry: Entry, state: CampaignState): Promise<boolean>;
  /** About how many bytes the snapshot and the latest entries take, found without reading them. */
  bulk?(): Promise<number>;
  close(): Promise<void>;
}

/** Where campaigns are kept. Names reach it as slugs. */
export interface Store {
  list(): Promise<string[]>;
  /** Gives nothing if there is no such campaign. */
  open(name: string): Promise<Log | undefined>;
  /**
   * Stores a whole campaign, or nothing if `fill` throws. `fill` hands over each entry, and returns the last state.
   * Gives false, and changes nothing, if the name is taken.
   */
  create(name: string, fill: (add: (entry: Entry) => void) => Promise<Snapshot>): Promise<boolean>;
}
