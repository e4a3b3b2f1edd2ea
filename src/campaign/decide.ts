import type { Answer, Pending } from "../dice/index.js";
import { parseTableCalls, type Report, unusedOf } from "../engine/actions/index.js";
import { once, reject, tableRules } from "../engine/basics/index.js";
import type { CampaignState, Character, Effect, Move, Request, Shapes } from "../engine/campaigns/index.js";
import { about, type Sentence, say, textOf, type WorkingFact, warning, wordEntry } from "../engine/facts/index.js";
import type { Fields } from "../engine/fields/index.js";
import { unusedAnswers } from "../engine/library/cast.js";
import type { RuleSet } from "../engine/ruleset.js";
import { type Preparation, preparationOf } from "./backstage.js";
import { endTurn, startTurn } from "./clock.js";
import type { Command } from "./commands.js";
import { type Draft, type DraftOptions, OpenQuestion, openDraft, Planned } from "./draft.js";
import { type CampaignEvent, emptyState, eventsBetween, orderedCopy, orderedLike } from "./events.js";
import { addFromDocument } from "./moves/characters.js";
import type { CampaignAction } from "./moves/index.js";
import { setScene } from "./moves/settings.js";
import { expand, findCharacter, requestOf, saveFavorite } from "./request.js";
import { checkTouched } from "./schemas.js";

/** A command so far, with its texts as the rules marked them. */
export interface CommandFacts {
  readonly actor?: string;
  readonly targets: readonly string[];
  readonly attempt: Sentence;
  /** The name of the move, which says nothing of its input. */
  readonly move: string;
  readonly working: readonly WorkingFact[];
  readonly outcome: readonly Sentence[];
  /** The effects that it has started, of which some may have ended again. */
  readonly started: readonly Effect[];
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
  readonly facts: CommandFacts;
}

export interface Undecided extends Report {
  readonly status: "waiting";
  readonly pending: Pending;
  readonly spare: readonly Answer[];
  readonly facts: CommandFacts;
}

function checkAble(draft: Draft, { whileOut }: Move, { name, condition }: Character): void {
  if (condition === "active" || (condition === "out" && whileOut)) return;
  draft.refuse(tableRules.outOfAction, `${name} is ${condition === "out" ? "out of action" : "dead"} and cannot act.`);
}

function runMove(draft: Draft, { move }: CampaignAction, request: Request<Shapes, Fields>, given: Command): void {
  if (move.as && given.as !== undefined) checkAble(draft, move, request.actor());
  if (!move.takesTurn) {
    const result = move.run(draft, request);
    if (result !== undefined) draft.record.performed ??= { title: move.name, result };
    return;
  }
  const actor = request.actor();
  const before = actor.condition;
  const alone = draft.clock.round === 0;
  if (alone) startTurn(draft, actor);
  draft.record.opening = draft.record.working.length;
  if (draft.clock.turn !== actor.id)
    draft.explain(about(actor, warning(tableRules.outOfTurn, say`${actor} acts out of turn.`)));
  if (actor.condition === before) move.run(draft, request);
  // One who drops as the turn starts never gets to act, which is no fault of the inputs.
  else for (const key of Object.keys(given)) draft.record.read.add(key);
  if (alone) endTurn(draft);
}

function factsOf(
  before: CampaignState,
  { record, state }: Draft,
  move: string,
  { as, at = [] }: Command,
): CommandFacts {
  const { read, performed, working, outcome, started, supplied, typedOver } = record;
  const idOf = (typed: string): string => findCharacter(before, String(typed)).id;
  const actor = read.has("as") && as !== undefined ? idOf(as) : undefined;
  const targets = read.has("at") ? [at].flat().map(idOf) : [];
  return {
    actor,
    targets,
    attempt: performed?.title ?? move,
    move,
    working,
    outcome,
    started,
    supplied: [...supplied],
    typedOver: [...typedOver],
    state,
  };
}

/** "Cinder: Manabolt at Force 5 → Guard". */
export function titleOf(actor: string | undefined, attempt: string, targets: readonly string[]): string {
  return `${actor === undefined ? "" : `${actor}: `}${attempt}${targets.length > 0 ? ` → ${targets.join(", ")}` : ""}`;
}

function settled(
  before: CampaignState,
  { ruleset, state: draft }: Pick<Draft, "ruleset" | "state">,
): Pick<Decided, "events" | "state"> {
  const state = orderedLike(before, draft);
  const events = eventsBetween(before, state);
  checkTouched(ruleset, state, events);
  return { state, events };
}

/** Gives the answer to a question that nobody need be asked, and otherwise nothing. */
type Unasked = (pending: Pending, facts: CommandFacts, working: () => readonly WorkingFact[]) => Answer | undefined;

export interface Attempt {
  readonly draft: Draft;
  readonly given: Command;
  readonly report: Report;
  readonly facts: CommandFacts;
  /** What stopped the command short, if anything did. */
  readonly stop?: OpenQuestion | Planned;
}

