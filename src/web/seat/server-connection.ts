import { createParser } from "eventsource-parser";
import { LeylineError, newId } from "../../api/engine.js";
import {
  type LogItem,
  type Order,
  type Recap,
  type RecapOptions,
  type TableView,
  withUpdate,
} from "../../api/table.js";
import { readDraft, writeDraft } from "../storage.js";
import { Connection, type Link } from "../table/connection.js";
import { call, Unreachable, Unwelcome } from "./api.js";
import { outboxKey, type Queued } from "./outbox.js";
import { draftsName, isSaved, type SavedSeat, saveSeat } from "./seats.js";

interface ServerLink extends Link {
  readonly status: "connecting" | "online" | "offline";
  /** An order has not got through yet, and is being tried again. */
  readonly isRetrying: boolean;
}

/** The server sends a heartbeat every 15 seconds, so a longer silence is a dead connection. */
const silenceMilliseconds = 35_000;
const orderMilliseconds = 10_000;
/** A stream that has not shown a confirmed order by then is taken for dead. */
const echoMilliseconds = 1000;
/** A browser has six connections to a host, so a tab that stays in the background gives its own up. */
const backgroundMilliseconds = 60_000;

function pauseAfter(failures: number): number {
  return Math.min(3000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** Whether a view shows what an order did. `before` is the view from before it was sent. */
function shows(order: Order, view: TableView, before?: TableView): boolean {
  const { casts, log } = view;
  if ("id" in order) return [...casts, ...log].some(({ id }) => id === order.id);
  if ("ask" in order) return casts.every(({ asking }) => asking?.ask !== order.ask);
  return order.type === "cancel" ? casts.every(({ id }) => id !== order.cast) : view !== before;
}

/** One seat's line to its table: the stream that keeps its view current, and orders that are retried until they land. */
export class ServerConnection extends Connection<ServerLink> {
  readonly isShared = true;
  link: ServerLink;
  readonly seat: SavedSeat;
  private stream?: AbortController;
  private sending?: { readonly key: string; readonly stop: AbortController };
  private isClosed = false;
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;

  constructor(seat: SavedSeat) {
    super();
    this.seat = seat;
    this.link = { view: readDraft(this.viewKey), status: "connecting", isRetrying: false };
  }

  open(): () => void {
    const events = new AbortController();
    const { signal } = events;
    const wake = (): void => {
      clearTimeout(this.timer);
      if (document.hidden) this.timer = setTimeout(() => this.hangUp(), backgroundMilliseconds);
      // A phone that has slept cannot tell whether its connection still stands.
      else void this.listen();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", wake, { signal });
    this.isClosed = false;
    void this.listen();
    return () => {
      this.isClosed = true;
      events.abort();
      this.hangUp();
      this.sending?.stop.abort();
    };
  }

  call(path: string, options?: Parameters<typeof call>[2]): Promise<Response> {
    return call(`tables/${this.seat.table}${path}`, this.seat.token, options);
  }

  /** The server knows a second copy by its id. */
  send(order: Order): Promise<void> {
    const queued = { key: outboxKey(this.seat.table, newId()), order, time: Date.now() };
    if (isSaved(this.seat)) writeDraft(queued.key, queued);
    return this.deliver(queued);
  }

  /** As `send`, for an order that is in the outbox already. Leaving the table's page leaves it there. */
  async deliver({ key, order }: Queued): Promise<void> {
    const stop = new AbortController();
    this.sending = { key, stop };
    try {
      for (let failures = 0; !(await this.trySending(order, stop.signal)); failures++) {
        if (stop.signal.aborted)
          throw new LeylineError("bad-value", "It was not confirmed. If it got through, the log will show it.");
        this.change({ isRetrying: true });
        await new Promise((resume) => setTimeout(resume, pauseAfter(failures)));
      }
    } finally {
      if (!stop.signal.aborted) writeDraft(key, undefined);
      this.change({ isRetrying: false });
    }
  }

  async logBefore(entry: string): Promise<readonly LogItem[]> {
    return (await (await this.call(`/log?before=${encodeURIComponent(entry)}`)).json()).items;
  }

  async recap({ session, gm = false }: RecapOptions): Promise<Recap> {
    return (await this.call(`/recap?gm=${gm}${session ? `&session=${session}` : ""}`)).json();
  }

  stopTrying(): void {
    if (!this.sending) return;
    this.sending.stop.abort();
    writeDraft(this.sending.key, undefined);
  }

  private get viewKey(): string {
    return `${draftsName(this.seat.table)}/sight`;
  }

  private async trySending(json: Order, stop: AbortSignal): Promise<boolean> {
    if (stop.aborted) return false;
    const attempt = new AbortController();
    const abort = (): void => attempt.abort();
    const timer = setTimeout(abort, orderMilliseconds);
    stop.addEventListener("abort", abort);
    const before = this.link.view;
    try {
      await this.call("/orders", { method: "POST", json, signal: attempt.signal });
      if (!(await this.echoes((view) => shows(json, view, before)))) await this.catchUp(attempt.signal);
      return true;
    } catch (error) {
      if (error instanceof Unreachable) return false;
      // It may have been refused for something that a dead stream did not show.
      void this.listen();
      throw error instanceof Unwelcome ? new LeylineError("forbidden", error.message) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Waits a moment for the stream to show something, or to end for good, and tells whether it did. */
  private echoes(test: (view: TableView) => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      const finish = (isShown: boolean): void => {
        unsubscribe();
        resolve(isShown);
      };
      const check = (): void => {
        if (this.link.shutOut || (this.link.view && test(this.link.view))) finish(true);
      };
      const unsubscribe = this.subscribe(check);
      setTimeout(finish, echoMilliseconds, false);
      check();
    });
  }

  /** Asks for the view outright, and starts the stream again. */
  private async catchUp(signal: AbortSignal): Promise<void> {
    this.hangUp();
    try {
      const response = await this.call("/sight", { signal });
      this.hear(await response.json().catch(() => Promise.reject(new Unreachable())));
    } finally {
      void this.listen();
    }
  }

  private change(parts: Partial<ServerLink>): void {
    this.announce({ ...this.link, ...parts });
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.stream?.abort();
    this.stream = undefined;
  }

  /** A stream that has made way for a newer tab's is taken back when this tab is next shown. */
  private giveWay({ code, problem }: { code: string; problem: string }): void {
    this.hangUp();
    this.change({ status: "offline", ...(code === "unauthorized" && { shutOut: problem }) });
  }

  private hear(view: TableView): void {
    if (isSaved(this.seat)) {
      if (this.link.status !== "online") saveSeat({ ...this.seat, name: view.title });
      writeDraft(this.viewKey, view);
    }
    this.failures = 0;
    this.change({ view, status: "online" });
  }

  private async listen(): Promise<void> {
    this.hangUp();
    if (this.isClosed) return;
    const stream = new AbortController();
    this.stream = stream;
    const giveUp = (): ReturnType<typeof setTimeout> => setTimeout(() => stream.abort(), silenceMilliseconds);
    let watchdog = giveUp();
    try {
      const { body } = await this.call("/stream", { signal: stream.signal });
      const reader = (body as ReadableStream<BufferSource>).pipeThrough(new TextDecoderStream()).getReader();
      // A patch fits what this stream has sent, which may not be the view that was asked for outright meanwhile.
      let view: TableView | undefined;
      const parser = createParser({
        onEvent: ({ event, data }) => {
          if (event === "refusal") return this.giveWay(JSON.parse(data).error);
          view = withUpdate(view, JSON.parse(data));
          this.hear(view);
        },
      });
      for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = giveUp();
        parser.feed(piece.value);
      }
    } catch (error) {
      if (error instanceof Unwelcome) return this.change({ shutOut: error.message, status: "offline" });
    } finally {
      clearTimeout(watchdog);
    }
    if (this.stream !== stream) return;
    this.change({ status: "offline" });
    if (!document.hidden) this.timer = setTimeout(() => this.listen(), pauseAfter(this.failures++));
  }
}
