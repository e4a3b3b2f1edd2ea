import { LeylineError } from "../../api/engine.js";
import {
  type Campaign,
  type LogItem,
  type Order,
  openTable,
  type Recap,
  type RecapOptions,
  type SharedTable,
} from "../../api/table.js";
import { campaigns } from "../library.js";
import { messageOf } from "../ui/notice.js";
import { Connection, type Link } from "./connection.js";
import { gm, readData, saveData } from "./local-data.js";

type LocalLink = Link & { readonly campaign?: Campaign; readonly fault?: unknown };

/** The line to a campaign in this browser: a table with one seat, which each tab opens for itself. */
export class LocalConnection extends Connection<LocalLink> {
  readonly isShared = false;
  link: LocalLink = {};
  private readonly name: string;
  private opened?: Promise<{ readonly campaign: Campaign; readonly table: SharedTable }>;
  private tabs?: BroadcastChannel;

  constructor(name: string) {
    super();
    this.name = name;
  }

  open(): () => void {
    const refresh = (): void => void this.refresh();
    const tabs = new BroadcastChannel(`leyline:${this.name}`);
    this.tabs = tabs;
    tabs.onmessage = refresh;
    // A tab that the browser had frozen may have missed its messages.
    document.addEventListener("visibilitychange", refresh);
    refresh();
    return () => {
      tabs.close();
      this.tabs = undefined;
      document.removeEventListener("visibilitychange", refresh);
    };
  }

  async send(order: Order): Promise<void> {
    try {
      await this.show((table) => table.order(gm.id, order));
    } catch (error) {
      // Its entry may have been stored before the failure.
      await this.refresh();
      throw error;
    } finally {
      this.tabs?.postMessage("changed");
    }
  }

  async logBefore(entry: string): Promise<readonly LogItem[]> {
    return (await this.table()).table.logBefore(gm.id, entry);
  }

  async recap(options: RecapOptions): Promise<Recap> {
    return (await this.table()).table.recap(gm.id, options);
  }

  private table(): NonNullable<LocalConnection["opened"]> {
    this.opened ??= campaigns.open(this.name).then(async (campaign) => {
      const { name } = campaign;
      const table = await openTable(campaign, {
        alone: true,
        data: await readData(name),
        reread: () => readData(name),
        save: (data, before) => saveData(name, data, before),
      });
      return { campaign, table };
    });
    return this.opened;
  }

  private async show(work: (table: SharedTable) => Promise<void>): Promise<void> {
    const { campaign, table } = await this.table();
    await work(table);
    this.announce({ campaign, view: table.view(gm.id) });
  }

  private async refresh(): Promise<void> {
    const look = (): Promise<void> => this.show((table) => table.refresh());
    await look()
      .catch(() => {
        // Another tab may have deleted the campaign, or put another in its place.
        this.opened = undefined;
        return look();
      })
      .catch((error) => {
        if (!(error instanceof LeylineError)) this.announce({ fault: error });
        // What is on screen is still good after a failed save, and offers the export.
        else if (!this.link.view || error.code !== "storage") this.announce({ shutOut: messageOf(error) });
      });
  }
}
