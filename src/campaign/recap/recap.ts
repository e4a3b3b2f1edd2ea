import { reject } from "../../engine/basics/index.js";
import type { CampaignState } from "../../engine/campaigns/index.js";
import { asRecord, integer, optional, parseFields, toggle } from "../../engine/fields/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { Entry } from "../entry.js";
import { applyEvents, reversed } from "../events.js";
import { plainInMarkdown } from "../markdown.js";
import { runningScene } from "../scenes.js";
import { type Happening, happeningsOf, type Reader, whatLasts } from "./happenings.js";

export interface RecapOptions {
  /** Which game session. Without it, the latest in which there is anything to tell. */
  readonly session?: number;
  /** Has the secrets too. Without it, the recap has only what the players know. */
  readonly gm?: boolean;
}

/** A scene, or what still lasts, in plain text. */
interface RecapPart {
  readonly heading: string;
  readonly lines: readonly { readonly label?: string; readonly text: string }[];
}

export interface Recap {
  readonly session: number;
  readonly parts: readonly RecapPart[];
  readonly markdown: string;
}

/** What a recap is made from. */
export interface Chronicle {
  /** The campaign's, for the heading. */
  readonly name: string;
  readonly ruleset: RuleSet;
  /** The table as it stands after the first of `entries`. */
  readonly state: CampaignState;
  /** The log, latest first. It is read no further than to the start of the session. */
  readonly entries: Iterable<Entry> | AsyncIterable<Entry>;
  /** For a guest at a shared table, who knows only what was told after this position. */
  readonly since?: number;
}

const optionFields = {
  session: optional(integer({ label: "Session", help: "Which game session.", min: 1, max: 1e9 })),
  gm: toggle({ label: "For the GM", help: "Has the secrets too." }),
};

/** One command that still stands. */
interface Step {
  readonly scene: string;
  readonly isSeated: boolean;
  readonly isTold: boolean;
  readonly happenings: readonly Happening[];
}

interface Session {
  readonly number: number;
  /** The table as the session ended, or as it stands. */
  readonly state: CampaignState;
  /** Whether the players at a table saw it so. */
  readonly isSeen: boolean;
  readonly steps: Step[];
}

function sceneName(state: CampaignState): string {
  return runningScene(state)?.name ?? `Scene ${state.clock.scene}`;
}

/** The game sessions, latest first, without the commands that were undone. */
async function* sessionsOf(
  { ruleset, state: now, entries, since = 0 }: Chronicle,
  gm: boolean,
): AsyncGenerator<Session> {
  const state = structuredClone(now);
  let session: Session = { number: now.clock.session, state: now, isSeen: true, steps: [] };
  const undone = new Set<unknown>();
  for await (const entry of entries) {
    const { position, command, events, seat, told } = entry;
    const reverses = entry.reverses ?? (command.action === "retract" ? command.entry : undefined);
    // A redo undoes an undo, which then undoes nothing.
    if (reverses !== undefined && !undone.has(position)) undone.add(reverses);
    if (reverses !== undefined || undone.has(position)) {
      applyEvents(state, reversed(events));
      continue;
    }
    const isSeated = seat !== undefined;
    const isTold = told !== undefined && position > since;
    const ended = events.find(({ type, key }) => type === "clock" && key === "session");
    if (ended && position > 1) {
      yield session;
      session = { number: Number(ended.from), state: structuredClone(state), isSeen: isTold, steps: [] };
    }
    const happenings = happeningsOf(ruleset, entry, state, gm ? "gm" : isSeated ? "table" : "party");
    const entered = command.action === "start-scene" ? sceneName(state) : undefined;
    applyEvents(state, reversed(events));
    // The fight that a new scene puts an end to belongs to the old one.
    const isEarlier = ({ kind }: Happening): boolean => entered === undefined || kind === "fought";
    if (entered)
      session.steps.push({ scene: entered, isSeated, isTold, happenings: happenings.filter((one) => !isEarlier(one)) });
    session.steps.push({ scene: sceneName(state), isSeated, isTold, happenings: happenings.filter(isEarlier) });
  }
  yield session;
}

const labels: Readonly<Record<Happening["kind"], string>> = {
  met: "Met",
  learned: "Learned",
  summoned: "Summoned",
  fought: "Fought",
  fell: "Fell",
  note: "Note",
  secret: "Secret note",
  awarded: "Awarded",
};

/** These are a word or two each, and share a line. */
const listed: readonly string[] = ["met", "summoned", "fought", "fell"];

function linesOf(happenings: readonly Happening[]): RecapPart["lines"] {
  return Object.entries(labels).flatMap(([kind, label]) => {
    const texts = happenings.filter((one) => one.kind === kind).map(({ text }) => text);
    const lines = listed.includes(kind) && texts.length > 0 ? [[...new Set(texts)].join(", ")] : texts;
    return lines.map((text) => ({ label, text }));
  });
}

function scenesIn(steps: readonly Step[]): RecapPart[] {
  const scenes: { heading: string; happenings: Happening[] }[] = [];
  for (const { scene, happenings } of steps.filter((step) => step.happenings.length > 0)) {
    if (scenes.at(-1)?.heading !== scene) scenes.push({ heading: scene, happenings: [] });
    scenes.at(-1)?.happenings.push(...happenings);
  }
  return scenes.map(({ heading, happenings }) => ({ heading, lines: linesOf(happenings) }));
}

function markdownOf({ heading, lines }: RecapPart): string {
  const items = lines.map(({ label, text }) => `- ${label ? `**${label}:** ` : ""}${plainInMarkdown(text)}`);
  return [`## ${plainInMarkdown(heading)}`, ...items].join("\n");
}

/** One game session in Markdown, by scene: whom the party met, what was learned, who fell, notes, and what still lasts. */
export async function recapOf(chronicle: Chronicle, options: RecapOptions = {}): Promise<Recap> {
  const { name, ruleset, since } = chronicle;
  const { session: wanted, gm } = parseFields(optionFields, asRecord(options, "The options"));
  const latest = chronicle.state.clock.session;
  if (wanted !== undefined && wanted > latest) reject(`The campaign is only in session ${latest}.`, "session");
  const titled = (session: number, parts: readonly RecapPart[]): Recap => {
    const title = `# ${plainInMarkdown(name)}: session ${session}${gm ? ", for the GM" : ""}`;
    const body = parts.length > 0 ? parts.map(markdownOf) : ["There is nothing to tell yet."];
    return { session, parts, markdown: `${[title, ...body].join("\n\n")}\n` };
  };
  for await (const { number, state, isSeen, steps } of sessionsOf(chronicle, gm)) {
    if (number > (wanted ?? latest)) continue;
    // Once a session has been at a table, what was done away from it is the GM's preparation.
    const isShared = since !== undefined || steps.some(({ isSeated }) => isSeated);
    const reader: Reader = gm ? "gm" : isShared ? "table" : "party";
    const scenes = scenesIn(steps.filter(({ isTold }) => reader !== "table" || isTold).reverse());
    if (scenes.length === 0 && wanted === undefined && number === latest && latest > 1) continue;
    const lasting = reader === "table" && !isSeen ? [] : whatLasts(ruleset, state, reader);
    const lasts = { heading: "What still lasts", lines: lasting.map((text) => ({ text })) };
    return titled(number, lasting.length > 0 ? [...scenes, lasts] : scenes);
  }
  // A campaign that was exported without its log has no earlier sessions.
  return titled(wanted ?? latest, []);
}
