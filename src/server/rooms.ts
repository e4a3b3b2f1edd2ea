import type { ServerResponse } from "node:http";
import { LeylineError, type Random } from "../api/engine.js";
import type { HostFile } from "../api/sqlite.js";
import { type Campaign, type Campaigns, openTable, type TableData } from "../api/table.js";
import type { Upkeep } from "./limits.js";
import { Refusal, unauthorized } from "./refusals.js";
import { Room } from "./room.js";

export interface Premises extends Upkeep {
  readonly campaigns: Campaigns;
  readonly file: HostFile;
  readonly random?: Random;
}

/** The id of the entry at which a table was opened, which tells its campaign from another of that name. */
export async function anchorOf(campaign: Campaign, { since }: TableData): Promise<string | undefined> {
  return (await campaign.entries({ last: 1, upTo: since }).next()).value?.id;
}

/** Opens tables as they are asked for, and closes those that nobody uses. */
export class Rooms {
  private readonly premises: Premises;
  private readonly open = new Map<string, Promise<Room>>();
  private isStopping = false;

  constructor(premises: Premises) {
    this.premises = premises;
  }

  /** The table stays open at least until the response is over. */
  async enter(id: string, response: ServerResponse): Promise<Room> {
    const opening = this.open.get(id) ?? this.load(id);
    this.open.set(id, opening);
    try {
      const room = await opening;
      room.holdFor(response);
      return room;
    } catch (error) {
      this.open.delete(id);
      throw error;
    }
  }

  /** Refuses a stream that a shutdown would have to wait for. */
  checkRunning(): void {
    if (this.isStopping) throw new Refusal("stopping", "Leyline is stopping. Try again in a moment.", 1);
  }

  async endStreams(id: string, seat?: string, reason?: Refusal): Promise<void> {
    (await this.ifOpen(id))?.endStreams(seat, reason);
  }

  async close(id: string, reason?: Refusal): Promise<void> {
    const room = this.ifOpen(id);
    this.open.delete(id);
    await (await room)?.close(reason);
  }

  /** Ends every stream, and lets the orders that are on their way go through. */
  async windDown(): Promise<void> {
    this.isStopping = true;
    for (const id of this.open.keys()) await this.endStreams(id);
  }

  async closeAll(): Promise<void> {
    for (const id of this.open.keys()) await this.close(id);
  }

  private async ifOpen(id: string): Promise<Room | undefined> {
    return this.open.get(id)?.catch(() => undefined);
  }

  private async load(id: string): Promise<Room> {
    const { campaigns, file, random, report, limits } = this.premises;
    const record = file.table(id);
    if (!record) throw unauthorized("closed");
    const { campaign: name, anchor, data } = record;
    const campaign = (await campaigns.list()).includes(name) ? await campaigns.open(name) : undefined;
    try {
      if (!campaign || (await anchorOf(campaign, data)) !== anchor) {
        const problem = `The campaign "${name}" was removed or replaced. Put it back, or close this table.`;
        throw new LeylineError("damaged", problem);
      }
      const save = (changed: TableData): Promise<void> => file.saveData(id, changed);
      const table = await openTable(campaign, { data, save, random, allowance: limits.allowance });
      return new Room(table, this.premises, () => void this.close(id).catch(report));
    } catch (error) {
      await campaign?.close();
      throw error;
    }
  }
}
