// Rules cannot be interrupted, so a table whose commands could hold the others up is moved to a thread of its own.
import { type CampaignState, once, type Random } from "../api/engine.js";
import type { HostFile, TableRecord } from "../api/sqlite.js";
import {
  Campaign,
  type Campaigns,
  type LogItem,
  type Newcomer,
  type Order,
  type Seat,
  type TableData,
  type TableView,
} from "../api/table.js";
import type { Upkeep } from "./limits.js";
import {
  type Direct,
  type Keeper,
  type Luggage,
  type News,
  openCampaign,
  openService,
  type Service,
  type TableService,
} from "./table-service.js";
import type { FarTable, Threads } from "./threads.js";

export interface Premises extends Upkeep {
  readonly campaigns: Campaigns;
  readonly file: HostFile;
  readonly random?: Random;
  /** Without them, every table stays on the main thread. */
  readonly threads?: Threads;
}

export interface Watching {
  pause(): void;
  resume(): void;
  stop(): void;
}

const lengthOf = once((data: object): number => JSON.stringify(data).length);

/** Each character, and each effect once for everyone who is under it. */
function piecesIn({ characters, effects }: Pick<CampaignState, "characters" | "effects">): number {
  return Object.values(effects).reduce((sum, { on }) => sum + Math.max(1, on.length), Object.keys(characters).length);
}

/** A table as the server uses it, whichever thread runs it. It takes one request at a time. */
export class ServedTable {
  private readonly premises: Premises;
  private readonly record: TableRecord;
  private readonly onLost: () => void;
  private readonly listeners = new Map<number, (news: News) => void>();
  private readonly keeper: Keeper;
  private service!: Promise<Service>;
  private near?: { readonly campaign: Campaign; readonly service: TableService };
  private far?: Promise<FarTable>;
  private queue: Promise<unknown> = Promise.resolve();
  private keys = 0;

  private constructor(premises: Premises, record: TableRecord, onLost: () => void) {
    this.premises = premises;
    this.record = record;
    this.onLost = onLost;
    this.keeper = {
      save: (data) => premises.file.saveData(record.id, data),
      hear: (key, news) => this.listeners.get(key)?.(news),
      report: (fault) => void premises.report(fault),
    };
  }

  /** `onLost` is called if it has to be opened afresh. */
  static async open(premises: Premises, record: TableRecord, onLost: () => void): Promise<ServedTable> {
    const table = new ServedTable(premises, record, onLost);
    const { campaigns, threads, random, limits } = premises;
    const campaign = await openCampaign(campaigns, record.campaign);
    if (threads && (await table.isLarge(campaign, record.data, () => campaign.state()))) {
      await campaign.close();
      await table.moveTo(threads, record);
    } else {
      const service = await openService(campaign, { ...record, allowance: limits.allowance }, table.keeper, random);
      table.near = { campaign, service };
      table.service = Promise.resolve(service);
    }
    return table;
  }

  order(seat: string, order: Order): Promise<void> {
    return this.inTurn((service) => service.call("order", [seat, order]) as Promise<void>, order);
  }

  join(newcomer: Newcomer): Promise<void> {
    return this.call("join", newcomer);
  }

  handOver(last: string): Promise<void> {
    return this.call("handOver", last);
  }

  refresh(): Promise<void> {
    return this.call("refresh");
  }

  recap(...args: Parameters<Direct["recap"]>): ReturnType<Direct["recap"]> {
    return this.call("recap", ...args);
  }

  seats(): Promise<readonly Seat[]> {
    return this.inTurn((service) => service.seats());
  }

  /** It takes in what another program has added first. */
  viewText(seat: string): Promise<string> {
    return this.inTurn((service) => service.viewText(seat));
  }

  async view(seat: string): Promise<TableView> {
    return JSON.parse(await this.viewText(seat));
  }

  logText(seat: string, before: string): Promise<string> {
    return this.inTurn((service) => service.logText(seat, before));
  }

