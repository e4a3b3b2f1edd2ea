import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { LeylineError, type Random, type RuleSet } from "../api/engine.js";
import { dataFolder, HostFile, sqliteStore } from "../api/sqlite.js";
import { campaignsIn } from "../api/table.js";
import type { TableHost } from "../discord/host.js";
import { rulesets as builtIn } from "../rulesets/index.js";
import { isEverywhere, lanAddresses, ownSiteOnly, publicUrlOf, urlOf } from "./addresses.js";
import { appOf } from "./app.js";
import { DiscordHost } from "./discord-host.js";
import { Gate } from "./gate.js";
import { type Limits, usualLimits } from "./limits.js";
import { Rooms } from "./rooms.js";
import { Threads } from "./threads.js";
import { newToken } from "./tokens.js";

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  /** The built web app. */
  readonly folder: string;
  /** Where campaigns are kept, if not in the platform's folder. */
  readonly data?: string;
  /** The address that people use, where a reverse proxy stands in front. */
  readonly publicUrl?: string;
  /** By default a new one. */
  readonly hostKey?: string;
  readonly rulesets?: readonly RuleSet[];
  /** Where the dice come from, if not from the system's secure source. */
  readonly random?: Random;
  /** The built `table-thread.js`, which runs large tables by the built-in rule sets and the system's own dice. */
  readonly threadScript?: URL;
  readonly limits?: Partial<Limits>;
  /** Hears of errors that are bugs. It is given nothing of the request. */
  report?(fault: unknown): void;
}

export interface Serving {
  /** Where this machine reaches the server. */
  readonly address: string;
  /** Where other devices do. */
  readonly addresses: readonly string[];
  readonly hostKey: string;
  /** The tables, for a Discord bot, which has to be stopped before the server is. */
  readonly discord: TableHost;
  /** Ends the streams, lets requests that are under way finish, and closes the files. */
  close(): Promise<void>;
}

/** Longer than proxies keep an idle connection, so that they are the ones to close it. */
const keepAliveTimeout = 125_000;

async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const inUse = `Port ${port} is in use. If that is not Leyline already, choose another with --port.`;
    throw new LeylineError("bad-value", `The app cannot be served. ${code === "EADDRINUSE" ? inUse : message}`);
  }
}

/** Gives the way to stop a server, which waits a while for the responses that it owes. */
function stopperOf(server: Server, graceMilliseconds: number): () => Promise<void> {
  let owed = 0;
  server.on("request", (_, response: ServerResponse) => {
    owed++;
    response.once("close", () => owed--);
  });
  return async () => {
    const closed = once(server.close(), "close");
    const deadline = performance.now() + graceMilliseconds;
    while (owed > 0 && performance.now() < deadline) await setTimeout(10);
    server.closeAllConnections();
    await closed;
  };
}

/** Serves the web app and the shared tables, and resolves once it is listening. */
export async function startServer(options: ServerOptions): Promise<Serving> {
  const { host, port, folder, data, hostKey = newToken(), rulesets = builtIn, report = console.error } = options;
  const publicUrl = options.publicUrl === undefined ? undefined : publicUrlOf(options.publicUrl);
  const limits = { ...usualLimits, ...options.limits };
  const file = new HostFile(dataFolder(data));
  const server = createServer({ keepAliveTimeout });
  const bound = await listen(server, host, port).catch((error) => {
    file.close();
    throw error;
  });

  const campaigns = campaignsIn<RuleSet>(rulesets, sqliteStore(data));
  const threads = options.threadScript && new Threads(options.threadScript, dataFolder(data), { limits, report });
  const premises = { campaigns, file, limits, report, threads, random: options.random };
  const rooms = new Rooms(premises);
  // A laptop may change networks while it serves.
  const addresses = (): string[] => (publicUrl ? [publicUrl.href] : lanAddresses(bound));
  const discord = new DiscordHost(file, rooms, limits.codeMilliseconds);
  const services = { ...premises, rooms, discord, gate: new Gate(file, hostKey, limits), addresses };
  const stop = stopperOf(server, limits.graceMilliseconds);
  server.on("request", getRequestListener(appOf(services, folder, ownSiteOnly(host, publicUrl)).fetch));

  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    await rooms.windDown();
    await stop();
    await rooms.closeAll();
    file.close();
  }
  return {
    address: urlOf(isEverywhere(bound) ? "127.0.0.1" : host, bound.port),
    addresses: addresses(),
    hostKey,
    discord,
    close: () => (closing ??= close()),
  };
}
