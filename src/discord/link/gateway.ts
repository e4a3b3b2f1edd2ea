import { setTimeout as sleep } from "node:timers/promises";
import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from "@discordjs/ws";
import {
  type APIInteraction,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayIntentBits,
} from "discord-api-types/v10";
import { type Rest, statusOf } from "./rest.js";

interface Listener {
  onReady(application: string): void;
  onInteraction(interaction: APIInteraction): void;
  /** The first of a run of failures to connect. */
  onUnreachable(): void;
  onBadToken(): void;
  /** Discord has turned the bot away for good. */
  onRefused(reason: string): void;
}

const handshakeTimeout = 10_000;
/** A connection that lasts this long ends a run of failures. */
const steadyMilliseconds = 60_000;
const never = new Promise<never>(() => {});

/** The connection over which interactions arrive. It asks for no intent, so Discord sends it no messages. */
export class Gateway {
  private readonly manager: WebSocketManager;
  private readonly rest: Rest;
  private readonly listener: Listener;
  private readonly closing = new AbortController();
  private session: SessionInfo | null = null;
  private state: "down" | "dialing" | "up" = "down";
  private failures = 0;
  private upSince = Number.POSITIVE_INFINITY;
  private hasComplained = false;

  constructor(token: string, rest: Rest, listener: Listener) {
    this.rest = rest;
    this.listener = listener;
    this.manager = new WebSocketManager({
      token,
      intents: 0 as GatewayIntentBits,
      rest: rest.client,
      shardCount: 1,
      handshakeTimeout,
      retrieveSessionInfo: () => this.sessionWhenDue(),
      updateSessionInfo: (_, session) => {
        this.session = session;
      },
    })
      .on(WebSocketShardEvents.Hello, () => {
        Object.assign(this, { state: "up", upSince: performance.now(), hasComplained: false });
      })
      .on(WebSocketShardEvents.Closed, (code) => this.noteClosed(code))
      .on(WebSocketShardEvents.Error, ({ message }) => listener.onRefused(message))
      .on(WebSocketShardEvents.Dispatch, (payload) => {
        if (payload.t === GatewayDispatchEvents.Ready) listener.onReady(payload.d.application.id);
        if (payload.t === GatewayDispatchEvents.InteractionCreate) listener.onInteraction(payload.d);
      });
  }

  /** Keeps trying until it is connected, closed or turned away. */
  async connect(): Promise<void> {
    for (let failures = 1; !this.closing.signal.aborted; failures++) {
      try {
        return await this.manager.connect();
      } catch (error) {
        if (this.closing.signal.aborted) return;
        if (statusOf(error) === 401) return this.listener.onBadToken();
        if (statusOf(error) !== undefined) return this.listener.onRefused((error as Error).message);
        this.complain();
        await this.pause(Math.max(this.rest.pauseAfter(failures), (error as { retryAfter?: number }).retryAfter ?? 0));
      }
    }
  }

  async close(): Promise<void> {
    this.closing.abort();
    // The library would abandon a socket that is still opening, whose error then has no listener.
    const deadline = performance.now() + handshakeTimeout;
    while (this.state === "dialing" && performance.now() < deadline) await sleep(20);
    await this.manager.destroy();
  }

  private noteClosed(code: number): void {
    if (code === GatewayCloseCodes.AuthenticationFailed) this.listener.onBadToken();
    if (this.state === "dialing" && this.failures > 1) this.complain();
    this.failures = performance.now() - this.upSince > steadyMilliseconds ? 1 : this.failures + 1;
    this.upSince = Number.POSITIVE_INFINITY;
    this.state = "down";
  }

  /**
   * The library asks for the session before each connection. It would otherwise redial twice a second for as long as the
   * network is down, and even after it is destroyed.
   */
  private async sessionWhenDue(): Promise<SessionInfo | null> {
    if (this.state !== "down") return this.session;
    if (this.failures > 1) await this.pause(this.rest.pauseAfter(Math.min(this.failures - 1, 7)));
    if (this.closing.signal.aborted) return never;
    this.state = "dialing";
    return this.session;
  }

  private complain(): void {
    if (!this.hasComplained && !this.closing.signal.aborted) this.listener.onUnreachable();
    this.hasComplained = true;
  }

  private pause(milliseconds: number): Promise<void> {
    return sleep(milliseconds, undefined, { signal: this.closing.signal }).catch(() => {});
  }
}
