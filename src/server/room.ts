import type { ServerResponse } from "node:http";
import { LeylineError } from "../api/engine.js";
import type { Upkeep } from "./limits.js";
import { Refusal } from "./refusals.js";
import type { ServedTable } from "./served-table.js";
import { ViewStream } from "./stream.js";

/** A table that is in memory, with everyone who is using it. */
export class Room {
  readonly table: ServedTable;
  private readonly upkeep: Upkeep;
  /** Each response that is under way, with its stream if it is one. */
  private readonly visits = new Map<ServerResponse, ViewStream | undefined>();
  /** What each holder who is no request does when the table closes. */
  private readonly holders = new Set<() => void>();
  private readonly timer: NodeJS.Timeout;
  private lastUsed = performance.now();

  constructor(table: ServedTable, upkeep: Upkeep, onIdle: () => void) {
    const { limits, report } = upkeep;
    this.table = table;
    this.upkeep = upkeep;
    this.timer = setInterval(() => {
      // A fault of the disk reaches the GM with their next order.
      if (this.visits.size + this.holders.size > 0)
        table.refresh().catch((fault) => fault instanceof LeylineError || report(fault));
      else if (performance.now() - this.lastUsed > limits.idleMilliseconds) onIdle();
    }, limits.refreshMilliseconds);
  }

  /** Keeps the table open until the response is over. */
  holdFor(response: ServerResponse): void {
    if (response.destroyed) return;
    this.visits.set(response, undefined);
    response.once("close", () => {
      this.visits.delete(response);
      this.lastUsed = performance.now();
    });
  }

  /** Keeps the table open, and gives the way to let go. */
  hold(onClosed: () => void): () => void {
    this.holders.add(onClosed);
    return () => {
      this.holders.delete(onClosed);
      this.lastUsed = performance.now();
    };
  }

  /** The oldest of a seat's streams makes way, since it may be all that is left of a phone that lost its signal. */
  stream(seat: string, response: ServerResponse): void {
    if (response.destroyed) return;
    const most = this.upkeep.limits.streamsPerSeat;
    this.visits.set(response, new ViewStream(this.table, seat, response, this.upkeep));
    for (const oldest of this.streamsOf(seat).slice(0, -most)) {
      oldest.end(new Refusal("too-many", `A seat can be open in ${most} places, and this was the oldest.`));
    }
  }

  /** Ends the streams of one seat, or of all. */
  endStreams(seat?: string, reason?: Refusal): void {
    for (const stream of this.streamsOf(seat)) stream.end(reason);
  }

  close(reason?: Refusal): Promise<void> {
    clearInterval(this.timer);
    for (const onClosed of this.holders) onClosed();
    this.endStreams(undefined, reason);
    for (const [download, stream] of this.visits) if (!stream && download.headersSent) download.destroy();
    return this.table.close();
  }

  private streamsOf(seat?: string): ViewStream[] {
    return [...this.visits.values()].flatMap((stream) => (stream && (!seat || stream.seat === seat) ? stream : []));
  }
}
