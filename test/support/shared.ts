import { createHash } from "node:crypto";
import { expect, onTestFinished } from "vitest";
import { seededRandom } from "../../src/dice/random.js";
import { LeylineError } from "../../src/engine/basics/errors.js";
import { memoryStore } from "../../src/stores/memory.js";
import { sqliteStore } from "../../src/stores/sqlite.js";
import { campaignsIn } from "../../src/table/campaigns.js";
import { openTable } from "../../src/table/shared/table.js";
import { updateText, withUpdate } from "../../src/table/shared/updates.js";
import { exported } from "./campaigns.js";
import { testServer } from "./server.js";

const guests = { ana: "player", ben: "player", cat: "spectator" };
const everyone = ["gm", ...Object.keys(guests)];
const throughJson = (data) => JSON.parse(JSON.stringify(data));

/** A table in this process, whose seats see only the updates that a server would send them. */
async function inMemory(ruleset, random) {
  const store = memoryStore();
  const campaigns = campaignsIn([ruleset], store);
  await campaigns.create("test", { ruleset: ruleset.id, sample: true });
  const options = { random, save: (data) => void Object.assign(options, { data: throughJson(data) }) };
  const open = async () => openTable(await campaigns.open("test"), options);
  let table = await open();
  for (const [id, role] of Object.entries(guests)) await table.join({ id, name: id.toUpperCase(), role });
  const streams = new Map();
  const heard = Object.fromEntries(everyone.map((id) => [id, ""]));
  function hear(id, text) {
    heard[id] += `${text}\n`;
    return text;
  }
  return {
    store,
    heard: (id) => heard[id],
    order: (id, order) =>
      table.order(id, order).catch((error) => {
        hear(id, error.message);
        throw error;
      }),
    sight(id) {
      const [stream, latest] = [streams.get(id), table.view(id)];
      const text = updateText(stream?.latest, latest);
      streams.set(id, { latest, sight: text ? withUpdate(stream?.sight, JSON.parse(hear(id, text))) : stream.sight });
      expect(JSON.stringify(streams.get(id).sight.state)).toBe(JSON.stringify(latest.state));
      return streams.get(id).sight;
    },
    export: async (id) => hear(id, await exported({ export: () => table.export(id) })),
    earlier: async (id, entry) => JSON.parse(hear(id, JSON.stringify(await table.logBefore(id, entry)))),
    async restart() {
      await table.close();
      table = await open();
      streams.clear();
    },
  };
}

/** The same table behind a real server, with a stream open to each seat. */
async function overHttp(ruleset, random) {
  const server = await testServer(onTestFinished, { rulesets: [ruleset], random });
  const clients = { gm: await server.table(ruleset.id, "test") };
  for (const [id, role] of Object.entries(guests)) clients[id] = await clients.gm.seat(id.toUpperCase(), role);
  const { people } = await clients.gm.sight();
  // The server makes up the seats' ids, and tests go by their names.
  const renamed = (text) =>
    people.reduce((sofar, { id, name }) => sofar.replaceAll(`"${id}"`, `"${name.toLowerCase()}"`), text);
  const watch = () => Promise.all(Object.values(clients).map((client) => client.watch()));
  await watch();
  return {
    store: sqliteStore(server.data),
    heard: (id) => renamed(clients[id].heard),
    async order(id, { seat, ...order }) {
      const { json } = await clients[id].send("POST", "orders", {
        ...order,
        seat: people[everyone.indexOf(seat)]?.id ?? seat,
      });
      if (json) throw new LeylineError(json.error.code, json.error.problem, json.error);
    },
    sight: async (id) => JSON.parse(renamed((await clients[id].send("GET", "sight")).text)),
    export: async (id) => (await clients[id].send("GET", "export")).text,
    earlier: async (id, entry) => (await clients[id].call("GET", `log?before=${entry}`)).items,
    restart: () => server.restart().then(watch),
  };
}

/**
 * The sample campaign at a table, with a `gm`, the players `ana` and `ben`, and the spectator `cat`. With `served`, they
 * reach it through a real server.
 */
