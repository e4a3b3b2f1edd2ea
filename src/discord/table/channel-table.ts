import { LeylineError, type RuleSet } from "../../api/engine.js";
import type { LogItem, TableView } from "../../api/table.js";
import type { Binding, ChannelSeat, HostedTable, TableHost } from "../host.js";
import type { Forecaster } from "../odds/forecaster.js";
import { Feed, type Outlets } from "./feed.js";
import { Prompts } from "./prompts.js";

/** The channel itself is a spectator, so the table tells it no more than that. Removing that seat unbinds it. */
export const channelSeat = { id: "discord" satisfies ChannelSeat, name: "Discord channel", role: "spectator" } as const;

/** A channel that is a table. */
export class ChannelTable {
  readonly ruleset: RuleSet;
  readonly hosted: HostedTable;
  readonly forecaster: Forecaster;
  readonly feed: Feed;
  readonly prompts: Prompts;
  binding: Binding;
  private readonly host: TableHost;
  private readonly onUnseated: () => void;
  private isReleased = false;

  constructor(
    parts: Pick<ChannelTable, "ruleset" | "hosted" | "binding">,
    { host, forecaster, ...outlets }: Outlets & { readonly host: TableHost; readonly forecaster: Forecaster },
    onUnseated: () => void,
  ) {
    this.ruleset = parts.ruleset;
    this.hosted = parts.hosted;
    this.binding = parts.binding;
    this.host = host;
    this.forecaster = forecaster;
    this.onUnseated = onUnseated;
    this.feed = new Feed(this, outlets);
    this.prompts = new Prompts(this);
    this.hosted.watch(channelSeat.id, () => {
      void this.feed.refresh();
      this.prompts.refresh().catch(outlets.report);
    });
  }

  /** The seat that a Discord user has, or would get. */
  seatOf(user: string, { people }: TableView): string {
    const gm = user === this.binding.gm && people.find(({ role }) => role === "gm");
    return gm ? gm.id : `discord-${user}`;
  }

  /** Nothing if there is no such seat. */
  async viewFor(seat: string): Promise<TableView | undefined> {
    if (this.isReleased) return undefined;
    return this.hosted.view(seat).catch((error) => {
      if (error instanceof LeylineError && error.code === "forbidden") return undefined;
      throw error;
    });
  }

  async watched(): Promise<TableView | undefined> {
    const view = await this.viewFor(channelSeat.id);
    if (!view && !this.isReleased) this.onUnseated();
    return view;
  }

  watchedBefore(entry: string): Promise<LogItem[]> {
    return this.hosted.logBefore(channelSeat.id, entry);
  }

  async update(change: (binding: Binding) => Partial<Binding>): Promise<void> {
    if (this.isReleased) return;
    this.binding = { ...this.binding, ...change(this.binding) };
    await this.host.save(this.binding);
  }

  admits(): boolean {
    return this.host.admits(this.binding.table);
  }

  admit(): Promise<void> {
    return this.host.admit(this.binding.table);
  }

  release(): void {
    this.isReleased = true;
    this.feed.stop();
    this.hosted.release();
  }
}
