import type { ServerResponse } from "node:http";
import { Refusal, unauthorized } from "./refusals.js";
import { Room } from "./room.js";
import { type Premises, ServedTable } from "./served-table.js";

/** Opens tables as they are asked for, and closes those that nobody uses. */
export class Rooms {
  private readonly premises: Premises;
  private readonly open = new Map<string, Promise<Room>>();
  /** A table is read afresh only after its last orders are stored, or the two would overwrite each other. */
  private readonly closing = new Map<string, Promise<unknown>>();
  private isStopping = false;

  constructor(premises: Premises) {
    this.premises = premises;
  }

  /** The table stays open at least until the response is over. */
  async enter(id: string, response: ServerResponse): Promise<Room> {
    const room = await this.opened(id);
    room.holdFor(response);
    return room;
  }

  async opened(id: string): Promise<Room> {
    const opening = this.open.get(id) ?? this.load(id);
    this.open.set(id, opening);
    try {
      return await opening;
    } catch (error) {
      if (this.open.get(id) === opening) this.open.delete(id);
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
    if (!this.open.has(id)) return;
    const closed = this.ifOpen(id).then((room) => room?.close(reason));
    const settled = closed.catch(() => {});
    this.open.delete(id);
    this.closing.set(id, settled);
    await closed.finally(() => this.closing.get(id) === settled && this.closing.delete(id));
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
    const { file, report } = this.premises;
    await this.closing.get(id);
    const record = file.table(id);
    if (!record) throw unauthorized("closed");
    const close = (): void => void this.close(id).catch(report);
    return new Room(await ServedTable.open(this.premises, record, close), this.premises, close);
  }
}
