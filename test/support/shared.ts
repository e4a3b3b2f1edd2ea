import { expect } from "vitest";
import { newId, seededRandom } from "../../src/dice/random.js";
import { LeylineError } from "../../src/engine/errors.js";
import { memoryStore } from "../../src/stores/memory.js";
import { campaignsIn, platform } from "../../src/table/campaigns.js";
import { newNotebook } from "../../src/table/shared/notebook.js";
import { orderSchema } from "../../src/table/shared/protocol.js";
import { SharedTable } from "../../src/table/shared/table.js";
import { updateText, withUpdate } from "../../src/table/shared/updates.js";

const guests = { ana: "player", ben: "player", cat: "spectator" };
const throughJson = (data) => JSON.parse(JSON.stringify(data));

async function joined(pieces) {
  let text = "";
  for await (const piece of pieces) text += piece;
  return text;
}

/**
 * The sample campaign at a table, with a `gm`, the players `ana` and `ben`, and the spectator `cat`. Each seat sees
 * only what is sent to it, and `sent()` gives all that the guests have been sent by any route.
 */
export async function sharedTable(ruleset, { plays = { mage: "ana" }, seed = 1 } = {}) {
  const store = memoryStore();
  const campaigns = campaignsIn([ruleset], store);
  const campaign = await campaigns.create("test", { ruleset: ruleset.id, sample: true });
  const random = seededRandom(seed);
  let notebook = newNotebook(1, { id: "gm", name: "GM" });
  let table;
  const wire = [];
  const streams = new Map();

  async function open() {
    const save = (changed) => {
      notebook = throughJson(changed);
    };
    table = await SharedTable.open([ruleset], "test", await store.open("test"), {
      ...platform,
      random,
      notebook,
      save,
    });
    streams.clear();
  }

  function flush() {
    for (const { id } of table.seats) {
      const stream = streams.get(id);
      const latest = table.sight(id);
      const text = updateText(stream?.latest, latest);
      if (text && id !== "gm") wire.push(text);
      streams.set(id, { latest, sight: text ? withUpdate(stream?.sight, JSON.parse(text)) : stream.sight });
    }
  }

  function seatOf(id) {
    const seat = {
      id,
      get sight() {
        return streams.get(id).sight;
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
        try {
          await table.order(id, orderSchema.parse(throughJson({ ...(numbered && { id: newId() }), ...order })));
        } catch (error) {
          if (id !== "gm" && error instanceof LeylineError) wire.push(JSON.stringify([error.message, error.rule]));
          throw error;
        } finally {
          flush();
        }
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
      export: () => joined(table.export(id)),
      earlier: (entry) => table.logBefore(id, entry),
    };
    return seat;
  }

  await open();
  for (const [id, role] of Object.entries(guests)) await table.join({ id, name: id.toUpperCase(), role });
  const seats = Object.fromEntries(["gm", ...Object.keys(guests)].map((id) => [id, seatOf(id)]));
  flush();
  for (const [character, seat] of Object.entries(plays)) await seats.gm.order({ type: "play", character, seat });

  return {
    ...seats,
    campaign,
    campaigns,
    edit: (id, ...edits) => seats.gm.begin("edit-character", { at: id, edits, override: true }),
    hide: (which) => seats.gm.order({ type: "show", part: "characters", which, shown: "hidden" }),
    /** Has each seat answer its own questions as suggested, until nothing is under way. */
    async playOut() {
      for (let cast = seats.gm.cast; cast?.asking; cast = seats.gm.cast) {
        const { id, asking } = seats[cast.waitsFor].sight.casts.find((one) => one.id === cast.id);
        await seats[cast.waitsFor].order({ type: "answer", cast: id, ask: asking.ask });
      }
    },
    async restart() {
      await table.close();
      await open();
      flush();
    },
    /** The pieces sent so far, as they went. */
    wire,
    /** The stream, refusals, a reconnect, the log and an export. Random ids and times, which could spell anything, are left out. */
    async sent() {
      const all = [...wire];
      for (const id of Object.keys(guests)) {
        all.push(updateText(undefined, table.sight(id)), await seats[id].export());
        for (let page = seats[id].sight.log; page.length > 0; all.push(JSON.stringify(page))) {
          page = await seats[id].earlier(page[0].id);
        }
      }
      return all.join("\n").replace(/\b[0-9a-f]{32}\b|\d{4}-\d\d-\d\dT[\d:.]+Z/g, "");
    },
  };
}

/** The places where `text` gives away one of the planted numbers or words. */
export function leaks(text, ...secrets) {
  return secrets.flatMap((secret) => {
    const pattern = typeof secret === "number" ? `(?<![\\d.])${secret}(?!\\d)` : secret;
    const found = new RegExp(`.{0,80}${pattern}.{0,40}`, "i");
    return new RegExp(pattern, "i").test(text)
      ? [
          text
            .split("\n")
            .find((line) => new RegExp(pattern, "i").test(line))
            .match(found)[0],
        ]
      : [];
  });
}

/** What a seat reads of a cast or an entry, as one text. */
export function heard({ title, working, outcome = [], changes = [] }) {
  const lines = working.map((entry) =>
    entry.kind === "note" ? entry.text : `${entry.label}: ${entry.picked ?? entry.text}`,
  );
  return [title, ...lines, ...outcome, ...changes].join("\n");
}
