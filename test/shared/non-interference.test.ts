// Two tables that differ only in a secret must send their players the same bytes, until the secret touches them.
import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decide } from "../../src/campaign/decide.js";
import { summarize } from "../../src/campaign/summary.js";
import { seededRandom } from "../../src/dice/random.js";
import { LeylineError } from "../../src/engine/basics/errors.js";
import { lookUp } from "../../src/engine/basics/names.js";
import { rulesets } from "../../src/rulesets/index.js";
import { commandRuns, recast } from "../support/campaign-properties.js";
import { sharedTable } from "../support/shared.js";
import { toy } from "../support/toy.js";

/** The id of the character whom the secret is about. */
const subject = "lurker";

const load = ({ gm }, document, blind = true) =>
  gm.begin("load-character", { document, override: true }, { blind, id: `load-${document.id ?? "unnamed"}-order` });

async function runScene({ gm }, notes, strength) {
  await gm.begin("add-scene", { name: "Zyxw", notes });
  await gm.begin("add-ward", { name: "Qwerty", strength, note: notes, scene: "Zyxw" });
  await gm.begin("start-scene", { scene: "Zyxw" });
}

/**
 * Each secret is planted in one way at a first table, and in another at a second, which is then given the same commands.
 * `heard` has the words that the first table's players read, so that names are taken from where they could do harm.
 *
 * A hidden character's name never touches the players, whatever the character does. Nor does anything that is hidden
 * and left alone. So `touches` is only this:
 * - `named`: a command is by the subject or aimed at them. The test gives no such command.
 * - `inSight`: besides that, somebody else's action has the subject roll, choose or change, or the subject's condition
 *   is not the same at both tables. The comparison ends before that command. A kind of sheet whose very coming
 *   changes the scene, as a Genesys player character brings a story point, is left out.
 */
const secrets = {
  "a hidden character's presence": {
    touches: "named",
    first: async () => {},
    async second(table, { sheets, heard }) {
      for (const [index, name] of ["Lurker", "Target", "Caster", ...heard.words].entries())
        await load(table, { id: name.toLowerCase(), name, sheet: sheets[index % sheets.length] });
    },
  },
  "a hidden character's name": {
    first: (table, { sheets }) => load(table, { id: subject, name: "Zyxw", sheet: sheets[0] }),
    second: (table, { sheets, heard }) => load(table, { id: subject, name: heard.words[0], sheet: sheets[0] }),
  },
  "a hidden character's numbers": {
    touches: "named",
    first: (table, { plain }) => load(table, { id: subject, name: "Lurker", sheet: plain }),
    async second(table, { other, edits }) {
      await load(table, { id: subject, name: "Lurker", sheet: other });
      for (const edit of edits) await table.gm.begin("edit-character", edit, { blind: true }).catch(onlyRefusals);
    },
  },
  "the kind and numbers of a character known by name only": {
    touches: "inSight",
    first: (table, { plain }) => load(table, { id: subject, name: "Lurker", sheet: plain }, false),
    second: (table, { other }) => load(table, { id: subject, name: "Lurker", sheet: other }, false),
  },
  "a prepared scene, the GM's notes, and a ward's strength": {
    first: (table) => runScene(table, "All is well.", 1),
    async second({ gm }, { sheets, heard }) {
      await runScene({ gm }, "It is a trap.", 5);
      const scene = "Vuts";
      await gm.begin("add-scene", { name: scene, notes: heard.words.join(" "), clears: true });
      for (const [index, name] of ["Lurker", "Guard", ...heard.words].entries()) {
        const document = { id: name.toLowerCase(), name, sheet: sheets[index % sheets.length] };
        await gm.begin("load-character", { document, scene, override: true });
      }
      for (const name of heard.effects) await gm.begin("add-ward", { name, scene });
      await gm.begin("note", { text: "The fixer lied.", secret: true });
    },
  },
  "a hidden effect": {
    first: async () => {},
    async second({ gm, run }, { heard }) {
      for (const name of heard.effects) {
        for (const at of [[], ["mage"]]) {
          await run({ action: "add-effect", name, at });
          await gm.order({ type: "show", part: "effects", which: gm.last.gm.events[0].id, shown: "hidden" });
        }
      }
    },
  },
};

/** Whoever adds a namesake could learn of the hidden one from its id or its name. */
const probes = [
  ["ana", { action: "spell", as: "mage", at: ["Lurker"] }],
  ["gm", { action: "add-character", name: "Lurker" }],
  ["ana", { action: "add-character", name: "Lurker" }],
];

