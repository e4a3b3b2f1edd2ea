import { type Chance, numbered, type Roll, roll } from "../dice/chance.js";
import type { Answer, Pending } from "../dice/play.js";
import type { Random } from "../dice/random.js";
import { playChecked } from "../engine/answers.js";
import { openContext, withModifiers } from "../engine/context.js";
import type { Game, Moment } from "../engine/game.js";
import type { TableCalls } from "../engine/input.js";
import { type AnyPlan, planAction } from "../engine/prepare.js";
import { tableRules } from "../engine/rule.js";
import type { AnyAction, RuleSet } from "../engine/ruleset.js";
import type { CampaignState } from "../engine/state.js";
import type { Sentence } from "../engine/telling.js";
import { type Modifier, type WorkingEntry, warning } from "../engine/working.js";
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

export interface Terms {
  readonly calls: TableCalls;
  /** What the user typed for the action's own fields. */
  readonly typed: Readonly<Record<string, unknown>>;
  readonly answers: readonly Answer[];
  readonly random?: Random;
  /** Answers a question that need not stop the command. */
  settle?(pending: Pending): Answer | undefined;
  readonly forOdds?: boolean;
  /** Ends the ids of the characters that the command adds. */
  readonly tag?: string;
}

/** What deciding a command has produced so far. */
export interface Minutes {
  readonly working: WorkingEntry[];
  readonly outcome: Sentence[];
  /** The inputs and table's calls that were used. */
  readonly read: Set<unknown>;
  /** The action's inputs that the campaign supplies, and those of them that were typed in its place. */
  readonly supplied: string[];
  readonly typedOver: string[];
  spare: readonly Answer[];
  performed?: { readonly title: Sentence; result?: unknown };
}

/** A `Game`, with the whole state in reach for the moves that every campaign has. */
export interface Draft extends Omit<Game, "addCharacter">, Pick<ReturnType<typeof rosterOf>, "addCharacter"> {
  readonly ruleset: RuleSet;
  readonly state: CampaignState;
  readonly minutes: Minutes;
  /** Tells the rule set of a moment. */
  hear(moment: Moment): void;
}

export function openDraft(ruleset: RuleSet, before: CampaignState, terms: Terms): Draft {
  const { packs, ...changeable } = before;
  const state: CampaignState = { ...structuredClone(changeable), ...(packs && { packs }) };
  const minutes: Minutes = {
    working: [],
    outcome: [],
    read: new Set(),
    supplied: [],
    typedOver: [],
    spare: terms.answers,
  };
  const standing = ruleset.switches.filter(({ id }) => state.switches.includes(id));
  const calls = { ...terms.calls, switches: [...standing, ...terms.calls.switches] };
  const context = openContext(calls, minutes.read, (...lines) => minutes.working.push(...lines), packsOf(state));

  function ask<T>(chance: Chance<T>): T {
    const played = playChecked(chance, minutes.spare, terms.random);
    const settled = played.finished ? undefined : terms.settle?.(played.pending);
    if (settled) {
      minutes.spare = [...minutes.spare, settled];
      return ask(chance);
    }
    minutes.working.push(...played.trace);
    minutes.spare = played.spare;
    if (!played.finished) throw new OpenQuestion(played.pending);
    return played.value;
  }

  function rollOnce<Value, Tally>(spec: Roll<Value, Tally>): Tally {
    const made = new Set(minutes.working.map((entry) => entry.kind === "roll" && entry.id));
    let index = 0;
    while (made.has(numbered(spec.id, index))) index++;
    return ask(roll({ ...spec, id: numbered(spec.id, index) }));
  }

  function perform(
    action: AnyAction,
    supplied: Readonly<Record<string, unknown>>,
    modifiers: Readonly<Record<string, readonly Modifier[]>> = {},
  ): unknown {
    minutes.supplied.push(...Object.keys(supplied));
    // A move's own field of the same name is not used just because the action reads what was supplied under it.
    const read = new Set<unknown>();
    const plan = planAction(action, { ...supplied, ...terms.typed }, withModifiers(context, modifiers), read);
    for (const [key, value] of Object.entries(terms.typed).filter(([key]) => read.has(key))) {
      minutes.read.add(key);
      if (supplied[key] === undefined) continue;
      minutes.typedOver.push(key);
      if (String(supplied[key]) === String(value)) continue;
      const instead = `${value} was typed in place of the campaign's ${String(supplied[key]) || "none"}`;
      context.explain(warning(tableRules.edit, `${action.fields[key]?.label}: ${instead}.`));
    }
    if (terms.forOdds) throw new Planned(action, plan);
    minutes.performed ??= { title: plan.title };
    const result = ask(plan.chance);
    minutes.performed.result ??= result;
    minutes.outcome.push(...plan.describe(result));
    return result;
  }

  const draft: Draft = {
    ...viewOf(state),
    ...context,
    ...rosterOf(ruleset, state, () => draft, terms.tag),
    ruleset,
    state,
    minutes,
    ask,
    roll: rollOnce,
    perform: perform as Game["perform"],
    report: (sentence) => minutes.outcome.push(sentence),
    // What a turn's start brings can hang on dice, and odds are never sampled.
    hear: (moment) => terms.forOdds || ruleset.campaign.onMoment?.(draft, moment),
  };
  return draft;
}
