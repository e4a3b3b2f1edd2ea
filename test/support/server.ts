import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createParser } from "eventsource-parser";
import { type ServerOptions, startServer } from "../../src/server/serve.js";
import type { Order, TableView } from "../../src/table/shared/protocol.js";
import { withUpdate } from "../../src/table/shared/updates.js";

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly text: string;
  readonly json: ReturnType<typeof JSON.parse>;
}

/** The answer's JSON. A refusal is thrown. */
function accepted({ status, text, json }: Answer) {
  if (status >= 300) throw new Error(`${status} ${text}`);
  return json;
}

/** Somebody with a credential. `heard` gathers every byte of every body that they are sent. */
export class Client {
  heard = "";
  readonly address: string;
  readonly token: string | undefined;
  readonly table: string;

  constructor(address: string, token?: string, table = "") {
    this.address = address;
    this.token = token;
    this.table = table;
  }

  /** A path without a leading slash is under this client's table. A body that is not text is sent as JSON. */
  fetch(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
    const whole = path.startsWith("/") ? path : `/api/tables/${this.table}${path && `/${path}`}`;
    return fetch(new URL(whole, this.address), {
      method,
      signal,
      // A kept connection would not outlive a restart.
      headers: { Connection: "close", ...(this.token && { Authorization: `Bearer ${this.token}` }) },
      body: typeof body === "string" || body === undefined ? body : JSON.stringify(body),
    });
  }

  async send(method: string, path: string, body?: unknown): Promise<Answer> {
    const response = await this.fetch(method, path, body);
    const { status, headers } = response;
    const text = await response.text();
    this.heard += text;
    const isJson = headers.get("content-type")?.includes("json") && text !== "";
    return { status, headers, text, json: isJson ? JSON.parse(text) : undefined };
  }

  /** As `send`, but gives the JSON and throws a refusal. */
  async call(method: string, path: string, body?: unknown) {
    return accepted(await this.send(method, path, body));
  }

  sight(): Promise<TableView> {
    return this.call("GET", "sight");
  }

  order(order: Order): Promise<void> {
    return this.call("POST", "orders", order);
  }

  /** Starts a command, and gives its id. */
  async begin(command: Record<string, unknown>, options: { typed?: boolean; blind?: boolean } = {}): Promise<string> {
    const id = randomUUID();
    await this.order({ type: "begin", id, command, ...options });
    return id;
  }

  /** Answers the first question that this seat may answer. */
  async answer(text?: string): Promise<void> {
    const cast = (await this.sight()).casts.find(({ asking }) => asking);
    if (!cast?.asking) throw new Error("Nothing is being asked of this seat.");
    await this.order({ type: "answer", cast: cast.id, ask: cast.asking.ask, text });
  }

  /** For the GM: a client that holds a new invitation. */
  async invite(role = "player"): Promise<Client> {
    return new Client(this.address, (await this.call("POST", "invitations", { role })).token, this.table);
  }

  /** For the holder of an invitation. */
  async join(name: string, nonce: string = randomUUID()): Promise<Client> {
    return new Client(this.address, (await this.call("POST", "seats", { name, nonce })).token, this.table);
  }

  /** For the GM: seats a guest, who plays the characters named. */
  async seat(name: string, role = "player", ...characters: string[]): Promise<Client> {
    const guest = await (await this.invite(role)).join(name);
    const seat = (await guest.sight()).you.id;
    for (const character of characters) await this.order({ type: "play", id: randomUUID(), character, seat });
    return guest;
  }

  /** Opens a stream, and resolves once its first sight has come. Wait for later ones with `expect.poll`. */
  async watch() {
    const stopper = new AbortController();
    const response = await this.fetch("GET", "stream", undefined, stopper.signal);
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    const stream = { sight: undefined as unknown as TableView, text: "", isOpen: true, stop: () => stopper.abort() };
    await new Promise<void>((resolve) => {
      const parser = createParser({
        onEvent({ event, data }) {
          if (event !== "refusal") stream.sight = withUpdate(stream.sight, JSON.parse(data));
          resolve();
        },
      });
      const write = (piece: string) => {
        this.heard += piece;
        stream.text += piece;
        parser.feed(piece);
      };
      const ended = () => {
        stream.isOpen = false;
        resolve();
      };
      response.body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write })).then(ended, ended);
    });
    return stream;
  }
}

/**
 * A real server on a data folder of its own, which `close` removes. It fails on `close` if the server met a bug.
 * `whenDone` is given `close`: pass Vitest's `onTestFinished`.
 */
export async function testServer(whenDone: (close: () => Promise<void>) => void, given: Partial<ServerOptions> = {}) {
  const scratch = mkdtempSync(join(tmpdir(), "leyline-"));
  const faults: unknown[] = [];
  const report = (fault: unknown) => faults.push(fault);
  const options = { host: "127.0.0.1", port: 0, folder: "src/web", data: join(scratch, "data"), report, ...given };
  let serving = await startServer(options);
  const { address, hostKey } = serving;
  const host = new Client(address, hostKey);
  whenDone(async () => {
    await serving.close();
    rmSync(scratch, { recursive: true, force: true });
    if (faults.length > 0) throw faults[0];
  });
  return {
    address,
    hostKey,
    host,
    data: options.data,
    discord: () => serving.discord,
    stop: () => serving.close(),
    /** Starts again on the same port with the same key. */
    async restart(changes: Partial<ServerOptions> = {}): Promise<void> {
      await serving.close();
      serving = await startServer({ ...options, port: Number(new URL(address).port), hostKey, ...changes });
    },
    /** Opens a table on a new sample campaign, and gives its GM. */
    async table(ruleset = "gurps", campaign = ruleset): Promise<Client> {
      const { table, token } = await host.call("POST", "/api/tables", { campaign, ruleset, sample: true });
      return new Client(address, token, table);
    },
  };
}
