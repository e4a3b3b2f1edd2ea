import { secureRandom } from "../../dice/random.js";
import { LeylineError } from "../../engine/basics/errors.js";
import type { CampaignState } from "../../engine/campaigns/state.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { Surroundings } from "../campaign.js";
import type { Settled } from "../commit.js";
import { entryAt } from "../head.js";
import { type Allowance, usageAfter, usualAllowance } from "./allowance.js";
import { type Advanced, type PendingCast, resume, type TableContext } from "./casts.js";
import type { History } from "./history.js";
import { isHiding } from "./preparation.js";
import type { LogItem, Seat, TableView } from "./protocol.js";
import { knownOf, settleCast } from "./settling.js";
import { type TableData, withNamesApart } from "./table-data.js";
import { recentEntries } from "./updates.js";
import { gmItem, playersItem, type Waiting } from "./views.js";

export interface TableOptions extends Surroundings {
  readonly data: TableData;
  /** Stores the data for good before it returns. */
  save(data: TableData): void | Promise<void>;
  readonly random?: TableContext["random"];
  readonly allowance?: Allowance;
}

/** A table as it stands in memory. Each change is stored first, so nobody sees what a crash could take back. */
export class LiveTable {
  readonly ruleset: RuleSet;
  readonly history: History;
  readonly options: TableOptions;
  data: TableData;
  waiting: readonly Waiting[] = [];
  recent: { readonly gm: readonly LogItem[]; readonly players: readonly LogItem[] } = { gm: [], players: [] };
  /** The id of the entry that the GM's undo would revert. */
  undo: string | null = null;
  refused: TableView["refused"] = null;
  /** By the seat that is told of it. */
  readonly canceled = new Map<string, TableView["canceled"]>();
  /** Where each cast last stopped, which holds for as long as the table and its seats stay the same. */
  private readonly stops = new WeakMap<PendingCast, Pick<TableContext, "state" | "seats"> & Pick<Advanced, "step">>();

  constructor(ruleset: RuleSet, history: History, options: TableOptions) {
    this.ruleset = ruleset;
    this.history = history;
    this.options = options;
    this.data = withNamesApart(options.data);
  }

  /** The table as the players know it. */
  get known(): CampaignState {
    return knownOf(this.ruleset)(this.history.state);
  }

  get context(): TableContext {
    const { seats, usage = {}, preparing = false } = this.data;
    const { random = secureRandom, allowance = usualAllowance } = this.options;
    const { ruleset, history } = this;
    return { ruleset, state: history.state, seats, random, allowance, usage, isPreparing: preparing };
  }

  /** Up to `count` entries before a position, as someone in that role gets them. */
  async items(role: Seat["role"], count: number, before: number): Promise<LogItem[]> {
    const { history, data, context } = this;
    if (role === "gm") return (await history.latest(count, 0, before)).map((entry) => gmItem(context, entry));
    return (await history.latest(count, data.since, before, ({ told }) => told !== undefined)).flatMap(playersItem);
  }

  /** Works everything out afresh from what is stored. */
  async load(): Promise<void> {
    const { history, data } = this;
    const next = history.head.last.position + 1;
    const [gm, players] = [
      await this.items("gm", recentEntries, next),
      await this.items("player", recentEntries, next),
    ];
    this.recent = { gm, players };
    await this.headMoved();
    // A crash may have come between storing a cast's entry and striking the cast off.
    for (const { id } of data.casts) if (await history.log.find(id)) await this.strike(id);
    await this.resumeAll();
  }

  async write(data: TableData): Promise<void> {
    if (JSON.stringify(data) === JSON.stringify(this.data)) return;
    await this.options.save(data);
    this.data = data;
  }

  /** Logs an entry, and then stores `data` with the entry counted against its author. */
  async record(author: Seat, id: string, settled: Settled, data = this.data): Promise<void> {
    const { ruleset, state, usage, isPreparing } = this.context;
    const seat = author.id;
    const stamp = { id, author: author.name, seat, time: this.options.now().toISOString() };
    const told = isPreparing && settled.action !== "reveal" ? undefined : settled.told;
    const entry = await this.history.append(stamp, { ...settled, told });
    this.recent = {
      gm: [...this.recent.gm, gmItem(this.context, entry)].slice(-recentEntries),
      players: [...this.recent.players, ...playersItem(entry)].slice(-recentEntries),
    };
    await this.headMoved();
    if (author.role === "gm") return this.write(data);
    const used = usageAfter({ ruleset, state, seat, usage: usage[seat] }, entry, settled.state);
    await this.write({ ...data, usage: { ...usage, [seat]: used } });
  }

  /** Logs a cast that has finished, or keeps one that has not. */
  async carryOn({ cast, step }: Advanced, data = this.data): Promise<void> {
    const others = data.casts.filter(({ id }) => id !== cast.id);
    if (step.status === "finished")
      return this.record(cast.sender, cast.id, settleCast(this.context, cast, step), { ...data, casts: others });
    const before = data.casts.find(({ id }) => id === cast.id);
    const hasMoved = !before || JSON.stringify(before.answers) !== JSON.stringify(cast.answers);
    const kept = hasMoved ? { ...cast, ask: this.options.newId() } : before;
    const casts = before ? data.casts.map((one) => (one === before ? kept : one)) : [...others, kept];
    await this.write({ ...data, casts });
    this.stops.set(kept, { ...this.context, step });
  }

  /** Brings each cast under way up to the table as it now stands, which may finish it. */
  async resumeAll(): Promise<void> {
    const waiting: Waiting[] = [];
    for (const cast of this.data.casts) {
      const { context } = this;
      const stop = this.stops.get(cast);
      const resumed =
        stop?.state === context.state && stop.seats === context.seats
          ? { cast, step: stop.step }
          : resume(context, cast);
      if (!(resumed instanceof LeylineError)) await this.carryOn(resumed);
      const step = resumed instanceof LeylineError ? resumed : resumed.step;
      if (!(step instanceof LeylineError) && step.status === "finished") return this.resumeAll();
      waiting.push({ cast: this.data.casts.find(({ id }) => id === cast.id) as PendingCast, step });
    }
    this.waiting = waiting;
  }

  private strike(id: string): Promise<void> {
    return this.write({ ...this.data, casts: this.data.casts.filter((cast) => cast.id !== id) });
  }

  private async headMoved(): Promise<void> {
    const { name, log, head } = this.history;
    const { position, stacks } = head.last;
    const next = stacks.undo === position ? head.last : stacks.undo && (await entryAt(name, log, stacks.undo));
    this.undo = next && !isHiding(next) ? next.id : null;
  }
}
