import type { Decided } from "../campaign/decide.js";
import { type Entry, format, type Stacks, type Subjects, stacksAfter } from "../campaign/entry.js";
import { applyEvents, emptyState, eventsBetween, orderedLike, reversed } from "../campaign/events.js";
import { copyOf } from "../campaign/json.js";
import { inCharacters, sizeLimits } from "../campaign/size.js";
import { inert, LeylineError, reject } from "../engine/basics/index.js";
import type { CampaignState } from "../engine/campaigns/index.js";
import { damaged, entryAt, type Head } from "./head.js";
import type { Log } from "./store.js";

/** Who sent a command, when, and under what id. */
export type Stamp = Pick<Entry, "id" | "author" | "seat" | "time">;

/** A decided command, with its place in undo and redo if it is one of those. */
export type Settled = Omit<Decided, "facts"> &
  Pick<Entry, "reverses" | "told" | "retold" | keyof Subjects> & { readonly stacks?: Stacks };

/** The length of some JSON as the command exports it. */
function exportedLength(json = ""): number {
  return inert(json).length;
}

/** What play can still add, a command at a time, to a table that was stored when it could be larger. */
const growthInPlay = 10_000;

/** An import reads entries up to a size, and an export without its log has the whole table in one. */
function checkRoom(entry: string, { state, events }: Settled): void {
  if (exportedLength(entry) > sizeLimits.entry) {
    reject(`This changes too much at once. The limit for an entry of the log is ${inCharacters(sizeLimits.entry)}.`);
  }
  const sizeOf = (data: unknown): number => exportedLength(JSON.stringify(data));
  const growth = events.reduce((sum, { from, to }) => sum + sizeOf(to) - sizeOf(from), 0);
  if (growth <= 0) return;
  const excess = sizeOf(state) - sizeLimits.table;
  const wasOver = excess - growth > growthInPlay;
  if (excess <= 0 || (wasOver && growth < growthInPlay)) return;
  reject(
    `The campaign is full: its sheets, effects and packs hold up to ${inCharacters(sizeLimits.table)}. Remove some.`,
  );
}

export function entryOf(position: number, stamp: Stamp, settled: Settled): Entry {
  const { command, title, outcome, result, actor, targets, mentions, retold, events, reverses, told } = settled;
  const stacks = settled.stacks ?? stacksAfter(position, command.action);
  // The options not taken are most of a menu's bulk, and no part of what happened.
  const working = settled.working.map((entry) => (entry.kind === "choice" ? { ...entry, options: [] } : entry));
  const entry: Entry = {
    format,
    position,
    ...stamp,
    command,
    title,
    working,
    outcome,
    actor,
    targets,
    mentions,
    retold,
    result,
    events,
    reverses,
    stacks,
    told,
  };
  const text = JSON.stringify(entry);
  // A first entry, an undo and a redo hold only what has been let in before.
  if (position > 1 && reverses === undefined) checkRoom(text, settled);
  return JSON.parse(text);
}

/** A first entry that sets up a whole table. */
export function carriedOver(state: CampaignState): Settled {
  const { ruleset } = state;
  const events = eventsBetween(emptyState(ruleset), state);
  const words = {
    title: "Carried over",
    outcome: ["The table as it stood, without its log."],
    working: [],
    unused: [],
  };
  return { status: "finished", ruleset, action: "new", command: { action: "new", ruleset }, ...words, events, state };
}

/** The command that an entry undoes or redoes, through any undoing and redoing in between, or else the entry itself. */
export async function originOf(name: string, log: Log, entry: Entry): Promise<Entry> {
  let origin = entry;
  while (origin.reverses !== undefined) origin = await entryAt(name, log, origin.reverses);
  return origin;
}

export function reversalTitle(action: "undo" | "redo", origin: Pick<Entry, "title">): string {
  return `${action === "undo" ? "Undo" : "Redo"}: ${origin.title}`;
}

/** Undo and redo each reverse the events of one entry. Neither runs a rule. */
export async function reversal(
  name: string,
  log: Log,
  { last, state: before }: Head,
  action: "undo" | "redo",
): Promise<Settled> {
  const reverses = last.stacks[action];
  if (reverses === null) throw new LeylineError("bad-value", `There is nothing to ${action}.`);
  const [earlier, target] = [await entryAt(name, log, reverses - 1), await entryAt(name, log, reverses)];
  const events = reversed(target.events);
  const state = copyOf(before);
  if (applyEvents(state, events)) throw damaged(name, `entry ${reverses} does not fit the table as it stands`);
  return {
    status: "finished",
    ruleset: state.ruleset,
    action,
    command: { action },
    title: reversalTitle(action, await originOf(name, log, target)),
    working: [],
    outcome: [action === "undo" ? "Undone." : "Done again, with the same dice."],
    unused: [],
    events,
    state: orderedLike(before, state),
    reverses,
    stacks: stacksAfter(last.position + 1, action, earlier.stacks),
  };
}
