import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, RateLimitError, REST, type RequestMethod, type RouteLike } from "@discordjs/rest";
import { RESTJSONErrorCodes, Routes } from "discord-api-types/v10";

export const usualTiming = {
  /** How long a request may go unanswered. */
  requestMilliseconds: 10_000,
  /** The first pause after a failure. Each further one is twice as long. */
  pauseMilliseconds: 500,
  requestsPerSecond: 50,
  /** Discord waits 3 seconds for an interaction's first answer. The table gets half of that, and so does the first try at sending it. */
  hurryMilliseconds: 1500,
};

export type Timing = Readonly<typeof usualTiming>;

const attempts = 3;
const longestWait = 5000;
const longestPause = 300_000;

/** Discord's own error code, if this is a refusal of Discord's. */
export function codeOf(error: unknown): number | undefined {
  return error instanceof DiscordAPIError ? Number(error.code) : undefined;
}

/** The HTTP status of a refusal. Anything else may pass by itself. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof DiscordAPIError ? error.status : undefined;
}

/** Discord could not be reached, failed, or asked for a longer wait than a request may make. */
export class Unreachable extends Error {
  readonly waitMilliseconds: number;

  constructor(cause: unknown) {
    super(cause instanceof RateLimitError ? "Discord is limiting requests" : (cause as Error).message);
    this.waitMilliseconds = cause instanceof RateLimitError ? cause.retryAfter : 0;
  }
}

/** Discord's HTTP API. The library would retry a rate limit for ever, so every retry is made here, and counted. */
export class Rest {
  readonly client: REST;
  readonly timing: Timing;
  private readonly onBadToken: () => void;
  private readonly underWay = new Set<AbortController>();
  private readonly closing = new AbortController();

  constructor(token: string, api: string, timing: Timing, onBadToken: () => void) {
    const pace = { timeout: timing.requestMilliseconds, globalRequestsPerSecond: timing.requestsPerSecond };
    this.client = new REST({ api, ...pace, retries: 0, rejectOnRateLimit: () => true }).setToken(token);
    this.timing = timing;
    // Each request that is waiting for its next try listens to it.
    setMaxListeners(0, this.closing.signal);
    this.onBadToken = onBadToken;
  }

  /** How long to leave Discord alone after so many failures in a row. */
  pauseAfter(failures: number, error?: unknown): number {
    const asked = error instanceof Unreachable ? error.waitMilliseconds : 0;
    return Math.max(asked, Math.min(longestPause, this.timing.pauseMilliseconds * 2 ** (failures - 1)));
  }

  /** For requests that do no harm if they arrive twice. */
  send<Reply>(method: `${RequestMethod}`, route: RouteLike, body?: unknown): Promise<Reply> {
    const { requestMilliseconds, pauseMilliseconds } = this.timing;
    const attempt = (): Promise<unknown> => this.request(method, route, body, requestMilliseconds);
    return this.persistently(attempt, pauseMilliseconds) as Promise<Reply>;
  }

  /** Gives an interaction its first answer. It is refused if the interaction has expired or has had one. */
  async acknowledge(id: string, token: string, body: object): Promise<void> {
    const { hurryMilliseconds, requestMilliseconds } = this.timing;
    const route = Routes.interactionCallback(id, token);
    await this.persistently(async (attempt) => {
      if (attempt === 1) return this.request("POST", route, body, hurryMilliseconds);
      return this.request("POST", route, body, requestMilliseconds).catch((error) => {
        // An earlier try has landed after all.
        if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
      });
    }, 0);
  }

  close(): void {
    this.closing.abort();
    for (const controller of this.underWay) controller.abort();
  }

  private async request(
    method: `${RequestMethod}`,
    fullRoute: RouteLike,
    body: unknown,
    limit: number,
  ): Promise<unknown> {
    // An interaction's own token stands in for the bot's.
    const auth = !/^\/(interactions|webhooks)\//.test(fullRoute);
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), limit);
    this.underWay.add(controller);
    try {
      this.closing.signal.throwIfAborted();
      return await this.client.request({
        method: method as RequestMethod,
        fullRoute,
        body,
        auth,
        signal: controller.signal,
      });
    } catch (error) {
      if (auth && statusOf(error) === 401) this.onBadToken();
      throw error instanceof DiscordAPIError ? error : new Unreachable(error);
    } finally {
      clearTimeout(timer);
      this.underWay.delete(controller);
    }
  }

  private async persistently(work: (attempt: number) => Promise<unknown>, pause: number): Promise<unknown> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await work(attempt);
      } catch (error) {
        if (!(error instanceof Unreachable) || attempt === attempts || error.waitMilliseconds > longestWait)
          throw error;
        await this.pause(Math.max(error.waitMilliseconds, pause * attempt));
      }
    }
  }

  /** Waits that long, or until the bot stops. */
  private pause(milliseconds: number): Promise<void> {
    return sleep(milliseconds, undefined, { signal: this.closing.signal }).catch(() => {});
  }
}
