// The shapes of what the API gives, for its OpenAPI document.

import { z } from "zod";
import type { CampaignState, Character, Effect, PreparedScene, Question, WorkingEntry } from "../api/engine.js";
import { sides } from "../api/engine.js";
import {
  type Entry,
  eventSchema,
  exportMark,
  type LogItem,
  type OpenCast,
  type Patch,
  type Recap,
  type Seat,
  type TableView,
} from "../api/table.js";

/** A type as JSON has it: nothing is read-only, and an optional key counts even where it is absent. */
type Plain<T> = T extends readonly (infer Item)[]
  ? Plain<Item>[]
  : T extends object
    ? { -readonly [Key in keyof T]-?: [Plain<T[Key]>] }
    : T;

type Same<One, Other> = [One, Other] extends [Other, One] ? unknown : never;

/** Names a schema in the document, and has the compiler see to it that it describes `Value` exactly. */
function named<Value>(
  id: string,
): <Schema extends z.ZodType>(schema: Schema & Same<Plain<z.output<Schema>>, Plain<Value>>) => Schema {
  return (schema) => schema.meta({ id, description: schema.description }) as typeof schema;
}

const text = z.string();
const texts = z.array(text);
const basis = z.enum(["text", "base", "ruling"]);
const source = z.enum(["typed", "auto"]).describe("Whether a person gave it, or the table rolled or suggested it.");
const shown = z.enum(["open", "hidden"]).optional();
const options = z.array(z.object({ id: text, label: text }));
const asked = { id: text, by: text.describe("The character or side that rolls or chooses."), label: text };
const ofTheGame = (what: string): z.ZodRecord<z.ZodString, z.ZodUnknown> => z.record(text, z.unknown()).describe(what);
const entries = ofTheGame("Each game has entries of its own, which `leyline rules GAME sheet-entries` lists.");
const command = z
  .looseObject({ action: text.optional(), as: text.optional(), at: z.union([text, texts]).optional() })
  .describe("An action and its input, as the library takes them.");

export const token = text.describe("Shown this once. The server keeps only its hash.");
export const linkSchema = z.object({
  token,
  addresses: texts.describe("The base URLs at which other devices reach this server."),
});

const workingEntry = named<WorkingEntry>("WorkingEntry")(
  z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("note"),
      text,
      rule: text,
      basis,
      tone: z.enum(["reminder", "warning"]).optional(),
      modifiers: z.array(z.object({ source: text, amount: z.number(), rule: text, basis })).optional(),
      on: text.optional().describe("The adjustable number that the modifiers add up to."),
    }),
    z.object({
      kind: z.literal("roll"),
      ...asked,
      text,
      source,
      at: text.optional(),
      dice: texts,
      faces: texts.optional(),
    }),
    z.object({ kind: z.literal("choice"), ...asked, text, source, picked: text, policy: text.optional(), options }),
  ]),
);

const working = z.array(workingEntry).describe("Rules applied, dice rolled and choices made.");

const question = named<Question>("Question")(
  z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("roll"),
      ...asked,
      at: text.optional(),
      dice: texts,
      faces: z.record(text, texts).describe("The faces of each kind of die, by its name."),
      exploding: texts.describe("The faces that add another roll of their die."),
    }),
    z.object({
      kind: z.literal("choice"),
      ...asked,
      options,
      suggested: text,
      advice: z
        .object({ id: text, label: text })
        .optional()
        .describe("An answer that is likely better than the suggested one, for someone who has read its label."),
      byHand: z.boolean().describe("Whether it also takes an answer that is not among the options."),
      detail: z.unknown().optional().describe("What the game's own screen draws the choice from."),
    }),
  ]),
);

const character = named<Character>("Character")(
  z.object({
    id: text,
    name: text,
    condition: z.enum(["active", "out", "dead"]),
    sheet: entries,
    status: entries,
    favorites: z.record(text, ofTheGame("An action and its input.")),
    player: text.optional().describe("The seat of whoever plays them, if not the GM."),
    side: z.enum(sides).optional(),
    shown,
  }),
);

const effect = named<Effect>("Effect")(
  z.object({
    id: text,
    name: text,
    owner: text.optional(),
    on: texts,
    ends: z.array(
      z.union([
        z.object({ at: z.enum(["turn-start", "turn-end"]), of: text, count: z.int() }),
        z.object({ at: z.literal("round-end"), count: z.int() }),
        z.object({ at: z.enum(["scene-end", "session-end"]) }),
        z.object({ at: z.literal("leaving") }),
        z.object({ at: z.literal("time"), seconds: z.int() }),
        z.object({ at: z.literal("knockout"), of: text }),
        z.object({ at: z.literal("rule"), when: text }),
      ]),
    ),
    note: text.optional(),
    quiet: z.literal(true).optional(),
    shown,
    ward: z.object({ strength: z.int().optional(), read: z.literal(true).optional() }).optional(),
    modifiers: z.array(z.object({ on: text, amount: z.number() })),
    data: z.unknown().optional().describe("What the game keeps with it."),
  }),
);

