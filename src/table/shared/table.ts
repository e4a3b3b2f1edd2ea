import type { MoveId } from "../../campaign/commands.js";
import { playerOf } from "../../campaign/control.js";
import { type Recap, type RecapOptions, recapOf } from "../../campaign/recap/recap.js";
import { parseWith } from "../../campaign/schemas.js";
import { campaignTitle } from "../../campaign/title.js";
import { withSides } from "../../campaign/view.js";
import { LeylineError, reject } from "../../engine/basics/index.js";
import type { CampaignState } from "../../engine/campaigns/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { Campaign, stampOf } from "../campaign.js";
import { carriedOver, entryOf } from "../commit.js";
import { makeExport } from "../export.js";
import { entriesBackFrom, entriesBetween, readHead } from "../head.js";
import { checkLogged } from "./allowance.js";
import { gmOf } from "./casts.js";
import { History, Overtaken } from "./history.js";
import { LiveTable, type Notices, type TableOptions } from "./live-table.js";
import { carryOut } from "./orders.js";
import { checkOrder, forbid } from "./permissions.js";
import {
  type LogItem,
  type Newcomer,
  type NewOrder,
  newcomerSchema,
  orderSchema,
  type Seat,
  type TableView,
  withId,
} from "./protocol.js";
import { departureAction, settleDeparture, settleHiding } from "./settling.js";
import { keptNow, newTableData, rollerOf, type TableData, withSeat } from "./table-data.js";
import { addedSince, patchBetween } from "./updates.js";
import { castFor } from "./views.js";

const logPage = 40;

/** The authority over a campaign in play. Orders go in one at a time, and each seat gets its own view. */
export class SharedTable<R extends RuleSet = RuleSet> {
  private readonly live: LiveTable;
  private readonly watchers = new Set<{ readonly seat: string; notify(): void }>();
  private queue: Promise<unknown> = Promise.resolve();
  /** An order failed halfway, so what is in memory may lag behind what is stored. */
  private isStale = false;
  private isHandedOver = false;

  constructor(live: LiveTable) {
    this.live = live;
  }

  /** The seats, waiting casts and kept dice, as `save` gets them. It holds the GM's secrets. */
  get data(): TableData {
    return this.live.data;
  }

  /** As it is stored, secrets and all. */
  get state(): CampaignState {
    return this.live.history.state;
  }

  get notices(): Notices {
    return { refused: this.live.refused, canceled: this.live.canceled };
  }

  get seats(): readonly Seat[] {
    return this.live.data.seats;
  }

  /** Seats a newcomer. A retry under the same `id` gives the same seat. */
  join(given: Newcomer): Promise<void> {
    const { live } = this;
    return this.inTurn(async () => {
      if (live.options.alone) forbid("This table has one seat.");
      const newcomer = parseWith(newcomerSchema, given);
      const seated = this.seats.find(({ id }) => id === newcomer.id);
      if (seated?.role === "gm") forbid("That is the GM's seat.");
      if (seated) return;
      await live.write(withSeat({ ...live.data, preparing: undefined }, { ...newcomer, asked: true }));
    });
  }

