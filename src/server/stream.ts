import type { ServerResponse } from "node:http";
import { type SharedTable, type TableView, updateText } from "../api/table.js";
import type { Upkeep } from "./limits.js";
import { bodyOf, type Refusal, unauthorized } from "./refusals.js";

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
  private readonly table: SharedTable;
  private readonly response: ServerResponse;
  private sent?: TableView;
  private lastWrite = performance.now();

  constructor(table: SharedTable, seat: string, response: ServerResponse, { limits, report }: Upkeep) {
    this.table = table;
    this.seat = seat;
    this.response = response;
    response.writeHead(200, { ...rawHeaders, "Content-Type": "text/event-stream" });
    const catchUp = (): void => {
      try {
        this.catchUp();
      } catch (fault) {
        report(fault);
        response.destroy();
      }
    };
    const stopWatching = table.connect(seat, catchUp);
    const heartbeat = setInterval(() => {
      if (this.hasRoom) this.write(":\n\n");
      else if (performance.now() - this.lastWrite > limits.stallMilliseconds) response.destroy();
    }, limits.heartbeatMilliseconds);
    // A refresh waits its turn, so that no view is taken halfway through an order.
    response.on("drain", () => void table.refresh().then(catchUp, catchUp));
    response.once("close", () => {
      clearInterval(heartbeat);
      stopWatching();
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

  private catchUp(): void {
    if (!this.table.seats.some(({ id }) => id === this.seat)) this.end(unauthorized("removed"));
    if (!this.hasRoom) return;
    const view = this.table.view(this.seat);
    const text = updateText(this.sent, view);
    if (text !== undefined) this.write(`event: ${this.sent ? "patch" : "update"}\ndata: ${text}\n\n`);
    this.sent = view;
  }

  private write(text: string): void {
    this.lastWrite = performance.now();
    this.response.write(text);
  }
}
