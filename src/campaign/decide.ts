import type { Answer, Pending } from "../dice/play.js";
import type { Random } from "../dice/random.js";
import type { Move, Request } from "../engine/campaign-rules.js";
import { type Report, unusedAnswers } from "../engine/cast.js";
import { unusedOf } from "../engine/context.js";
import { reject } from "../engine/errors.js";
import type { Fields } from "../engine/fields.js";
import { parseTableCalls } from "../engine/input.js";
import type { Prepared } from "../engine/prepare.js";
import { tableRules } from "../engine/rule.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { CampaignState, Character, Shapes } from "../engine/state.js";
import { type Sentence, textIn, unmarked } from "../engine/telling.js";
import type { WorkingEntry } from "../engine/working.js";
import { endTurn, startTurn } from "./clock.js";
import { type Draft, OpenQuestion, openDraft, Planned, type Terms } from "./draft.js";
import { type CampaignEvent, emptyState, eventsBetween, orderedCopy } from "./events.js";
import { addFromDocument } from "./moves/characters.js";
import type { Offer } from "./moves/index.js";
import { setScene } from "./moves/settings.js";
import { type Command, expand, findCharacter, requestOf, saveFavorite } from "./request.js";
import { checkTouched } from "./schemas.js";

/** A command so far, with its texts as the rules marked them. */
export interface Script {
  readonly actor?: string;
  readonly targets: readonly string[];
  readonly attempt: Sentence;
  /** The name of the move, which says nothing of its input. */
  readonly move: string;
  readonly working: readonly WorkingEntry[];
  readonly outcome: readonly Sentence[];
  readonly supplied: readonly string[];
  readonly typedOver: readonly string[];
  /** The table as far as the command has got. */
  readonly state: CampaignState;
}

/** A command that has run to its end. Nothing has been stored yet. */
export interface Decided extends Report {
  readonly status: "finished";
  /** The command, with only the inputs that it used. */
  readonly command: Command;
  readonly outcome: readonly string[];
  readonly result?: unknown;
  readonly events: readonly CampaignEvent[];
  readonly state: CampaignState;
  readonly script: Script;
}

export interface Undecided extends Report {
  readonly status: "waiting";
  readonly pending: Pending;
  readonly spare: readonly Answer[];
  readonly script: Script;
}

function checkAble(draft: Draft, { whileOut }: Move, { name, condition }: Character): void {
  if (condition === "active" || (condition === "out" && whileOut)) return;
  draft.refuse(tableRules.outOfAction, `${name} is ${condition === "out" ? "out of action" : "dead"} and cannot act.`);
}

function runMove(draft: Draft, { move }: Offer, request: Request<Shapes, Fields>, given: Command): void {
  if (move.as && given.as !== undefined) checkAble(draft, move, request.actor());
  if (!move.takesTurn) {
    move.run(draft, request);
    return;
  }
  const actor = request.actor();
  const before = actor.condition;
  const alone = draft.clock.round === 0;
  if (alone) startTurn(draft, actor);
  if (actor.condition === before) move.run(draft, request);
  // One who drops as the turn starts never gets to act, which is no fault of the inputs.
  else for (const key of Object.keys(given)) draft.minutes.read.add(key);
  if (alone) endTurn(draft);
}

function scriptOf(before: CampaignState, { minutes, state }: Draft, move: string, { as, at = [] }: Command): Script {
  const { read, performed, working, outcome, supplied, typedOver } = minutes;
  const idOf = (typed: string): string => findCharacter(before, String(typed)).id;
  const actor = read.has("as") && as !== undefined ? idOf(as) : undefined;
  const targets = read.has("at") ? [at].flat().map(idOf) : [];
  return { actor, targets, attempt: performed?.title ?? move, move, working, outcome, supplied, typedOver, state };
}

/** "Cinder: Manabolt at Force 5 → Guard". */
export function titleOf(actor: string | undefined, attempt: string, targets: readonly string[]): string {
  return `${actor === undefined ? "" : `${actor}: `}${attempt}${targets.length > 0 ? ` → ${targets.join(", ")}` : ""}`;
}

function withKeysInOrder<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1))) as T;
}

function settled(before: CampaignState, { ruleset, state: draft }: Draft): Pick<Decided, "events" | "state"> {
  // Packs can be large, and seldom change.
  const { packs, ...rest } = draft;
  const state = packs && packs === before.packs ? withKeysInOrder({ ...orderedCopy(rest), packs }) : orderedCopy(draft);
  const events = eventsBetween(before, state);
  checkTouched(ruleset, state, events);
  return { state, events };
}

/** Gives the answer to a question that nobody need be asked, and otherwise nothing. */
type Unasked = (pending: Pending, script: Script) => Answer | undefined;

interface Attempt {
  readonly draft: Draft;
  readonly given: Command;
  readonly report: Report;
  readonly script: Script;
  /** What stopped the command short, if anything did. */
  readonly stop?: OpenQuestion | Planned;
}

