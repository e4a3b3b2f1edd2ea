// A table on the thread that runs its rules. Only plain data goes in and out, and what can be large comes out as JSON.
import { LeylineError, type Random } from "../api/engine.js";
import type { TableRecord } from "../api/sqlite.js";
import {
  type Campaign,
  type Campaigns,
  openTable,
  type Seat,
  type SharedTable,
  type TableData,
  type TableOptions,
  type TableView,
  updateText,
} from "../api/table.js";

/** A seat that counts as connected. A stream's watch is sent the view, and any other only told that it may have changed. */
export interface Watch {
  readonly key: number;
  readonly seat: string;
  readonly isStream: boolean;
  sent?: TableView;
  isPaused?: boolean;
}

export type News = { readonly event: "update" | "patch"; readonly data: string } | "changed" | "removed" | "failed";

/** The server, as a table reaches it. */
export interface Keeper {
  save(data: TableData): Promise<void>;
  hear(key: number, news: News): unknown;
  report(fault: unknown): unknown;
}

/** What a table that moves to another thread takes along, so that no seat can tell. */
export interface Luggage extends Pick<TableOptions, "notices"> {
  readonly data: TableData;
  readonly watches?: readonly Watch[];
}

export interface Opening extends Omit<TableRecord, "id">, Luggage, Pick<TableOptions, "allowance"> {}

/** The id of the entry at which a table was opened, which tells its campaign from another of that name. */
export async function anchorOf(campaign: Campaign, { since }: TableData): Promise<string | undefined> {
  return (await campaign.entries({ last: 1, upTo: since }).next()).value?.id;
}

function replaced(name: string): LeylineError {
  return new LeylineError(
    "damaged",
    `The campaign "${name}" was removed or replaced. Put it back, or close this table.`,
  );
}

export function openCampaign(campaigns: Campaigns, name: string): Promise<Campaign> {
  return campaigns.open(name).catch(async (error) => {
    throw (await campaigns.list()).includes(name) ? error : replaced(name);
  });
}

/** Takes the campaign over, and closes it if it cannot be opened as this table. */
export async function openService(
  campaign: Campaign,
  { anchor, data, watches = [], notices, allowance }: Opening,
  keeper: Keeper,
  random?: Random,
): Promise<TableService> {
  try {
    if ((await anchorOf(campaign, data)) !== anchor) throw replaced(campaign.name);
    const save = (changed: TableData): Promise<void> => keeper.save(changed);
    const service = new TableService(await openTable(campaign, { data, save, random, allowance, notices }), keeper);
    for (const watch of watches) void service.watch(watch);
    return service;
  } catch (error) {
    await campaign.close();
    throw error;
  }
}

/** The methods of a table that take and give little. */
export type Direct = Pick<SharedTable, "order" | "join" | "handOver" | "refresh" | "recap">;

export class TableService {
  readonly table: SharedTable;
  private readonly keeper: Keeper;
  private readonly watches = new Map<number, { readonly watch: Watch; stop(): void }>();
  private readonly exports = new Map<number, AsyncGenerator<string>>();

  constructor(table: SharedTable, keeper: Keeper) {
    this.table = table;
    this.keeper = keeper;
  }

  async call(method: keyof Direct, args: readonly unknown[]): Promise<unknown> {
    return Reflect.apply(this.table[method], this.table, args);
  }

  async seats(): Promise<readonly Seat[]> {
    return this.table.seats;
  }

  async viewText(seat: string): Promise<string> {
    await this.table.refresh();
    return JSON.stringify(this.table.view(seat));
  }

  async logText(seat: string, before: string): Promise<string> {
    return JSON.stringify(await this.table.logBefore(seat, before));
  }

  async watch(watch: Watch): Promise<void> {
    this.watches.set(watch.key, { watch, stop: this.table.connect(watch.seat, () => this.tell(watch.key)) });
  }

  async unwatch(key: number): Promise<void> {
    this.watches.get(key)?.stop();
    this.watches.delete(key);
  }

  /** Nothing queues for a paused stream, which gets one patch to the latest view when it goes on, between two orders. */
  async pause(key: number, isPaused: boolean): Promise<void> {
    const { watch } = this.watches.get(key) ?? {};
    if (!watch) return;
    watch.isPaused = isPaused;
    if (!isPaused) this.tell(key);
  }

  async startExport(key: number, seat: string): Promise<void> {
    await this.table.refresh();
    this.exports.set(key, this.table.export(seat));
  }

  async nextPiece(key: number): Promise<string | undefined> {
    return (await this.exports.get(key)?.next())?.value;
  }

  async endExport(key: number): Promise<void> {
    this.exports.delete(key);
  }

  /** Stops all watching, between two orders. Exports can still finish. */
  leave(): Luggage {
    const watches = [...this.watches.values()].map(({ watch }) => watch);
    for (const { key } of watches) void this.unwatch(key);
    return { data: this.table.data, notices: this.table.notices, watches };
  }

  close(): Promise<void> {
    return this.table.close();
  }

  private tell(key: number): void {
    const { watch } = this.watches.get(key) ?? {};
    try {
      const news = watch && this.newsFor(watch);
      if (news) this.keeper.hear(key, news);
    } catch (fault) {
      this.keeper.report(fault);
      this.keeper.hear(key, "failed");
    }
  }

  private newsFor(watch: Watch): News | undefined {
    const { seat, sent, isStream, isPaused } = watch;
    if (!isStream) return "changed";
    if (!this.table.seats.some(({ id }) => id === seat)) return "removed";
    if (isPaused) return undefined;
    watch.sent = this.table.view(seat);
    const data = updateText(sent, watch.sent);
    return data === undefined ? undefined : { event: sent ? "patch" : "update", data };
  }
}

/** A table's service, on whichever thread. */
export type Service = Omit<TableService, "table" | "leave">;
