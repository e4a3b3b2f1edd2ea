// A waiting cast is run again only after a command that could change what it asks.
import type { Undecided } from "../../campaign/decide.js";
import { type CampaignEvent, eventsBetween } from "../../campaign/events.js";
import { copyOf } from "../../campaign/json.js";
import { once } from "../../engine/basics/index.js";
import type { CampaignState } from "../../engine/campaigns/index.js";

const parts = ["sheet", "status"] as const;

type Entries = Record<string | symbol, unknown>;

/** A character's sheet or status in the rules' copy of the table, with the entries that they have read or written. */
class Part implements ProxyHandler<Entries> {
  readonly entries: Entries;
  private touched?: Set<string | symbol>;
  private isListed = false;

  constructor(entries: Entries) {
    this.entries = entries;
  }

  isTouched(key: string): boolean {
    return this.isListed || this.touched?.has(key) === true;
  }

  get(entries: Entries, key: string | symbol): unknown {
    return entries[this.touch(key)];
  }

  has(entries: Entries, key: string | symbol): boolean {
    return this.touch(key) in entries;
  }

  set(entries: Entries, key: string | symbol, value: unknown): boolean {
    return Reflect.set(entries, this.touch(key), value);
  }

  deleteProperty(entries: Entries, key: string | symbol): boolean {
    return delete entries[this.touch(key)];
  }

  getOwnPropertyDescriptor(entries: Entries, key: string | symbol): PropertyDescriptor | undefined {
    return Reflect.getOwnPropertyDescriptor(entries, this.touch(key));
  }

  ownKeys(entries: Entries): (string | symbol)[] {
    this.isListed = true;
    return Reflect.ownKeys(entries);
  }

  private touch(key: string | symbol): string | symbol {
    this.touched ??= new Set();
    this.touched.add(key);
    return key;
  }
}

/** The entries of sheets and statuses that one run of the rules has touched. It is taken to rest on all else at the table. */
export class Footprint {
  private readonly parts = new Map<string, Part>();

  /** Has the rules' copy of the table note what is touched. */
  readonly track = (state: CampaignState): void => {
    this.parts.clear();
    for (const character of Object.values(state.characters)) {
      for (const type of parts) {
        const part = new Part(character[type] as Entries);
        this.parts.set(`${type}/${character.id}`, part);
        character[type] = new Proxy(part.entries, part) as never;
      }
    }
  };

  /** If the run would have gone the same way after these events, applies them to its copy, and says so. */
  absorb(events: readonly CampaignEvent[]): boolean {
    const changes = events.map(({ type, id, key = "", to }) => ({ part: this.parts.get(`${type}/${id}`), key, to }));
    if (changes.some(({ part, key }) => !part || part.isTouched(key))) return false;
    for (const { part, key, to } of changes) {
      if (to === undefined) delete part?.entries[key];
      else if (part) part.entries[key] = copyOf(to);
    }
    return true;
  }
}

/** Where a cast has stopped, and at which table. */
export interface Stop {
  readonly step: Undecided;
  readonly seats: unknown;
  readonly footprint?: Footprint;
  state: CampaignState;
}

/** All of a table's waiting casts take the same step. */
const stepBetween = once((before: CampaignState) => once((after: CampaignState) => eventsBetween(before, after)));

/** Brings a stop up to the table as it now stands, or says that the cast has to be run again. */
export function stillHolds(stop: Stop, { state, seats }: Pick<Stop, "state" | "seats">): boolean {
  if (stop.seats !== seats) return false;
  if (stop.state !== state && !stop.footprint?.absorb(stepBetween(stop.state)(state))) return false;
  stop.state = state;
  return true;
}
