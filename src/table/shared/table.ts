import { playerOf } from "../../campaign/control.js";
import { LeylineError, reject } from "../../engine/basics/errors.js";
import { findNamed } from "../../engine/basics/names.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { stampOf } from "../campaign.js";
import { carriedOver, entryOf } from "../commit.js";
import { makeExport } from "../export.js";
import { entriesBetween, readHead } from "../head.js";
import type { Log } from "../store.js";
import { checkLogged } from "./allowance.js";
import { gmOf } from "./casts.js";
import { History, Overtaken } from "./history.js";
import { LiveTable, type TableOptions } from "./live-table.js";
import { carryOut } from "./orders.js";
import { checkOrder, forbid } from "./permissions.js";
import type { LogItem, Order, Seat, TableView } from "./protocol.js";
import { settleDeparture } from "./settling.js";
import { keptNow, withSeat } from "./table-data.js";
import { castFor } from "./views.js";

const logPage = 40;

/** The authority over a campaign that several people play. Orders go in one at a time, and each seat gets its own view. */
export class SharedTable {
  private readonly live: LiveTable;
  private readonly watchers = new Set<{ readonly seat: string; notify(): void }>();
  private queue: Promise<unknown> = Promise.resolve();
  /** An order failed halfway, so what is in memory may lag behind what is stored. */
  private isStale = false;
  private isHandedOver = false;

  private constructor(live: LiveTable) {
    this.live = live;
  }

  /** `log` is the table's from here on, and is closed with it. */
  static async open(rulesets: readonly RuleSet[], name: string, log: Log, options: TableOptions): Promise<SharedTable> {
    const head = await readHead(name, log);
    const ruleset = findNamed("rule set", rulesets, head.state.ruleset);
    const live = new LiveTable(ruleset, new History(name, log, head), options);
    await live.load();
    return new SharedTable(live);
  }

  get seats(): readonly Seat[] {
    return this.live.data.seats;
  }

  /** Seats a newcomer. A retry under the same `id` gives the same seat. */
  join(newcomer: Pick<Seat, "id" | "name"> & { readonly role: "player" | "spectator" }): Promise<void> {
    const { live } = this;
    return this.inTurn(async () => {
      if (this.seats.some(({ id }) => id === newcomer.id)) return;
      await live.write(withSeat({ ...live.data, preparing: undefined }, { ...newcomer, asked: true }));
    });
  }

  /** Resolves once the order's effect is stored for good. A refusal is in words that the seat may read, unless it is the disk's. */
  order(seatId: string, order: Order): Promise<void> {
    const { live } = this;
    return this.inTurn(async () => {
      const seat = this.seatOf(seatId);
      checkOrder(seat, order);
      if ("id" in order && (await live.history.log.find(order.id))) return;
      const { allowance, usage } = live.context;
      if ("id" in order) checkLogged(allowance, usage[seat.id], live.options.now());
      await carryOut(live, seat, order);
      await live.resumeAll();
    });
  }

  /** Ends play here for a copy that the GM has taken, unless that copy, which ends with the entry `last`, lacks something. */
  handOver(last: string): Promise<void> {
    const { live } = this;
    return this.inTurn(async () => {
      if (live.history.head.last.id !== last) reject("The table has changed since that entry.", "moved");
      await live.record(gmOf(this.seats), live.options.newId(), settleDeparture(live.context));
      this.isHandedOver = true;
    });
  }

  /** Takes in whatever the command line has added to the campaign. */
  refresh(): Promise<void> {
    return this.inTurn();
  }

  /** Counts the seat as connected, and calls `notify` whenever its view may have changed. Gives the way to stop. */
  watch(seat: string, notify: () => void): () => void {
    const watcher = { seat, notify };
    this.watchers.add(watcher);
    this.notifyAll();
    return () => {
      if (this.watchers.delete(watcher)) this.notifyAll();
    };
  }

  view(seatId: string): TableView {
    const { ruleset, history, data, context, known, waiting, recent, undo, refused, canceled } = this.live;
    const you = this.seatOf(seatId);
    const connected = new Set([...this.watchers].map(({ seat }) => seat));
    const kept = Object.keys(keptNow(data, context.state));
    const common = {
      name: history.name,
      you,
      people: data.seats.map((seat) => ({ ...seat, connected: connected.has(seat.id) })),
      casts: waiting.flatMap((one) => castFor(context, one, you)),
      canceled: canceled.get(you.id) ?? null,
    };
    if (you.role === "gm") {
      const canRedo = history.head.last.stacks.redo !== null;
      return { ...common, state: context.state, log: recent.gm, undo, canRedo, kept, refused };
    }
    const last = recent.players.findLast(({ seat }) => seat === you.id);
    return {
      ...common,
      state: known,
      log: recent.players,
      undo: last?.undoable ? last.id : null,
      canRedo: false,
      kept: kept.filter((key) => playerOf(ruleset, known, key.slice(key.indexOf("/") + 1)) === you.id),
      refused: null,
    };
  }

  /** A page of the entries before the one named, oldest first. */
  async logBefore(seatId: string, entryId: string): Promise<LogItem[]> {
    const { role } = this.seatOf(seatId);
    const entry = await this.live.history.log.find(entryId);
    if (!entry || (role !== "gm" && !entry.told)) reject("The log has no such entry.");
    return this.live.items(role, logPage, entry.position);
  }

  /** The GM gets the whole campaign, and anyone else the table as they know it. */
  export(seatId: string): AsyncGenerator<string> {
    const { history, known, options } = this.live;
    const { name, log, head } = history;
    if (this.seatOf(seatId).role === "gm")
      return makeExport(head.last.position, entriesBetween(name, log, 1, head.last.position));
    return makeExport(1, [entryOf(1, stampOf(options, {}), carriedOver(known))]);
  }

  /** Waits for the orders that have come in. */
  async close(): Promise<void> {
    await this.queue;
    await this.live.history.log.close();
  }

  private seatOf(id: string): Seat {
    return this.seats.find((seat) => seat.id === id) ?? forbid("You no longer have a seat at this table.");
  }

  private notifyAll(): void {
    // Nobody looks while an order is halfway through.
    void this.queue.then(() => {
      for (const watcher of this.watchers) watcher.notify();
    });
  }

  private inTurn(work?: () => Promise<void>): Promise<void> {
    const turn = this.queue.then(() => this.attempt(work));
    this.queue = turn.catch(() => {});
    if (work) this.notifyAll();
    return turn;
  }

  private async attempt(work?: () => Promise<void>): Promise<void> {
    if (this.isHandedOver) return work && forbid("This table has been closed.");
    try {
      if ((await this.live.history.catchUp()) || this.isStale) {
        await this.live.load();
        this.notifyAll();
      }
      this.isStale = false;
      await work?.();
    } catch (error) {
      this.isStale ||= !(error instanceof LeylineError) || error.code === "storage";
      if (error instanceof Overtaken) return this.attempt(work);
      throw error;
    }
  }
}