function onlyRefusals(error) {
  if (!(error instanceof LeylineError)) throw error;
}

const hash = (...parts) => createHash("sha1").update(parts.join()).digest().readUInt32BE(0);

/** Ids that a table makes up are numbered as they appear, so it still shows when one changes. */
function comparable(text) {
  const ids = [...new Set(text.match(/\b[0-9a-f]{32}\b/g))];
  return text.replace(/\b[0-9a-f]{32}\b/g, (id) => `#${ids.indexOf(id)}`).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "");
}

/** A table whose dice and choices depend on the question alone, so that a secret roll does not shift the others. */
async function steadyTable(ruleset, { touches }) {
  let dice = seededRandom(0);
  const table = await sharedTable(ruleset, { random: (sides) => dice(sides) });
  const { gm } = table;

  /** What the guests are sent while `work` is done. */
  async function bytesOf(work) {
    const guests = ["ana", "ben", "cat"];
    const before = guests.map((id) => table.heard(id).length);
    await work();
    return comparable(guests.map((id, index) => table.heard(id).slice(before[index])).join("\n"));
  }

  async function answerAll(id, involved) {
    const asked = [];
    while (gm.cast?.asking && asked.length < 40) {
      const seat = table[gm.cast.waitsFor];
      const { id: kind, by, options } = seat.cast.asking.question;
      const key = `${kind.replace(/-\d+$/, "")} ${by}`;
      const seed = hash(id, key, asked.filter((one) => one === key).length);
      asked.push(key);
      involved.push(by, ...gm.cast.working.map((entry) => entry.by));
      dice = seededRandom(seed);
      const [picked] = withoutSecrets(options ?? []).sort((a, b) => hash(seed, a.id) - hash(seed, b.id));
      await seat.reply("answer", { text: picked?.id });
    }
  }

  /** Nobody drags a secret in by picking it from a list of characters. */
  function withoutSecrets(options) {
    const { characters } = gm.sight.state;
    const isSecret = ({ id }) => id === subject || characters[id]?.shown === "hidden";
    const isOfCharacters = options.some((option) => characters[option.id] && !isSecret(option));
    return options.filter((option) => !(touches && isOfCharacters && isSecret(option)));
  }

  async function play({ id, seat, command }) {
    const involved = [];
    dice = seededRandom(hash(id));
    const bytes = await bytesOf(async () => {
      const typed = seat !== "gm" || command.as === undefined;
      await table[seat].order({ type: "begin", id, command, typed }).catch(onlyRefusals);
      await answerAll(id, involved).catch(onlyRefusals);
      for (const cast of gm.sight.casts) await gm.order({ type: "cancel", cast: cast.id });
    });
    summarize(ruleset, table.ana.sight.state);
    const entry = gm.last.id === id ? gm.last : undefined;
    involved.push(...(entry?.working ?? []).map(({ by }) => by));
    involved.push(...(entry?.gm.events ?? []).flatMap(({ id, to }) => [id, ...(to?.on ?? [])]));
    return {
      bytes,
      isLogged: entry !== undefined,
      involves:
        command.action === "start-fight"
          ? gm.sight.state.clock.order.includes(subject)
          : command.as !== undefined && involved.includes(subject),
      condition: gm.sight.state.characters[subject]?.condition,
    };
  }

  return { table, play, ending: () => bytesOf(table.sent) };
}

/** The next command, with the ids of whom and what it names, since a name could also be a secret's. */
function nextCommand(written, { gm, ana }, { touches }, random) {
  const seat = written.as === "mage" && random(3) > 0 ? "ana" : "gm";
  const { state } = (seat === "ana" ? ana : gm).sight;
  const { [subject]: _, ...others } = state.characters;
  const characters = touches ? others : state.characters;
  const command = recast(written, { ...state, characters }, random);
  if (!touches && seat === "gm" && characters[subject] && random(3) === 0) {
    Object.assign(command, command.as ? { as: subject } : command.at && { at: [subject] });
  }
  const idOf = (things) => (typed) =>
    (typeof typed === "string" && lookUp(Object.values(things), typed)?.id) || "nobody";
  if (command.as !== undefined) command.as = idOf(characters)(command.as);
  if (command.at !== undefined) command.at = [command.at].flat().map(idOf(characters));
  if (/-effect$/.test(command.action) && command.effect) command.effect = idOf(state.effects)(command.effect);
  return [seat, seat === "ana" ? { ...command, override: undefined } : command];
}

