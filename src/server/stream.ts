import type { ServerResponse } from "node:http";
import type { Upkeep } from "./limits.js";
import { bodyOf, type Refusal, unauthorized } from "./refusals.js";
import type { ServedTable, Watching } from "./served-table.js";
import type { News } from "./table-service.js";

/** For a response that is written straight to its socket, past the middleware. */
export const rawHeaders = {
  "Cache-Control": "no-store, no-transform",
  "X-Content-Type-Options": "nosniff",
  // Tells nginx to pass each piece on at once.
  "X-Accel-Buffering": "no",
};

/** One seat's server-sent events. Nothing queues for a slow reader, who gets the latest view once there is room. */
export class ViewStream {
  readonly seat: string;
  private readonly response: ServerResponse;
  private readonly watching: Watching;
  private lastWrite = performance.now();

  constructor(table: ServedTable, seat: string, response: ServerResponse, { limits }: Upkeep) {
    this.seat = seat;
    this.response = response;
    response.writeHead(200, { ...rawHeaders, "Content-Type": "text/event-stream" });
    this.watching = table.watch(seat, (news) => this.hear(news));
    const heartbeat = setInterval(() => {
      if (this.hasRoom) this.write(":\n\n");
      else if (performance.now() - this.lastWrite > limits.stallMilliseconds) response.destroy();
    }, limits.heartbeatMilliseconds);
    response.on("drain", () => this.watching.resume());
    response.once("close", () => {
      clearInterval(heartbeat);
      this.watching.stop();
    });
  }

  end(reason?: Refusal): void {
    if (this.response.writableEnded) return;
    if (this.hasRoom) this.response.end(reason && `event: refusal\ndata: ${JSON.stringify(bodyOf(reason))}\n\n`);
    else this.response.destroy();
  }

  private get hasRoom(): boolean {
    const { writableNeedDrain, writableEnded, destroyed } = this.response;
    return !writableNeedDrain && !writableEnded && !destroyed;
  }

  private hear(news: News): void {
    if (typeof news === "object") this.write(`event: ${news.event}\ndata: ${news.data}\n\n`);
    else if (news === "removed") this.end(unauthorized("removed"));
    else this.response.destroy();
  }

  private write(text: string): void {
    if (this.response.writableEnded || this.response.destroyed) return;
    this.lastWrite = performance.now();
    if (!this.response.write(text)) this.watching.pause();
  }
}
