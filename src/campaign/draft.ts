import { type Answer, type Chance, numbered, type Pending, type Random, roll } from "../dice/index.js";
import {
  type AnyAction,
  type AnyPlan,
  openContext,
  planAction,
  type TableCalls,
  watch,
  withModifiers,
} from "../engine/actions/index.js";
import { LeylineError, orRefusal } from "../engine/basics/index.js";
import type { CampaignState, Effect, Game, Moment, Supplied } from "../engine/campaigns/index.js";
import type { Sentence, WorkingFact } from "../engine/facts/index.js";
import type { Fields } from "../engine/fields/index.js";
import { playChecked } from "../engine/library/answers.js";
import type { RuleSet } from "../engine/ruleset.js";
import { Directory } from "./directory.js";
import { joinFight } from "./fight.js";
import { type FlagUse, flagsOf } from "./flags.js";
import { copyOf } from "./json.js";
import { packsOf } from "./packs.js";
import { rosterOf } from "./roster.js";
import { viewOf } from "./view.js";

/** Thrown to stop a command at a question that nobody has answered. */
export class OpenQuestion {
  readonly pending: Pending;

  constructor(pending: Pending) {
    this.pending = pending;
  }
}

/** Thrown to stop a command at its action, when only the odds are wanted. */
export class Planned {
  readonly action: AnyAction;
  readonly plan: AnyPlan;

  constructor(action: AnyAction, plan: AnyPlan) {
    this.action = action;
    this.plan = plan;
  }
}

export interface DraftOptions {
  readonly calls: TableCalls;
  /** What the user typed for the action's own fields. */
  readonly typed: Readonly<Record<string, unknown>>;
  readonly answers: readonly Answer[];
  readonly random?: Random;
  /** Answers a question that need not stop the command. `working` gives all that came before it. */
  settle?(pending: Pending, working: () => readonly WorkingFact[]): Answer | undefined;
  /** Has the command stop once its action is planned. */
  readonly stopsAtAction?: true;
  /** Gives each chance's value in place of playing it. */
  foresee?<T>(chance: Chance<T>): T;
  /** Ends the ids of the characters and effects that the command adds. */
  readonly tag?: string;
  /** Has the characters that it adds start hidden, so that the rules know as they come. */
  readonly blind?: boolean;
  /** Is given the copy of the table that the rules will work on, before they do. */
  track?(state: CampaignState): void;
}

/** What deciding a command has produced so far. */
export interface CommandRecord extends FlagUse {
  readonly working: WorkingFact[];
  readonly outcome: Sentence[];
  readonly started: Effect[];
  /** How much of the working came with the start of the actor's turn. */
  opening: number;
  spare: readonly Answer[];
  performed?: { readonly title: Sentence; result?: unknown };
  /** Why the action was refused, which a move may turn into a lost turn. */
  refusal?: LeylineError;
}

/** A `Game`, with the whole state in reach for the moves that every campaign has. */
export interface Draft extends Omit<Game, "addCharacter">, Pick<ReturnType<typeof rosterOf>, "addCharacter" | "idFor"> {
  readonly ruleset: RuleSet;
  readonly state: CampaignState;
  readonly directory: Directory;
  readonly record: CommandRecord;
  /** Tells the rule set of a moment. */
  hear(moment: Moment): void;
}

export function openDraft(ruleset: RuleSet, before: CampaignState, options: DraftOptions): Draft {
  const { packs, scenes, ...changeable } = before;
  const state: CampaignState = { ...copyOf(changeable), ...(packs && { packs }), ...(scenes && { scenes }) };
  options.track?.(state);
  const record: CommandRecord = {
    working: [],
    outcome: [],
    started: [],
    read: new Set(),
    supplied: new Set(),
    typedOver: new Set(),
    opening: 0,
    spare: options.answers,
  };
  const standing = ruleset.switches.filter(({ id }) => state.switches.includes(id));
  const calls = { ...options.calls, switches: [...standing, ...options.calls.switches] };
  const context = openContext(calls, record.read, (...lines) => record.working.push(...lines), packsOf(state));

  const [rolled, counted] = [new Set<string>(), new Map<string, number>()];

  function ask<T>(chance: Chance<T>): T {
    if (options.foresee) return options.foresee(chance);
    const played = playChecked(chance, record.spare, options.random);
    const settled = played.finished
      ? undefined
      : options.settle?.(played.pending, () => [...record.working, ...played.trace]);
    if (settled) {
      record.spare = [...record.spare, settled];
      return ask(chance);
    }
    record.working.push(...played.trace);
    for (const entry of played.trace) if (entry.kind === "roll") rolled.add(entry.id);
    record.spare = played.spare;
    if (!played.finished) throw new OpenQuestion(played.pending);
    return played.value;
  }

  function rollsMade(id: string): number {
    let index = counted.get(id) ?? 0;
    while (rolled.has(numbered(id, index))) index++;
    counted.set(id, index);
    return index;
  }

  function perform(action: AnyAction, { inEffect = {}, ...supplied }: Supplied<Fields, unknown>): unknown {
    const { values, note } = flagsOf(action.fields, supplied, options.typed, context, record);
    const parts = Object.entries(supplied).filter(([key]) => !(key in action.fields));
    const plan = orRefusal(() =>
      planAction(action, values, Object.fromEntries(parts), withModifiers(context, inEffect), note),
    );
    if (plan instanceof LeylineError) {
      record.refusal = plan;
      throw plan;
    }
    if (options.stopsAtAction) throw new Planned(action, plan);
    record.performed ??= { title: plan.title };
    const result = ask(plan.chance);
    record.performed.result ??= result;
    record.outcome.push(...plan.describe(result));
    return result;
  }

  const directory = new Directory(state);
  const draft: Draft = {
    ruleset,
    state,
    directory,
    record,
    ...viewOf(ruleset, state, directory),
    ...context,
    ...rosterOf(ruleset, state, directory, () => draft, options),
    ask,
    roll: (spec) => ask(roll({ ...spec, id: numbered(spec.id, rollsMade(spec.id)) })),
    rollsMade,
    perform: perform as Game["perform"],
    flags(fields, supplied): never {
      const { values, note } = flagsOf(fields, supplied, options.typed, context, record);
      return watch(values, note).proxy as never;
    },
    joinFight: (newcomer) => state.clock.ranks && joinFight(draft, newcomer),
    report: (sentence) => record.outcome.push(sentence),
    leadWith<T>(work: () => T): T {
      const earlier = record.outcome.length;
      const value = work();
      record.outcome.unshift(...record.outcome.splice(earlier));
      return value;
    },
    hear: (moment) => ruleset.campaign.onMoment?.(draft, moment),
  };
  return draft;
}
