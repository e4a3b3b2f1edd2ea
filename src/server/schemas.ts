// The shapes of what the API gives, for its OpenAPI document.
import { z } from "zod";
import { exportMark } from "../table/export.js";
import { guestRole, type LogItem, type OpenCast, type Seat, type TableView } from "../table/shared/protocol.js";

/** Has the compiler see to it that no key is left out. */
type ShapeOf<Value> = Record<keyof Value, z.ZodType>;

const text = z.string();
const open = z.looseObject({});
const working = z.array(open).describe("Rules applied, dice rolled and choices made.");

export const token = text.describe("Shown this once. The server keeps only its hash.");
export const linkSchema = z.object({
  token,
  addresses: z.array(text).describe("The base URLs at which other devices reach this server."),
});

const seat = z.object({
  id: text,
  name: text,
  role: z.enum(["gm", ...guestRole.options]),
  asked: z.boolean(),
} satisfies ShapeOf<Seat>);

export const logItemSchema = z.object({
  id: text,
  author: text,
  seat: text.optional(),
  time: text,
  title: text,
  working,
  outcome: z.array(text),
  changes: z.array(text),
  undoable: z.boolean().optional(),
  mentions: z.array(z.array(text)).optional().describe("For each sentence of the outcome, the characters it mentions."),
  changed: z.array(text).optional().describe("The characters whom the changes are to."),
  reversal: z.enum(["undo", "redo"]).optional(),
  gm: open
    .optional()
    .describe("For the GM: the entry's position, command, result and events, and whether players were told."),
} satisfies ShapeOf<LogItem>);

const openCast = z.object({
  id: text,
  seat: text,
  title: text,
  working,
  waitsFor: text,
  command: open.optional(),
  asking: z.object({ ask: text, question: open, earlier: open.optional(), canGoBack: z.boolean() }).optional(),
  problem: text.optional(),
  canCancel: z.boolean(),
} satisfies ShapeOf<OpenCast>);

export const viewSchema = z.object({
  name: text,
  you: seat,
  people: z.array(seat.extend({ connected: z.boolean() })),
  state: open.describe("The campaign as far as this seat may know it."),
  casts: z.array(openCast),
  log: z.array(logItemSchema),
  undo: text.nullable(),
  canRedo: z.boolean(),
  kept: z.array(text),
  refused: z.object({ id: text, seat: text, problem: text }).nullable(),
  canceled: z.object({ id: text, seat: text, title: text, by: text }).nullable(),
} satisfies ShapeOf<TableView>);

export const updateSchema = viewSchema
  .partial()
  .extend({ added: z.array(logItemSchema).optional().describe("Continues the log, where `log` would replace it.") })
  .describe("The data of an `update` event. The first is the whole view, and later ones are the parts that changed.");

export const exportSchema = z.object({
  leyline: z.literal(exportMark),
  format: z.int(),
  count: z.int(),
  log: z.array(open).describe("The campaign's entries, oldest first."),
});
