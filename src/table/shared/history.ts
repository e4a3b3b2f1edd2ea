import type { Entry } from "../../campaign/entry.js";
import type { CampaignState } from "../../engine/campaigns/index.js";
import { entryOf, type Settled, type Stamp } from "../commit.js";
import { damaged, entriesBetween, type Head, readHead } from "../head.js";
import type { Log } from "../store.js";

/** Thrown when another process has added to the log since it was last read. */
export class Overtaken {}

const pageSize = 25;

/** A campaign's log, with its head at hand. */
export class History {
  readonly name: string;
  readonly title: string;
  readonly log: Log;
  head: Head;

  constructor(name: string, title: string, log: Log, head: Head) {
    this.name = name;
    this.title = title;
    this.log = log;
    this.head = head;
  }

  get state(): CampaignState {
    return this.head.state;
  }

  /** Takes in what another process or tab may have added, and tells whether there was any. */
  async catchUp(): Promise<boolean> {
    const { position, id } = this.head.last;
    const [last, next] = await this.log.read(position, position + 1);
    if (last?.id !== id) throw damaged(this.name, "it was removed or replaced while it was open");
    if (!next) return false;
    this.head = await readHead(this.name, this.log);
    return true;
  }

  async append(stamp: Stamp, settled: Settled): Promise<Entry> {
    const last = entryOf(this.head.last.position + 1, stamp, settled);
    if (!(await this.log.append(last, settled.state))) throw new Overtaken();
    this.head = { last, state: settled.state };
    return last;
  }

  /** Up to `count` entries that pass `test`, between two positions that are both left out. The latest comes last. */
  async latest(count: number, after: number, before: number, test?: (entry: Entry) => boolean): Promise<Entry[]> {
    let found: Entry[] = [];
    for (let last = before - 1; last > after && found.length < count; last -= pageSize) {
      const page: Entry[] = [];
      for await (const entry of entriesBetween(this.name, this.log, Math.max(after + 1, last - pageSize + 1), last)) {
        if (test?.(entry) ?? true) page.push(entry);
      }
      found = [...page, ...found];
    }
    return found.slice(-count);
  }
}
