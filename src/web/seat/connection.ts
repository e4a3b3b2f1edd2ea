import { createParser } from "eventsource-parser";
import { LeylineError } from "../../engine/errors.js";
import type { Order, Sight } from "../../table/shared/protocol.js";
import { withUpdate } from "../../table/shared/updates.js";
import { readDraft, writeDraft } from "../storage.js";
import { call, Unreachable, Unwelcome } from "./api.js";
import { draftsName, type SavedSeat, saveSeat } from "./seats.js";

export interface Link {
  /** The latest that this device has heard, which may be from before a reload. */
  readonly sight?: Sight;
  readonly status: "connecting" | "online" | "offline";
  /** An order has not got through yet, and is being tried again. */
  readonly isRetrying: boolean;
  /** Why this seat is no longer let in. */
  readonly shutOut?: string;
}

/** The server sends a heartbeat every 15 seconds, so a longer silence is a dead connection. */
const silenceMilliseconds = 35_000;
const orderMilliseconds = 10_000;
/** A browser has six connections to a host, so a tab that stays in the background gives its own up. */
const backgroundMilliseconds = 60_000;

function pauseAfter(failures: number): number {
  return Math.min(3000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** One seat's line to its table: the stream that keeps its sight current, and orders that are retried until they land. */
export class Connection {
  link: Link;
  private readonly seat: SavedSeat;
  private readonly listeners = new Set<() => void>();
  private stream?: AbortController;
  private sending?: AbortController;
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;

  constructor(seat: SavedSeat) {
    this.seat = seat;
    this.link = { sight: readDraft(this.sightKey), status: "connecting", isRetrying: false };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Keeps the stream open until the function that it gives is called. */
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
    void this.listen();
    return () => {
      events.abort();
      this.hangUp();
      this.stopTrying();
    };
  }

  call(path: string, options?: Parameters<typeof call>[2]): Promise<Response> {
    return call(`tables/${this.seat.table}${path}`, this.seat.token, options);
  }

  /** Resolves once the table has stored the order. The server knows a second copy by its id. */
  async send(json: Order): Promise<void> {
    this.sending = new AbortController();
    const { signal } = this.sending;
    try {
      for (let failures = 0; !(await this.trySending(json, signal)); failures++) {
        if (signal.aborted)
          throw new LeylineError("bad-value", "It was not confirmed. If it got through, the log will show it.");
        this.change({ isRetrying: true });
        await new Promise((resume) => setTimeout(resume, pauseAfter(failures)));
      }
    } finally {
      this.change({ isRetrying: false });
    }
  }

  stopTrying(): void {
    this.sending?.abort();
  }

  /** Waits a moment for the stream to show something, such as what an order has done. */
  until(test: (sight: Sight) => boolean, milliseconds = 3000): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => resolve(void this.listeners.delete(check));
      const check = (): void => (this.link.sight && test(this.link.sight) ? finish() : undefined);
      this.listeners.add(check);
      setTimeout(finish, milliseconds);
      check();
    });
  }

  private get sightKey(): string {
    return `${draftsName(this.seat.table)}/sight`;
  }

  private async trySending(json: Order, stop: AbortSignal): Promise<boolean> {
    const attempt = new AbortController();
    const abort = (): void => attempt.abort();
    const timer = setTimeout(abort, stop.aborted ? 0 : orderMilliseconds);
    stop.addEventListener("abort", abort);
    try {
      if (!stop.aborted) await this.call("/orders", { method: "POST", json, signal: attempt.signal });
      return !stop.aborted;
    } catch (error) {
      if (error instanceof Unreachable) return false;
      throw error instanceof Unwelcome ? new LeylineError("forbidden", error.message) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  private change(parts: Partial<Link>): void {
    this.link = { ...this.link, ...parts };
    for (const listener of this.listeners) listener();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.stream?.abort();
    this.stream = undefined;
  }

  /** The seat has too many streams, and a newer tab has taken this one's. It is taken back when this tab is next shown. */
  private giveWay(): void {
    this.hangUp();
    this.change({ status: "offline" });
  }

  private hear(update: string): void {
    const sight = withUpdate(this.link.sight, JSON.parse(update));
    if (this.link.status !== "online") saveSeat({ ...this.seat, name: sight.name });
    this.failures = 0;
    this.change({ sight, status: "online" });
    writeDraft(this.sightKey, sight);
  }

  private async listen(): Promise<void> {
    this.hangUp();
    const stream = new AbortController();
    this.stream = stream;
    const giveUp = (): ReturnType<typeof setTimeout> => setTimeout(() => stream.abort(), silenceMilliseconds);
    let watchdog = giveUp();
    try {
      const { body } = await this.call("/stream", { signal: stream.signal });
      const reader = (body as ReadableStream<BufferSource>).pipeThrough(new TextDecoderStream()).getReader();
      const parser = createParser({
        onEvent: ({ event, data }) => (event === "update" ? this.hear(data) : this.giveWay()),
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