const pack = z
  .looseObject({
    format: z.literal(1),
    ruleset: text,
    name: text,
    description: text.optional(),
    switches: texts.optional(),
  })
  .describe("A homebrew pack, with its game's lists as further keys.");

const scene = named<PreparedScene>("PreparedScene")(
  z.object({
    id: text,
    name: text,
    order: z.int(),
    notes: text.optional(),
    clears: z.literal(true).optional(),
    entries,
    characters: z.record(text, character),
    effects: z.record(text, effect),
    running: z.object({ others: texts }).optional(),
    played: z.literal(true).optional(),
  }),
);

const state = named<CampaignState>("CampaignState")(
  z.object({
    ruleset: text,
    switches: texts,
    clock: z.object({
      session: z.int(),
      scene: z.int(),
      round: z.int(),
      turn: text.nullable(),
      order: texts,
      acted: texts,
      ranks: z.record(z.string(), z.array(z.number())).optional(),
      seconds: z.int(),
    }),
    scene: entries,
    characters: z.record(text, character),
    effects: z.record(text, effect),
    packs: z.record(text, pack).optional(),
    scenes: z.record(text, scene).optional().describe("Players get only the name of the one that is running."),
  }),
);

const event = eventSchema.meta({
  id: "CampaignEvent",
  description: "`from` is absent if the thing is new, and `to` if it is gone.",
});

const said = {
  title: text,
  working,
  outcome: texts,
  actor: text.optional(),
  targets: texts.optional(),
  mentions: z.array(texts).optional().describe("For each sentence of the outcome, the characters it mentions."),
};
const stamp = { id: text, author: text, seat: text.optional(), time: z.iso.datetime() };
const done = {
  position: z.int(),
  command,
  result: z.unknown().optional().describe("The numbers of the game's action."),
  events: z.array(event),
};
const told = {
  ...said,
  changes: texts,
  changed: texts.optional().describe("The characters whom the changes are to."),
  undoable: z.literal(true).optional(),
};

export const logItemSchema = named<LogItem>("LogItem")(
  z.object({
    ...stamp,
    ...told,
    reversal: z.enum(["undo", "redo"]).optional(),
    kind: z.enum(["routine", "scene", "note", "secret-note"]).optional(),
    gm: z
      .object({ ...done, told: z.boolean() })
      .optional()
      .describe("For the GM alone."),
  }),
);

const openCast = named<OpenCast>("OpenCast")(
  z.object({
    id: text,
    seat: text,
    title: text,
    working,
    waitsFor: text,
    command: command.optional(),
    asking: z
      .object({
        ask: text,
        question,
        earlier: z.object({ dice: texts, faces: texts.optional(), text, source }).optional(),
        canGoBack: z.boolean(),
      })
      .optional(),
    problem: text.optional(),
    canCancel: z.boolean(),
  }),
);

const person = { id: text, name: text, role: z.enum(["gm", "player", "spectator"]), asked: z.boolean() };

const view = z.object({
  name: text,
  title: text,
  you: named<Seat>("Seat")(z.object(person)),
  people: z.array(z.object({ ...person, connected: z.boolean() })),
  state,
  casts: z.array(openCast),
  log: z.array(logItemSchema),
  undo: text.nullable(),
  canRedo: z.boolean(),
  kept: texts,
  refused: z.object({ id: text, seat: text, problem: text }).nullable(),
  canceled: z.object({ id: text, seat: text, title: text, by: text }).nullable(),
});

export const viewSchema = named<TableView>("TableView")(view);

const patch = named<Patch>("Patch")(
  z
    .array(z.object({ op: z.enum(["add", "replace", "remove"]), path: text, value: z.unknown().optional() }))
    .describe("A JSON Patch (RFC 6902) to the view as the stream has given it so far."),
);

export const updateSchema = z
  .union([viewSchema, patch])
  .describe("The data of an `update` event is a whole view, and that of a `patch` event a patch.");

const entry = named<Entry>("Entry")(
  z.object({
    format: z.literal(1),
    ...stamp,
    ...said,
    ...done,
    reverses: z.int().optional(),
    stacks: z.object({ undo: z.int().nullable(), redo: z.int().nullable() }),
    told: z.object(told).optional(),
    retold: z.object({ title: text, outcome: texts }).optional(),
  }),
);

export const recapSchema = named<Recap>("Recap")(
  z.object({
    session: z.int(),
    parts: z.array(z.object({ heading: text, lines: z.array(z.object({ label: text.optional(), text })) })),
    markdown: text,
  }),
);

export const exportSchema = z.object({
  leyline: z.literal(exportMark),
  format: z.int(),
  count: z.int(),
  log: z.array(entry).describe("The campaign's entries, oldest first."),
});
