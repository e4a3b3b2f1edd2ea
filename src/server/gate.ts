import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Grant, HostFile } from "../api/sqlite.js";
import type { Limits } from "./limits.js";
import { forbid, Refusal, unauthorized } from "./refusals.js";
import { hashOf } from "./tokens.js";

/** A GM's token is a seat's too. */
export type Access = "host" | "gm" | "seat" | "invitation";

export interface Caller {
  readonly kind: Grant["kind"] | "host";
  /** A seat's id, or an invitation's role. */
  readonly holder: string;
}

type Meter = (key: string) => Promise<void>;

function meter(perMinute: number, what: string): Meter {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return async (key) => {
    const { consumedPoints, msBeforeNext } = await limiter.penalty(key);
    if (consumedPoints <= perMinute) return;
    const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
    throw new Refusal("too-many", `The limit is ${perMinute} ${what} a minute. Try again in ${seconds} s.`, seconds);
  };
}

/** Decides who a request is from, by its headers alone, and how often they may ask. */
export class Gate {
  private readonly file: HostFile;
  private readonly hostHash: Buffer;
  private readonly meters: Readonly<Record<"requests" | "exports" | "failures" | "joins", Meter>>;

  constructor(file: HostFile, hostKey: string, limits: Limits) {
    this.file = file;
    this.hostHash = Buffer.from(hashOf(hostKey));
    this.meters = {
      requests: meter(limits.requestsPerMinute, "requests"),
      exports: meter(limits.exportsPerMinute, "exports"),
      failures: meter(limits.failuresPerMinute, "wrong links"),
      joins: meter(limits.joinsPerMinute, "joins"),
    };
  }

  /** Whoever holds the request's credential, if it is good for this table and of a kind that `access` could take. */
  identify(request: IncomingMessage, access: readonly Access[], table: string): Caller | undefined {
    const hash = hashOf(/^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "");
    if (access.includes("host") && timingSafeEqual(Buffer.from(hash), this.hostHash))
      return { kind: "host", holder: "" };
    const grant = this.file.grantOf(hash);
    if (grant?.table !== table) return undefined;
    const fitting: Access[] = grant.kind === "invitation" ? ["invitation"] : ["seat", "gm"];
    return fitting.some((one) => access.includes(one)) ? grant : undefined;
  }

  /** Failures never count against a good credential, since behind a proxy everyone has the same address. */
  async admit(request: IncomingMessage, access: readonly Access[], table: string): Promise<Caller> {
    const caller = this.identify(request, access, table);
    const address = request.socket.remoteAddress ?? "";
    if (!caller) {
      await this.meters.failures(address);
      throw unauthorized(table === "" || this.file.has(table) ? "invalid" : "closed");
    }
    const { kind, holder } = caller;
    if (kind === "invitation") await this.meters.joins(`${table}/${holder}/${address}`);
    else await this.meters.requests(`${kind}/${holder}`);
    if ((kind === "joined" || kind === "reissued") && !access.includes("seat")) forbid("Only the GM can do that.");
    return caller;
  }

  countExport({ holder }: Caller): Promise<void> {
    return this.meters.exports(holder);
  }
}
