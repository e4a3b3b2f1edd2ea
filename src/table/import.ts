import { JSONParser, TokenType } from "@streamparser/json";
import {
  type Entry,
  entrySchema,
  format,
  noStacks,
  refuseNewer,
  type Stacks,
  stacksAfter,
  upcast,
} from "../campaign/entry.js";
import { applyEvents, emptyState, orderedCopy, orderedJson, reversed } from "../campaign/events.js";
import { checkTouched, parseWith } from "../campaign/schemas.js";
import { quote } from "../dice/index.js";
import { findNamed, LeylineError, reject } from "../engine/basics/index.js";
import type { CampaignState } from "../engine/campaigns/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { exportMark } from "./export.js";
import type { Snapshot } from "./store.js";

/** An export's text, whole or in pieces. */
export type ExportText = string | Iterable<string> | AsyncIterable<string>;

const deepest = 40;
const longestEntry = 16_000_000;
const piece = 65_536;

function badFile(problem: string): LeylineError {
  return new LeylineError("bad-file", `${problem.replace(/\.?$/, ".")} Nothing was imported.`);
}

function notAnExport(): LeylineError {
  return badFile("The file is not a Leyline campaign export. Give the .json file that exporting a campaign wrote.");
}

/** Streams an export, so that memory stays flat. It hands over each entry, and returns the other top-level values. */
async function readExport(text: ExportText, onEntry: (stored: unknown) => void): Promise<Map<unknown, unknown>> {
  const header = new Map<unknown, unknown>();
  const parser = new JSONParser({ paths: ["$.leyline", "$.format", "$.count", "$.log.*"], keepStack: false });
  let [unbroken, entries] = [0, 0];
  /** The keys so far of each object or list that is open. The parser would let a second one replace the first. */
  const open: Set<unknown>[] = [];
  let previous: unknown;
  parser.onToken = ({ token, value }): void => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) open.push(new Set());
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) open.pop();
    if (open.length > deepest) throw badFile(`The file is nested more than ${deepest} deep.`);
    if (token === TokenType.COLON) {
      if (open.at(-1)?.has(previous)) throw badFile(`The file has the key ${quote(previous)} twice in one place.`);
      open.at(-1)?.add(previous);
    }
    previous = value;
  };
  parser.onValue = ({ key, value, stack }): void => {
    unbroken = 0;
    if (stack.length > 1) {
      entries++;
      onEntry(value);
    } else header.set(key, value);
    if (key === "format") refuseNewer(value, "The export");
  };
  parser.onError = (error): never => {
    if (error instanceof LeylineError || error instanceof TypeError) throw error;
    if (header.size === 0) throw notAnExport();
    throw badFile(`The file is not whole, valid JSON after entry ${entries} of its log. Export or download it again.`);
  };
  for await (const chunk of typeof text === "string" ? [text] : text) {
    for (let start = 0; start < chunk.length; ) {
      // A cut must not fall inside a character.
      const end = start + piece + Number((chunk.codePointAt(start + piece - 1) ?? 0) > 0xffff);
      unbroken += Math.min(end, chunk.length) - start;
      if (unbroken > longestEntry) throw badFile(`The file has an entry of over ${longestEntry / 1e6} MB.`);
      parser.write(chunk.slice(start, end));
      start = end;
    }
  }
  if (!parser.isEnded) throw badFile("The file is empty or cut off before its end. Export or download it again.");
  return header;
}

/** Follows a log from its first entry, refusing any that Leyline could not have written. */
class Audit {
  readonly stacks: Stacks[] = [noStacks];
  /** The events of each entry, to hold an undo or a redo to. */
  private readonly events: string[] = [];
  private readonly ids = new Set<string>();
  private readonly rulesets: readonly RuleSet[];
  state?: CampaignState;

  constructor(rulesets: readonly RuleSet[]) {
    this.rulesets = rulesets;
  }

  take(stored: unknown): Entry {
    const position = this.stacks.length;
    const entry = upcast(stored, `Entry ${position} of the export`);
    try {
      this.check(parseWith(entrySchema, entry), position);
    } catch (error) {
      throw error instanceof LeylineError ? badFile(`Entry ${position} of the log is wrong. ${error.message}`) : error;
    }
    return entry;
  }

  private check({ position, id, command, events, reverses, stacks }: Entry, expected: number): void {
    if (position !== expected) reject(`${position} is out of order.`, "position");
    if (this.ids.has(id)) reject(`${quote(id)} is there twice.`, "id");
    this.ids.add(id);

    const { action } = command;
    const due = action === "undo" || action === "redo" ? this.stacks.at(-1)?.[action] : undefined;
    if (reverses !== due) reject(`It must be ${due ?? "absent"}.`, "reverses");
    if (orderedJson(stacks) !== orderedJson(stacksAfter(position, action, this.stacks[(reverses ?? 1) - 1]))) {
      reject("They do not follow from the entries before.", "stacks");
    }
    this.stacks.push(stacks);
    if (reverses !== undefined && this.events[reverses] !== orderedJson(reversed(events))) {
      reject(`They are not the reverse of those of entry ${reverses}.`, "events");
    }
    this.events[position] = orderedJson(events);

    const ruleset = findNamed("rule set", this.rulesets, this.state?.ruleset ?? command.ruleset, "command.ruleset");
    this.state ??= emptyState(ruleset.id);
    const misfit = applyEvents(this.state, events);
    if (misfit) reject("It does not follow from the entries before.", `events.${events.indexOf(misfit)}`);
    checkTouched(ruleset, this.state, position === 1 ? [{ type: "scene" }, ...events] : events);
  }
}

/** Checks a whole export as it hands each entry to `add`. Whatever `add` got is void if this throws. */
export async function auditExport(
  rulesets: readonly RuleSet[],
  text: ExportText,
  add: (entry: Entry) => void,
): Promise<Snapshot> {
  const audit = new Audit(rulesets);
  const header = await readExport(text, (stored) => add(audit.take(stored)));
  if (header.get("leyline") !== exportMark) throw notAnExport();
  if (header.get("format") !== format)
    throw badFile(`The export's format is ${quote(header.get("format") ?? null)}, not ${format}.`);
  const position = audit.stacks.length - 1;
  if (!audit.state || header.get("count") !== position) {
    throw badFile(`The export's count is ${quote(header.get("count") ?? null)}, but its log has ${position} entries.`);
  }
  return { position, state: orderedCopy(audit.state) };
}
