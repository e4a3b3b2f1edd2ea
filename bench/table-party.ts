import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { createParser } from "eventsource-parser";
import type { Order, TableView } from "../dist/table/shared/protocol.js";
import { withUpdate } from "../dist/table/shared/updates.js";
import type { BenchServer } from "./table-server.js";

const casts = {
  genesys: { at: "guard", spell: "attack" },
  gurps: { at: "guard", spell: "manabolt", force: 5 },
  cortex: { at: "guard", difficulty: "2d8" },
  fate: { difficulty: 6 },
  megaworld: { spell: "enhance-attribute", duration: "10min" },
};
const patience = 60_000;
const retryMilliseconds = 200;

interface Person {
  readonly token: string;
  view?: TableView;
}

/** A GM and five players. One casts, and the GM finishes the cast and undoes it, over and over. They retry as the app does. */
export class Party {
  /** The entries that the log should hold, by the acknowledgments. */
  readonly acknowledged: string[] = [];
  retried = 0;
  private readonly server: BenchServer;
  private readonly people: Person[] = [];
  private readonly news = new EventEmitter();
  private table = "";
  /** What is cast, in turn, and by whom. */
  private commands: object[] = [];
  private caster = 1;
  private castId?: string;
  private leaving = new AbortController();

  constructor(server: BenchServer) {
    this.server = server;
  }

  /** Opens a table. The rule sets take turns by `number`. */
  async gather(number: number): Promise<void> {
    const [ruleset, cast] = Object.entries(casts)[number % Object.keys(casts).length];
    this.commands = [{ as: "mage", ...cast }];
    await this.sit({ campaign: `table-${number}`, ruleset, sample: true });
  }

  /** Opens a table on a campaign that is in the folder, at which the GM gives the commands. */
  async gatherAt(campaign: string, commands: object[]): Promise<void> {
    this.commands = commands;
    this.caster = 0;
    await this.sit({ campaign });
  }

  private async sit(opening: object): Promise<void> {
    const opened = await this.call(this.server.hostKey, "", opening);
    this.table = `/${opened.table}`;
    const { token } = await this.call(opened.token, "/invitations", { role: "player" });
    this.people.push(opened);
    for (let seat = 1; seat <= 5; seat++) {
      this.people.push(await this.call(token, "/seats", { name: `Player ${seat}`, nonce: randomUUID() }));
    }
    const { you } = await this.call(this.people[1].token, "/sight");
    const id = randomUUID();
    await this.call(opened.token, "/orders", { type: "play", id, character: "mage", seat: you.id });
    this.acknowledged.push(id);
  }

  async connect(): Promise<void> {
    this.leaving = new AbortController();
    for (const person of this.people) {
      person.view = undefined;
      void this.follow(person, this.leaving.signal);
    }
    await this.untilAll(({ people }) => people.every(({ connected }) => connected));
  }

  leave(): void {
    this.leaving.abort();
  }

  /** Sends the next command, and resolves once all six have seen its effect. */
  async play(): Promise<void> {
    const [gm] = this.people;
    const id = randomUUID();
    const isLogged = (entry: string) => (view: TableView) => view.log.some((item) => item.id === entry);
    const [open] = gm.view.casts;
    if (open) {
      await this.order(gm, { type: "finish", cast: open.id, ask: open.asking.ask, everyone: true }, isLogged(open.id));
    } else if (this.castId) {
      await this.order(gm, { type: "undo", id, entry: this.castId }, isLogged(id));
      this.acknowledged.push(id);
      this.castId = undefined;
    } else {
      const isSeen = (view: TableView) => view.casts.length > 0 || isLogged(id)(view);
      const [command, ...later] = this.commands;
      this.commands = [...later, command];
      await this.order(this.people[this.caster], { type: "begin", id, command }, isSeen);
      this.acknowledged.push(id);
      this.castId = id;
    }
  }

  /** The ids of the stored commands, finished or not. */
  async stored(): Promise<string[]> {
    const { token } = this.people[0];
    const [{ log }, view] = [await this.call(token, "/export"), await this.call(token, "/sight")];
    return [...log.slice(1), ...view.casts].map(({ id }) => id);
  }

  private async order({ token }: Person, order: Order, isSeen: (view: TableView) => boolean): Promise<void> {
    await this.call(token, "/orders", order);
    await this.untilAll(isSeen);
  }

  private async untilAll(isSeen: (view: TableView) => boolean): Promise<void> {
    const signal = AbortSignal.timeout(patience);
    while (!this.people.every(({ view }) => view && isSeen(view))) await once(this.news, "update", { signal });
  }

  private send(token: string, path: string, body?: object): Promise<IncomingMessage> {
    const url = `http://127.0.0.1:${this.server.port}/api/tables${this.table}${path}`;
    const options = { method: body ? "POST" : "GET", headers: { Authorization: `Bearer ${token}` } };
    return new Promise((resolve, fail) => request(url, options, resolve).on("error", fail).end(JSON.stringify(body)));
  }

  private async call(token: string, path: string, body?: object) {
    for (let tries = 0; tries * retryMilliseconds < patience; tries++) {
      const response = await this.send(token, path, body).catch(() => undefined);
      if (response) {
        const said = await text(response);
        if (response.statusCode >= 300) throw new Error(`${path} was refused: ${said}`);
        this.retried += Math.sign(tries);
        return said && JSON.parse(said);
      }
      await setTimeout(retryMilliseconds);
    }
    throw new Error("The server did not come back.");
  }

  private async follow(person: Person, leaving: AbortSignal): Promise<void> {
    for (; !leaving.aborted; await setTimeout(retryMilliseconds)) {
      const parser = createParser({
        onEvent: ({ data }) => {
          person.view = withUpdate(person.view, JSON.parse(data));
          this.news.emit("update");
        },
      });
      try {
        for await (const piece of (await this.send(person.token, "/stream")).setEncoding("utf8")) parser.feed(piece);
      } catch {
        // The server was killed, or is not back yet.
      }
    }
  }
}