  /** Resolves once the order's effect is stored for good. A refusal is in words that the seat may read, unless it is the disk's. */
  order<Id extends MoveId<R> = "spell">(seatId: string, given: NewOrder<R, Id>): Promise<void> {
    const { live } = this;
    const identified = withId(given as NewOrder, live.options.newId());
    return this.inTurn(async () => {
      const order = parseWith(orderSchema, identified);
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

  /** Takes in whatever another program has added to the campaign. */
  refresh(): Promise<void> {
    return this.inTurn();
  }

  /** Counts the seat as connected, and calls `notify` whenever its view may have changed. Gives the way to stop. */
  connect(seat: string, notify: () => void): () => void {
    const watcher = { seat, notify };
    this.watchers.add(watcher);
    this.notifyAll();
    return () => {
      if (this.watchers.delete(watcher)) this.notifyAll();
    };
  }

  /** As `connect`, but gives the view, and only if it has changed. `added` is what is new in its log. */
  watch(seatId: string, hear: (view: TableView<R>, added: readonly LogItem<R>[]) => void): () => void {
    let before = this.viewFor(seatId);
    const stop = this.connect(seatId, () => {
      if (!this.seats.some(({ id }) => id === seatId)) return stop();
      const [earlier, view] = [before, this.viewFor(seatId)];
      before = view;
      if (patchBetween(earlier, view).length > 0) hear(view as never, addedSince(earlier, view.log) as never);
    });
    return stop;
  }

  view(seatId: string): TableView<R> {
    return this.viewFor(seatId) as never;
  }

  /** A page of the entries before the one named, oldest first. */
  async logBefore(seatId: string, entryId: string): Promise<LogItem[]> {
    const { role } = this.seatOf(seatId);
    const entry = await this.live.history.log.find(entryId);
    if (!entry || (role !== "gm" && !entry.told)) reject("The log has no such entry.");
    return this.live.items(role, logPage, entry.position);
  }

  /** A game session in Markdown. A guest gets what the players have been told, and only the GM can ask for more. */
  async recap(seatId: string, options: RecapOptions = {}): Promise<Recap> {
    const { ruleset, history, data } = this.live;
    const { name, log, head } = history;
    const isGm = this.seatOf(seatId).role === "gm";
    if (!isGm && options.gm) forbid("Only the GM can read the GM's recap.");
    const entries = entriesBackFrom(name, log, head.last.position);
    return recapOf(
      { name: history.title, ruleset, state: head.state, entries, since: isGm ? undefined : data.since },
      options,
    );
  }

  /** The GM gets the whole campaign, and anyone else the table as they know it. */
  export(seatId: string): AsyncGenerator<string> {
    const { history, options } = this.live;
    const { name, log, head } = history;
    if (this.seatOf(seatId).role === "gm")
      return makeExport(head.last.position, entriesBetween(name, log, 1, head.last.position));
    return makeExport(1, [entryOf(1, stampOf(options, {}), carriedOver(this.live.known))]);
  }

  /** Waits for the orders that have come in. */
  async close(): Promise<void> {
    await this.queue;
    await this.live.history.log.close();
  }

  private viewFor(seatId: string): TableView {
    const { ruleset, history, data, context, waiting, recent, undo, refused, canceled } = this.live;
    const you = this.seatOf(seatId);
    const connected = new Set([...this.watchers].map(({ seat }) => seat));
    const isGm = you.role === "gm";
    const state = isGm ? withSides(ruleset)(context.state) : this.live.known;
    const kept = Object.keys(keptNow(data, context.state));
    const last = recent.players.findLast(({ seat }) => seat === you.id);
    return {
      name: history.name,
      title: history.title,
      you,
      people: data.seats.map((seat) => ({ connected: connected.has(seat.id), ...seat })),
      casts: waiting.flatMap((one) => castFor(context, one, you)),
      canceled: canceled.get(you.id) ?? null,
      state,
      log: isGm ? recent.gm : recent.players,
      undo: isGm ? undo : last?.undoable ? last.id : null,
      canRedo: isGm && history.head.last.stacks.redo !== null,
      kept: kept.filter((key) => isGm || playerOf(ruleset, state, rollerOf(key)) === you.id),
      refused: isGm ? refused : null,
    };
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
      if ((await this.live.catchUp()) || this.isStale) {
        this.isStale = true;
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

/** Opens a campaign as a table, which closes it in the end. */
export async function openTable<R extends RuleSet>(
  campaign: Campaign<R>,
  options: TableOptions = {},
): Promise<SharedTable<R>> {
  const { name, ruleset } = campaign;
  const { log, surroundings } = Campaign.partsOf(campaign);
  const { gm = { id: "gm", name: "GM" }, hidden = false } = options;
  const [first] = await log.read(1, 1);
  const history = new History(name, campaignTitle(name, first?.command), log, await readHead(name, log));
  let { data } = options;
  if (!data) {
    const stamp = { ...stampOf(surroundings, { author: gm.name }), seat: gm.id };
    if (hidden) await history.append(stamp, settleHiding({ ruleset, state: history.state }));
    data = { ...newTableData(history.head.last.position, gm), ...(hidden && { preparing: hidden }) };
    await options.save?.(data, data);
  }
  const live = new LiveTable(ruleset, history, data, { ...surroundings, ...options });
  await live.load();
  return new SharedTable(live);
}

/** When the GM took a campaign away with `handOver`, if this copy has not been played on since. */
export async function handedOverAt(campaign: Campaign): Promise<string | undefined> {
  const { last } = await Campaign.partsOf(campaign).log.head();
  return last.command.action === departureAction ? last.time : undefined;
}
