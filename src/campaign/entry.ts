import { z } from "zod";
import { LeylineError } from "../engine/basics/index.js";
import type { WorkingEntry } from "../engine/facts/index.js";
import { isRecord } from "../engine/fields/index.js";
import type { Command } from "./commands.js";
import { type CampaignEvent, eventSchema } from "./events.js";

/** The version of entries, exports and databases that this build writes. */
export const format = 1;

/** The entries that undo and redo would reverse next, by position. */
export interface Stacks {
  readonly undo: number | null;
  readonly redo: number | null;
}

/** Whom a command is about, by id. Entries of earlier versions may have none of this. */
export interface Subjects {
  readonly actor?: string;
  readonly targets?: readonly string[];
  /** For each sentence of the outcome, the characters whom it mentions. */
  readonly mentions?: readonly (readonly string[])[];
}

/** What the players at a shared table were told of a command. */
export interface Told extends Subjects {
  readonly title: string;
  readonly working: readonly WorkingEntry[];
  readonly outcome: readonly string[];
  readonly changes: readonly string[];
  /** The ids of the characters whom the changes are to. */
  readonly changed?: readonly string[];
  /** It rolled no dice and revealed nothing, so its sender may take it back. */
  readonly undoable?: true;
}

/** One command of a campaign's log. It never changes once it is stored. */
export interface Entry extends Subjects {
  readonly format: typeof format;
  /** Counted from 1. */
  readonly position: number;
  /** The command's own id, by which a retry is known. */
  readonly id: string;
  readonly author: string;
  /** The author's seat, at a shared table. */
  readonly seat?: string;
  /** The real time, in ISO 8601. */
  readonly time: string;
  readonly command: Command;
  readonly title: string;
  /** Rules applied, faces with their source, and choices made. */
  readonly working: readonly WorkingEntry[];
  readonly outcome: readonly string[];
  readonly result?: unknown;
  readonly events: readonly CampaignEvent[];
  /** For an undo or a redo, the entry whose events it reverses. */
  readonly reverses?: number;
  /** As they stand after this entry, so that neither undo nor redo has to search the log. */
  readonly stacks: Stacks;
  /** Without this, the players never heard of it. */
  readonly told?: Told;
  /** For a command that the recap retells: what the party would be told of it, where there is no table to say. */
  readonly retold?: Pick<Told, "title" | "outcome">;
}

const words = z.string();
const basis = z.enum(["text", "base", "ruling"]);
const position = z.int().min(1);
const answered = { id: words, text: words, source: z.enum(["typed", "auto"]), by: words, label: words };

const workingEntry: z.ZodType<WorkingEntry> = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("note"),
    text: words,
    rule: words,
    basis,
    tone: z.enum(["reminder", "warning"]).optional(),
    modifiers: z.array(z.strictObject({ source: words, amount: z.number(), rule: words, basis })).optional(),
    on: words.optional(),
  }),
  z.strictObject({
    kind: z.literal("roll"),
    ...answered,
    at: words.optional(),
    dice: z.array(words),
    faces: z.array(words).optional(),
  }),
  z.strictObject({
    kind: z.literal("choice"),
    ...answered,
    picked: words,
    policy: words.optional(),
    options: z.array(z.strictObject({ id: words, label: words })),
  }),
]);

const subjects = {
  actor: words.optional(),
  targets: z.array(words).optional(),
  mentions: z.array(z.array(words)).optional(),
};

export const entrySchema: z.ZodType<Entry> = z.strictObject({
  format: z.literal(format),
  position,
  id: words.min(1).max(100),
  author: words.min(1).max(100),
  seat: words.min(1).max(100).optional(),
  time: z.iso.datetime(),
  command: z.looseObject({ action: words }),
  title: words,
  working: z.array(workingEntry),
  outcome: z.array(words),
  ...subjects,
  retold: z.strictObject({ title: words, outcome: z.array(words) }).optional(),
  result: z.unknown().optional(),
  events: z.array(eventSchema),
  reverses: position.optional(),
  stacks: z.strictObject({ undo: position.nullable(), redo: position.nullable() }),
  told: z
    .strictObject({
      title: words,
      working: z.array(workingEntry),
      outcome: z.array(words),
      ...subjects,
      changes: z.array(words),
      changed: z.array(words).optional(),
      undoable: z.literal(true).optional(),
    })
    .optional(),
});

export function refuseNewer(version: unknown, what: string): void {
  if (typeof version !== "number" || version <= format) return;
  const problem = `${what} has format ${version}, and this Leyline reads up to format ${format}. Update Leyline to open it.`;
  throw new LeylineError("newer-format", `${problem} Nothing was changed.`);
}

/** Brings a stored entry to the current format. Format 1 is the first, so there is no step to take. */
export function upcast(stored: unknown, what: string): Entry {
  refuseNewer(isRecord(stored) ? stored.format : undefined, what);
  return stored as Entry;
}

export const noStacks: Stacks = { undo: null, redo: null };

/** The stacks after the entry at `position`. `beforeReversed` are those that stood before the entry that it reverses. */
export function stacksAfter(position: number, action: unknown, beforeReversed: Stacks = noStacks): Stacks {
  if (action === "undo") return { undo: beforeReversed.undo, redo: position };
  if (action === "redo") return { undo: position, redo: beforeReversed.redo };
  return { undo: position === 1 ? null : position, redo: null };
}
