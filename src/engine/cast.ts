import type { Answer } from "../dice/play.js";
import { answersIn, type CastOptions, playChecked, randomFor, typedAnswers } from "./answers.js";
import type { Unused } from "./context.js";
import { asRecord } from "./input.js";
import { type Prepared, prepare } from "./prepare.js";
import type { RuleSet } from "./ruleset.js";
import { textIn, unmarked } from "./telling.js";
import type { WorkingEntry } from "./working.js";

/** What casts, odds and half-finished casts have in common. */
export interface Report<Entry = WorkingEntry> {
  readonly ruleset: string;
  readonly action: string;
  readonly title: string;
  readonly working: readonly Entry[];
  readonly unused: readonly Unused[];
}

export interface Cast<Result = unknown> extends Report {
  readonly result: Result;
  /** The outcome in the game's words. */
  readonly outcome: readonly string[];
  /** Options for `cast` that give this same result again. */
  readonly replay: { readonly dice: Record<string, string>; readonly choices: Record<string, string[]> };
}

export function reportOf<Entry extends object>(
  ruleset: RuleSet,
  { actionId, plan, working, unused }: Prepared,
  trace: readonly Entry[],
): Report<Entry | Prepared["working"][number]> {
  const title = textIn(plan.title);
  return { ruleset: ruleset.id, action: actionId, title, working: unmarked([...working, ...trace]), unused };
}

export function replayOf(answers: readonly Answer[]): Cast["replay"] {
  const replay: Cast["replay"] = { dice: {}, choices: {} };
  for (const { kind, id, text } of answers) {
    if (kind === "roll") replay.dice[id] = text;
    else replay.choices[id] = [...(replay.choices[id] ?? []), text];
  }
  return replay;
}

export function unusedAnswers(spare: readonly Answer[]): Unused[] {
  return spare.map(({ kind, id }) => ({ kind: kind === "roll" ? "dice" : "choice", name: id }));
}

export function unusedSeed({ seed }: CastOptions, working: readonly WorkingEntry[]): Unused[] {
  const rolled = working.some((entry) => entry.kind === "roll" && entry.source === "auto");
  return rolled || seed === undefined ? [] : [{ kind: "seed", name: String(seed) }];
}

export function finishedCast(
  ruleset: RuleSet,
  prepared: Prepared,
  played: { readonly value: unknown; readonly trace: readonly WorkingEntry[]; readonly spare: readonly Answer[] },
): Cast {
  return {
    result: played.value,
    outcome: prepared.plan.describe(played.value).map(textIn),
    ...reportOf(ruleset, prepared, played.trace),
    unused: [...prepared.unused, ...unusedAnswers(played.spare)],
    replay: replayOf(answersIn(played.trace)),
  };
}

export function castAction(ruleset: RuleSet, input: unknown, options: CastOptions = {}): Cast {
  const prepared = prepare(ruleset, input);
  const random = randomFor(asRecord(options, "The options").seed);
  const played = playChecked(prepared.plan.chance, typedAnswers(prepared.action, options), random);
  if (!played.finished) throw new TypeError("A play with a generator cannot stop.");
  const cast = finishedCast(ruleset, prepared, played);
  return { ...cast, unused: [...cast.unused, ...unusedSeed(options, cast.working)] };
}
