import type { Answer } from "../../dice/play.js";
import type { Unused } from "../actions/context.js";
import type { Prepared, Report } from "../actions/prepared.js";
import { textOf } from "../facts/facts.js";
import { type WorkingEntry, type WorkingFact, wordEntry } from "../facts/working.js";
import type { RuleSet } from "../ruleset.js";
import { answersIn, type CastOptions } from "./answers.js";

export interface Cast<Result = unknown> extends Report {
  readonly result: Result;
  /** The outcome in the game's words. */
  readonly outcome: readonly string[];
  /** Options for `cast` that give this same result again. */
  readonly replay: { readonly dice: Record<string, string>; readonly choices: Record<string, string[]> };
}

export function reportOf(
  ruleset: RuleSet,
  { actionId, plan, working, unused }: Prepared,
  trace: readonly WorkingFact[],
): Report {
  const worded = [...working, ...trace].map((fact) => wordEntry(fact));
  return { ruleset: ruleset.id, action: actionId, title: textOf(plan.title), working: worded, unused };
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
  played: { readonly value: unknown; readonly trace: readonly WorkingFact[]; readonly spare: readonly Answer[] },
): Cast {
  return {
    result: played.value,
    outcome: prepared.plan.describe(played.value).map(textOf),
    ...reportOf(ruleset, prepared, played.trace),
    unused: [...prepared.unused, ...unusedAnswers(played.spare)],
    replay: replayOf(answersIn(played.trace)),
  };
}