export function attempt(
  ruleset: RuleSet,
  state: CampaignState,
  command: unknown,
  {
    unasked,
    ...options
  }: Pick<DraftOptions, "answers" | "random" | "foresee" | "stopsAtAction" | "tag" | "blind" | "track"> & {
    readonly unasked?: Unasked;
  },
): Attempt {
  const { offer, given } = expand(ruleset, state, command);
  const { action, fields } = offer.move;
  const calls = parseTableCalls(ruleset, offer, given);
  const typed = Object.entries(given).filter(([key]) => action && key in action.fields && !(key in fields));
  const sofar = (): CommandFacts => factsOf(state, draft, offer.move.name, given);
  const settle: DraftOptions["settle"] = unasked && ((pending, working) => unasked(pending, sofar(), working));
  const draft: Draft = openDraft(ruleset, state, { settle, calls, typed: Object.fromEntries(typed), ...options });
  const request = requestOf(draft, offer, given);
  let stop: OpenQuestion | Planned | undefined;
  try {
    runMove(draft, offer, request, given);
    saveFavorite(draft, offer, given, request.actor);
  } catch (thrown) {
    if (!(thrown instanceof OpenQuestion || thrown instanceof Planned)) throw thrown;
    stop = thrown;
  }
  if (stop instanceof Planned) draft.record.performed = stop.plan;
  const facts = sofar();
  const nameOf = (id: string): string => findCharacter(state, id).name;
  const report = {
    ruleset: ruleset.id,
    action: offer.id,
    title: titleOf(facts.actor && nameOf(facts.actor), textOf(facts.attempt), facts.targets.map(nameOf)),
    working: facts.working.map((fact) => wordEntry(fact)),
    unused: unusedOf(given, calls, draft.record.read),
  };
  return { draft, given, report, facts, stop };
}

/** Runs the rules for one command. Without `random`, it stops at the first question that is left open. */
export function decide(
  ruleset: RuleSet,
  state: CampaignState,
  command: unknown,
  answers: readonly Answer[],
  rest: Pick<DraftOptions, "random" | "tag" | "blind" | "track"> & { readonly unasked?: Unasked } = {},
): Decided | Undecided {
  const preparation = preparationOf(ruleset, state, command);
  if (preparation) return decideBackstage(ruleset, state, preparation, (command as Command).at, rest.blind);
  const { draft, given, report, facts, stop } = attempt(ruleset, state, command, { answers, ...rest });
  const { outcome, spare, performed, read } = draft.record;
  if (stop instanceof OpenQuestion)
    return { status: "waiting", ...report, unused: [], pending: stop.pending, spare, facts };
  const used = Object.entries(given).filter(([key]) => read.has(key) || key === "switches" || key === "adjustments");
  return {
    status: "finished",
    ...(performed && { result: performed.result }),
    outcome: outcome.map(textOf),
    facts,
    ...report,
    unused: [...report.unused, ...unusedAnswers(spare)],
    command: orderedCopy({ ...Object.fromEntries(used), action: report.action }),
    ...settled(state, draft),
  };
}

/** Nothing of it is among its facts, so nothing can reach a player. */
function decideBackstage(
  ruleset: RuleSet,
  state: CampaignState,
  { scene, table, command, settle }: Preparation,
  at: Command["at"],
  blind?: boolean,
): Decided {
  const decided = decide(ruleset, table, command, [], { blind });
  if (decided.status === "waiting") reject("That needs a roll or a choice, so do it once the scene has started.");
  const after = settled(state, { ruleset, state: settle(decided.state) });
  const { move } = decided.facts;
  const nothing = { targets: [], working: [], outcome: [], started: [], supplied: [], typedOver: [] };
  return {
    ...decided,
    ...after,
    title: `${decided.title} (${scene.name})`,
    command: orderedCopy({ ...decided.command, at: decided.command.at && at, scene: scene.id }),
    facts: { ...nothing, attempt: move, move, state: after.state },
  };
}

/** A sample's scenes are prepared as a GM would, once for all of its campaigns. */
const sampleScenes = once((ruleset: RuleSet): CampaignState["scenes"] => {
  const commands = (ruleset.campaign.sample.scenes ?? []).flatMap(
    ({ name, notes, entries, wards = [], cast = [], commands = [] }) => [
      { action: "add-scene", name, notes, clears: true },
      ...[
        ...(entries ? [{ action: "edit-scene", values: entries }] : []),
        ...wards.map((ward) => ({ action: "add-ward", ...ward })),
        ...cast.map((part) => ({ action: "add-character", ...part })),
        ...commands,
      ].map((command) => ({ ...command, scene: name })),
    ],
  );
  let state = emptyState(ruleset.id);
  for (const command of commands) state = (decide(ruleset, state, command, []) as Decided).state;
  return state.scenes;
});

export interface Founding<Id extends string = string> {
  readonly ruleset: Id;
  /** Starts with the rule set's sample characters. */
  readonly sample?: boolean;
  readonly switches?: readonly string[];
}

/** The first entry of a campaign. */
export function found(ruleset: RuleSet, { sample = false, switches }: Founding): Omit<Decided, "facts"> {
  const calls = parseTableCalls(ruleset, ruleset.campaign.moves.spell ?? {}, { switches });
  const empty = emptyState(ruleset.id);
  const draft = openDraft(ruleset, empty, { calls, typed: {}, answers: [] });
  const { characters, scene = {} } = ruleset.campaign.sample;
  draft.state.switches = [...new Set(calls.switches.map(({ id }) => id))].sort();
  setScene(draft, sample ? scene : {});
  for (const document of sample ? characters : []) addFromDocument(draft, document);
  if (sample) draft.state.scenes = sampleScenes(ruleset);
  return {
    status: "finished",
    ruleset: ruleset.id,
    action: "new",
    title: `New ${ruleset.name} campaign`,
    command: { action: "new", ruleset: ruleset.id, sample: Boolean(sample), switches: draft.state.switches },
    working: [],
    outcome: draft.record.outcome.map(textOf),
    unused: [],
    ...settled(empty, draft),
  };
}