export async function sharedTable(
  ruleset,
  { plays = { mage: "ana" }, seed = 1, random = seededRandom(seed), served = false } = {},
) {
  const line = await (served ? overHttp : inMemory)(ruleset, random);
  const campaigns = campaignsIn([ruleset], line.store);
  const sights = {};
  // What the GM adds is tagged from the order's id, so two tables that are played alike need the same ids.
  let orders = 0;
  const nextId = () => createHash("md5").update(String(orders++)).digest("hex");

  async function look() {
    for (const id of everyone) {
      const isSeated = id === "gm" || sights.gm.people.some((person) => person.id === id);
      sights[id] = isSeated ? await line.sight(id) : undefined;
    }
  }

  function seatOf(id) {
    const seat = {
      id,
      get sight() {
        return sights[id];
      },
      /** The latest cast under way, and the latest entry, that this seat knows of. */
      get cast() {
        return seat.sight.casts.at(-1);
      },
      get last() {
        return seat.sight.log.at(-1);
      },
      async order(order) {
        const numbered = ["begin", "undo", "redo", "show", "play", "reveal"].includes(order.type);
        await line.order(id, throughJson({ ...(numbered && { id: nextId() }), ...order })).finally(look);
      },
      /** `options` are `typed`, `blind` and `id`. */
      begin: (action, input = {}, options = {}) =>
        seat.order({ type: "begin", command: { action, ...input }, ...options }),
      reply: (type, rest) => seat.order({ type, cast: seat.cast.id, ask: seat.cast.asking.ask, ...rest }),
      /** Answers the open question, which has to be the one named. Without text, the table rolls or suggests. */
      answer(question, text) {
        expect(seat.cast?.asking?.question.id).toBe(question);
        return seat.reply("answer", { text: text === undefined ? undefined : String(text) });
      },
      finish: () => seat.reply("finish"),
      undo: (rest) => seat.order({ type: "undo", entry: seat.sight.undo ?? seat.last.id, ...rest }),
      export: () => line.export(id),
    };
    return seat;
  }

  const seats = Object.fromEntries(everyone.map((id) => [id, seatOf(id)]));
  await look();
  for (const [character, seat] of Object.entries(plays)) await seats.gm.order({ type: "play", character, seat });

  const restart = () => line.restart().then(look);
  return {
    ...seats,
    campaigns,
    /** Runs a command as the command line would, beside the table. */
    async run(command, options) {
      const campaign = await campaigns.open("test");
      await campaign.run(command, { seed: 1, ...options });
      await campaign.close();
      await seats.gm.order({ type: "edit-seat", seat: "gm" });
    },
    edit: (id, ...edits) => seats.gm.begin("edit-character", { at: id, edits, override: true }),
    hide: (which) => seats.gm.order({ type: "show", part: "characters", which, shown: "hidden" }),
    /** Has each seat answer its own questions as suggested, until nothing is under way. */
    async playOut() {
      for (let cast = seats.gm.cast; cast?.asking; cast = seats.gm.cast) {
        const { id, asking } = seats[cast.waitsFor].sight.casts.find((one) => one.id === cast.id);
        await seats[cast.waitsFor].order({ type: "answer", cast: id, ask: asking.ask });
      }
    },
    restart,
    heard: (only) => (only ? [only] : Object.keys(guests)).map(line.heard).join("\n"),
    /** Every byte that the guests get: stream, refusals, a reconnect, log and export. Ids and times, which could spell anything, are left out. */
    async sent() {
      await restart();
      for (const id of Object.keys(guests)) {
        await line.export(id);
        for (let page = sights[id].log; page.length > 0; ) page = await line.earlier(id, page[0].id);
      }
      return Object.keys(guests)
        .map(line.heard)
        .join("\n")
        .replace(/\b[0-9a-f]{16,}\b|\d{4}-\d\d-\d\dT[\d:.]+Z/g, "");
    },
  };
}

/** The places where `text` gives away one of the planted numbers or words. */
export function leaks(text, ...secrets) {
  return secrets.flatMap((secret) => {
    const at = text.search(new RegExp(typeof secret === "number" ? `(?<![\\d.])${secret}(?!\\d)` : secret, "i"));
    return at < 0 ? [] : [text.slice(Math.max(0, at - 80), at + 40)];
  });
}

/** What a seat reads of a cast or an entry, as one text. */
export function told({ title, working, outcome = [], changes = [] }) {
  const lines = working.map((entry) =>
    entry.kind === "note" ? entry.text : `${entry.label}: ${entry.picked ?? entry.text}`,
  );
  return [title, ...lines, ...outcome, ...changes].join("\n");
}