  async logBefore(seat: string, before: string): Promise<LogItem[]> {
    return JSON.parse(await this.logText(seat, before));
  }

  /** Gives `read` the pieces of an export. */
  async export(seat: string, read: (pieces: AsyncIterable<string>) => Promise<void>): Promise<void> {
    const key = ++this.keys;
    const source = await this.inTurn((service) => service.startExport(key, seat).then(() => service));
    async function* pieces(): AsyncGenerator<string> {
      for (let piece = await source.nextPiece(key); piece !== undefined; piece = await source.nextPiece(key))
        yield piece;
    }
    await read(pieces()).finally(() => void source.endExport(key));
  }

  /** Counts the seat as connected. A stream hears its view and then its changes. */
  watch(seat: string, hear: (news: News) => void, isStream = true): Watching {
    const key = ++this.keys;
    // Whatever made it fail shows with the next request.
    const tell = (work: (service: Service) => Promise<void>): void => void this.atOnce(work).catch(() => {});
    this.listeners.set(key, hear);
    tell((service) => service.watch({ key, seat, isStream }));
    return {
      pause: () => tell((service) => service.pause(key, true)),
      resume: () => void this.inTurn((service) => service.pause(key, false)).catch(() => hear("failed")),
      stop: () => void (this.listeners.delete(key) && tell((service) => service.unwatch(key))),
    };
  }

  /** Waits for the orders that have come in. */
  async close(): Promise<void> {
    await this.queue;
    await this.near?.service.close();
    const far = await this.far?.catch(() => undefined);
    // A thread that has ended has closed its files.
    await far?.service.close().catch(() => {});
    far?.release();
  }

  private call<Method extends keyof Direct>(
    method: Method,
    ...args: Parameters<Direct[Method]>
  ): ReturnType<Direct[Method]> {
    return this.inTurn((service) => service.call(method, args)) as never;
  }

  /** Out of turn. The table may leave for a thread even while its service is awaited. */
  private async atOnce(work: (service: Service) => Promise<void>): Promise<void> {
    const asked = this.service;
    const service = await asked;
    return asked === this.service ? work(service) : this.atOnce(work);
  }

  private inTurn<T>(work: (service: Service) => Promise<T>, order?: Order): Promise<T> {
    const turn = this.queue.then(async () => {
      await this.moveIfLarge(order);
      return work(await this.service);
    });
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** The sizes are looked at first, since the state of a large table takes long to read. */
  private async isLarge(
    campaign: Campaign,
    data: TableData,
    state: () => CampaignState | Promise<CampaignState>,
  ): Promise<boolean> {
    const most = this.premises.limits.smallTable;
    if (lengthOf(data) + ((await Campaign.partsOf(campaign).log.bulk?.()) ?? 0) > most.bytes) return true;
    const table = await state();
    const pieces = piecesIn(table) + Math.max(0, ...Object.values(table.scenes ?? {}).map(piecesIn));
    // A command may run every waiting cast again.
    return pieces > most.pieces || pieces * data.casts.length > 2 * most.pieces;
  }

  private async moveIfLarge(order?: Order): Promise<void> {
    const { threads, limits } = this.premises;
    if (!threads || !this.near || this.far) return;
    const { campaign, service } = this.near;
    const { data, state } = service.table;
    const isLong = order !== undefined && lengthOf(order) > limits.smallTable.orderBytes;
    if (!isLong && !(await this.isLarge(campaign, data, () => state))) return;
    await this.moveTo(threads, service.leave()).catch((error) => {
      this.onLost();
      throw error;
    });
  }

  private async moveTo(threads: Threads, luggage: Luggage): Promise<void> {
    const opening = { ...this.record, ...luggage, allowance: this.premises.limits.allowance };
    this.far = threads.open(opening, this.keeper, this.onLost);
    this.service = this.far.then(({ service }) => service);
    await this.service;
  }
}
