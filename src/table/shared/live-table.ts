import { isEqual } from "../../campaign/json.js";
import { withSubjects } from "../../campaign/recap/retelling.js";
import { secureRandom } from "../../dice/index.js";
import { LeylineError } from "../../engine/basics/index.js";
import type { CampaignState } from "../../engine/campaigns/index.js";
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
import { type Stop, stillHolds } from "./stops.js";
import { type TableData, withNamesApart, withoutStrayDice } from "./table-data.js";
import { recentEntries } from "./updates.js";
import { gmItem, playersItem, type Waiting } from "./views.js";

/** What a table tells its seats, and keeps only in memory. */
export interface Notices {
  readonly refused: TableView["refused"];
  readonly canceled: ReadonlyMap<string, TableView["canceled"]>;
}

export interface TableOptions {
  /** What `save` was last given. Without it, the table is a new one, and has only its GM. */
  readonly data?: TableData;
  /** Stores the seats, waiting casts and kept dice for good before it returns. `before` is what they replace. */
  save?(data: TableData, before: TableData): void | Promise<void>;
  /** Gives what is stored now, where several programs have the one table open. */
  reread?(): Promise<TableData>;
  /** The GM of a new table, whose seat is otherwise "gm". */
  readonly gm?: Pick<Seat, "id" | "name">;
  /** A new table hides the GM's characters and effects, and those that are added until the first guest joins. */
  readonly hidden?: boolean;
  /** The GM plays alone. Nobody can join, so nothing is worked out or stored for players. */
  readonly alone?: boolean;
  readonly random?: TableContext["random"];
  readonly allowance?: Allowance;
  /** Those of a table that this one takes over from. */
  readonly notices?: Notices;
}

/** A table as it stands in memory. Each change is stored first, so nobody sees what a crash could take back. */
export class LiveTable {
  readonly ruleset: RuleSet;
  readonly history: History;
  readonly options: TableOptions & Surroundings;
  data: TableData;
  waiting: readonly Waiting[] = [];
  recent: { readonly gm: readonly LogItem[]; readonly players: readonly LogItem[] } = { gm: [], players: [] };
  /** The id of the entry that the GM's undo would revert. */
  undo: string | null = null;
  refused: TableView["refused"];
  /** By the seat that is told of it. */
  readonly canceled: Map<string, TableView["canceled"]>;
  private readonly stops = new WeakMap<PendingCast, Stop>();
  private stored: TableData;

  constructor(ruleset: RuleSet, history: History, data: TableData, options: TableOptions & Surroundings) {
    this.ruleset = ruleset;
    this.history = history;
    this.options = options;
    this.data = data;
    this.stored = data;
    this.refused = options.notices?.refused ?? null;
    this.canceled = new Map(options.notices?.canceled);
  }

  /** The table as the players know it. */
  get known(): CampaignState {
    return knownOf(this.ruleset, this.history.state);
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
    if (this.options.alone) return [];
    return (await history.latest(count, data.since, before, ({ told }) => told !== undefined)).flatMap(playersItem);
  }

  /** Takes in what others may have stored, and tells whether there was any. */
  async catchUp(): Promise<boolean> {
    const before = this.stored;
    const [hasGrown, stored = before] = await Promise.all([this.history.catchUp(), this.options.reread?.()]);
    this.stored = stored;
    return hasGrown || !isEqual(this.stored, before);
  }

  /** Works everything out afresh from what is stored. */
  async load(): Promise<void> {
    const { history, stored } = this;
    const casts: PendingCast[] = [];
    // A crash may have come between storing a cast's entry and striking the cast off.
    for (const cast of stored.casts) if (!(await history.log.find(cast.id))) casts.push(cast);
    this.data = withNamesApart({ ...stored, casts });
    const next = history.head.last.position + 1;
    const [gm, players] = [
      await this.items("gm", recentEntries, next),
      await this.items("player", recentEntries, next),
    ];
    this.recent = { gm, players };
    await this.headMoved();
    await this.resumeAll();
  }

  async write(data: TableData): Promise<void> {
    if (isEqual(data, this.data)) return;
    await this.options.save?.(data, this.stored);
    this.data = data;
    this.stored = data;
  }

  /** Logs an entry, and then stores `data` with the entry counted against its author. */
  async record(author: Seat, id: string, settled: Settled, data = this.data): Promise<void> {
    const { ruleset, state, usage, isPreparing } = this.context;
    const seat = author.id;
    const { alone, now } = this.options;
    const stamp = { id, author: author.name, seat: alone ? undefined : seat, time: now().toISOString() };
    const told = isPreparing && settled.action !== "reveal" ? undefined : settled.told;
    const entry = await this.history.append(stamp, { ...settled, told });
    this.recent = {
      gm: [...this.recent.gm, gmItem(this.context, entry)].slice(-recentEntries),
      players: [...this.recent.players, ...playersItem(entry)].slice(-recentEntries),
    };
    await this.headMoved();
    const rest = withoutStrayDice(data, settled.state);
    if (author.role === "gm") return this.write(rest);
    const used = usageAfter({ ruleset, state, seat, usage: usage[seat] }, entry, settled.state);
    await this.write({ ...rest, usage: { ...usage, [seat]: used } });
  }

  /** Logs a cast that has finished, or keeps one that has not. */
  async carryOn({ cast, step, footprint }: Advanced, data = this.data): Promise<void> {
    const others = data.casts.filter(({ id }) => id !== cast.id);
    if (step.status === "finished") {
      const decided = withSubjects(this.ruleset, this.history.state, step);
      // At a table, the recap goes by what the players were told.
      const settled = this.options.alone ? decided : { ...settleCast(this.context, cast, decided), retold: undefined };
      return this.record(cast.sender, cast.id, settled, { ...data, casts: others });
    }
    const before = data.casts.find(({ id }) => id === cast.id);
    const hasMoved = !before || !isEqual(before.answers, cast.answers);
    const kept = hasMoved ? { ...cast, ask: this.options.newId() } : before;
    const casts = before ? data.casts.map((one) => (one === before ? kept : one)) : [...others, kept];
    await this.write({ ...data, casts });
    this.stops.set(kept, { state: this.history.state, seats: this.data.seats, step, footprint });
  }

  /** Brings each cast under way up to the table as it now stands, which may finish it. */
  async resumeAll(): Promise<void> {
    const waiting: Waiting[] = [];
    for (const cast of this.data.casts) {
      const { context } = this;
      const stop = this.stops.get(cast);
      if (stop && stillHolds(stop, context)) {
        waiting.push({ cast, step: stop.step });
        continue;
      }
      const resumed = resume(context, cast);
      if (!(resumed instanceof LeylineError)) await this.carryOn(resumed);
      const step = resumed instanceof LeylineError ? resumed : resumed.step;
      if (!(step instanceof LeylineError) && step.status === "finished") return this.resumeAll();
      waiting.push({ cast: this.data.casts.find(({ id }) => id === cast.id) as PendingCast, step });
    }
    this.waiting = waiting;
  }

  private async headMoved(): Promise<void> {
    const { name, log, head } = this.history;
    const { position, stacks } = head.last;
    const next = stacks.undo === position ? head.last : stacks.undo && (await entryAt(name, log, stacks.undo));
    this.undo = next && (this.options.alone || !isHiding(next)) ? next.id : null;
  }
}