function attempt(
  ruleset: RuleSet,
  state: CampaignState,
  command: unknown,
  { unasked, ...terms }: Pick<Terms, "answers" | "random" | "forOdds" | "tag"> & { readonly unasked?: Unasked },
): Attempt {
  const { offer, given } = expand(ruleset, state, command);
  const { action, fields } = offer.move;
  const calls = parseTableCalls(ruleset, offer, given);
  const typed = Object.entries(given).filter(([key]) => action && key in action.fields && !(key in fields));
  const sofar = (): Script => scriptOf(state, draft, offer.move.name, given);
  const settle = unasked && ((pending: Pending): Answer | undefined => unasked(pending, sofar()));
  const draft: Draft = openDraft(ruleset, state, { ...terms, settle, calls, typed: Object.fromEntries(typed) });
  const request = requestOf(draft, offer, given);
  let stop: OpenQuestion | Planned | undefined;
  try {
    runMove(draft, offer, request, given);
    saveFavorite(draft, offer, given, request.actor);
  } catch (thrown) {
    if (!(thrown instanceof OpenQuestion || thrown instanceof Planned)) throw thrown;
    stop = thrown;
  }
  if (stop instanceof Planned) draft.minutes.performed = stop.plan;
  const script = sofar();
  const nameOf = (id: string): string => findCharacter(state, id).name;
  const report = {
    ruleset: ruleset.id,
    action: offer.id,
    title: titleOf(script.actor && nameOf(script.actor), textIn(script.attempt), script.targets.map(nameOf)),
    working: unmarked(script.working),
    unused: unusedOf(given, calls, draft.minutes.read),
  };
  return { draft, given, report, script, stop };
}

/** Runs the rules for one command. Without `random`, it stops at the first question that is left open. */
export function decide(
  ruleset: RuleSet,
  state: CampaignState,
  command: unknown,
  answers: readonly Answer[],
  rest: { readonly random?: Random; readonly unasked?: Unasked; readonly tag?: string } = {},
): Decided | Undecided {
  const { draft, given, report, script, stop } = attempt(ruleset, state, command, { answers, ...rest });
  const { outcome, spare, performed, read } = draft.minutes;
  if (stop instanceof OpenQuestion)
    return { status: "waiting", ...report, unused: [], pending: stop.pending, spare, script };
  const used = Object.entries(given).filter(([key]) => read.has(key) || key === "switches" || key === "adjustments");
  return {
    status: "finished",
    ...(performed && { result: performed.result }),
    outcome: outcome.map(textIn),
    script,
    ...report,
    unused: [...report.unused, ...unusedAnswers(spare)],
    command: orderedCopy({ ...Object.fromEntries(used), action: report.action }),
    ...settled(state, draft),
  };
}

/** The inputs of a command's action that come from the campaign. */
export function suppliedTo(ruleset: RuleSet, state: CampaignState, command: unknown): readonly string[] {
  return attempt(ruleset, state, command, { answers: [], forOdds: true }).script.supplied;
}

/** A command's action as it would be played now, for its odds. */
export function prepareCommand(ruleset: RuleSet, state: CampaignState, command: unknown): Prepared {
  const random = (): never => reject("This has no odds: they are given for the rule set's own actions.");
  const { report, stop } = attempt(ruleset, state, command, { answers: [], random, forOdds: true });
  if (!(stop instanceof Planned)) return random();
  const { action, plan } = stop;
  const working = report.working.filter((entry) => entry.kind === "note");
  return { actionId: report.action, action, plan: { ...plan, title: report.title }, working, unused: report.unused };
}

export interface Founding {
  readonly ruleset: string;
  /** Starts with the rule set's sample characters. */
  readonly sample?: boolean;
  readonly switches?: readonly string[];
}

/** The first entry of a campaign. */
export function found(ruleset: RuleSet, { sample = false, switches }: Founding): Omit<Decided, "script"> {
  const calls = parseTableCalls(ruleset, ruleset.campaign.moves.spell ?? {}, { switches });
  const empty = emptyState(ruleset.id);
  const draft = openDraft(ruleset, empty, { calls, typed: {}, answers: [] });
  const { characters, scene = {} } = ruleset.campaign.sample;
  draft.state.switches = [...new Set(calls.switches.map(({ id }) => id))].sort();
  setScene(draft, sample ? scene : {});
  for (const document of sample ? characters : []) addFromDocument(draft, document);
  return {
    status: "finished",
    ruleset: ruleset.id,
    action: "new",
    title: `New ${ruleset.name} campaign`,
    command: { action: "new", ruleset: ruleset.id, sample: Boolean(sample), switches: draft.state.switches },
    working: [],
    outcome: draft.minutes.outcome.map(textIn),
    unused: [],
    ...settled(empty, draft),
  };
}