/** Words that the players read, apart from the names of any who were at the table, which the GM's commands may use. */
function wordsOf(bytes, random) {
  const texts = [...bytes.matchAll(/"(?:text|label|title)":"([^"]*)"/g)].map(([, text]) => text).join(" ");
  const taken = String(bytes.match(/"id":"[^"]*","name":"[^"]*"/g)).toLowerCase();
  const all = (texts.match(/\b[A-Za-z]{4,}\b/g) ?? []).filter((word) => !taken.includes(word.toLowerCase()));
  const drawn = Array.from({ length: 8 }, () => all[random(all.length)]);
  return [...new Map(drawn.map((word) => [word.toLowerCase(), word])).values()].filter(
    (word) => !/^(target|caster|lurker)$/i.test(word),
  );
}

/** Plays a run at both tables, and gives how many logged commands were compared. */
async function compare(ruleset, secret, steps) {
  const random = seededRandom(steps[0].seed);
  const samples = ruleset.campaign.sample.characters;
  const plain = samples.find(({ id }) => id === "guard").sheet;
  const sheets = samples.map(({ sheet }) => sheet).filter((sheet) => sheet !== plain);
  const written = steps.flatMap(({ commands }) => commands);
  const edits = written
    .filter(({ action }) => action === "edit-character")
    .map(({ edits }) => ({ at: subject, edits }));

  const first = await steadyTable(ruleset, secret);
  const leavesScene = (sheet) =>
    decide(
      ruleset,
      first.table.gm.sight.state,
      { action: "load-character", document: { name: "Lurker", sheet } },
      [],
    ).events.every(({ type }) => type !== "scene");
  const others = secret.touches === "inSight" ? sheets.filter(leavesScene) : sheets;
  const other = others[random(others.length)];
  await secret.first(first.table, { sheets, plain });
  const played = [];
  const effects = new Set(["Darkness"]);
  for (const [index, one] of [...written, ...probes].entries()) {
    const [seat, command] = Array.isArray(one) ? one : nextCommand(one, first.table, secret, random);
    if (Array.isArray(one) && secret.touches === "inSight") break;
    const order = { id: `${hash(index).toString(36)}-order-${index}`, seat, command };
    played.push({ order, ...(await first.play(order)) });
    for (const { name } of Object.values(first.table.ana.sight.state.effects)) effects.add(name);
  }

  const words = wordsOf(first.table.heard("ana"), random);
  const second = await steadyTable(ruleset, secret);
  await secret.second(second.table, { sheets, other, edits, heard: { words, effects: [...effects].slice(0, 8) } });
  let compared = 0;
  for (const { order, ...expected } of played) {
    const got = await second.play(order);
    const isTouched = got.involves || expected.involves || got.condition !== expected.condition;
    if (secret.touches === "inSight" && isTouched) return compared;
    expectSame(got.bytes, expected.bytes, `${order.seat} sent ${JSON.stringify(order.command)}; names: ${words}`);
    compared += Number(got.isLogged);
  }
  expectSame(await second.ending(), await first.ending(), "a reconnect, the log's pages and the export");

  const { campaigns, ana, gm } = second.table;
  expect(await (await campaigns.import("known", await ana.export())).state()).toEqual(ana.sight.state);
  expect(await (await campaigns.import("whole", await gm.export())).state()).toEqual(gm.sight.state);
  return compared;
}

/** Shows only where two long texts part. */
function expectSame(got, expected, when) {
  if (got === expected) return;
  let at = 0;
  while (got[at] === expected[at]) at++;
  const around = (text) => text.slice(Math.max(0, at - 200), at + 200);
  expect(around(got), when).toBe(around(expected));
}

describe.each([...rulesets, toy].map((ruleset) => [ruleset.id, ruleset]))(
  "%s: the players learn nothing of",
  (_, ruleset) => {
    test.each(Object.entries(secrets))("%s", async (name, secret) => {
      const runs = fc.sample(commandRuns(ruleset), { seed: hash(name), numRuns: 8 });
      let compared = 0;
      for (const steps of runs) if (compared < 40) compared += await compare(ruleset, secret, steps);
      expect(compared, "logged commands that were compared").toBeGreaterThanOrEqual(40);
    });
  },
);
