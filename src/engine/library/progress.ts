import { z } from "zod";
import type { EarlierRoll } from "../../dice/faces.js";
import { type Answer, autoAnswer, type Pending, type Question, questionOf } from "../../dice/play.js";
import { type Random, secureRandom } from "../../dice/random.js";
import type { Report } from "../actions/prepared.js";
import { LeylineError } from "../basics/errors.js";
import { asRecord } from "../fields/input.js";
import type { RuleSet } from "../ruleset.js";
import { answersIn, answersSchema, type CastOptions, playChecked, typedAnswer, typedAnswers } from "./answers.js";
import { type Cast, finishedCast, reportOf } from "./cast.js";
import { findAction, prepare } from "./prepare.js";

/** A half-finished cast. It is plain JSON, and all that is needed to go on. */
export interface Progress<Result = unknown> {
  readonly format: 1;
  readonly ruleset: string;
  readonly input: Readonly<Record<string, unknown>>;
  readonly answers: readonly Answer[];
  /** Never set. It carries the type of the result from one step to the next. */
  readonly result?: Result;
}

/**
 * Typed faces or an option's id; or `auto`, which rolls the dice or follows the policy. With `keep`, the record of an
 * earlier roll, only the dice that are new to the pool are rolled.
 */
export type Reply =
  { readonly answer: string | number } | { readonly auto: true; readonly random?: Random; readonly keep?: EarlierRoll };

export type Step<Result = unknown> =
  | (Report & { readonly status: "waiting"; readonly question: Question; readonly progress: Progress<Result> })
  | (Cast<Result> & { readonly status: "finished" });

const progressSchema: z.ZodType<Progress> = z.object({
  format: z.literal(1),
  ruleset: z.string(),
  input: z.record(z.string(), z.unknown()),
  answers: answersSchema,
});

export function parseProgress(saved: unknown): Progress {
  const parsed = progressSchema.safeParse(saved);
  if (parsed.success) return parsed.data;
  throw new LeylineError("bad-progress", `This is not a saved cast of format 1. ${z.prettifyError(parsed.error)}`);
}

export function answerTo(pending: Pending, reply: Reply): Answer {
  asRecord(reply, "The reply");
  if ("auto" in reply) return autoAnswer(pending, reply.random ?? secureRandom, reply.keep);
  const { kind, id } = questionOf(pending);
  return typedAnswer(kind, id, reply.answer);
}

/** Replays `progress`, gives `reply` to its open question, and stops at the next one. */
export function advance(ruleset: RuleSet, progress: Progress, reply?: Reply): Step {
  const prepared = prepare(ruleset, progress.input);
  const { chance } = prepared.plan;
  let played = playChecked(chance, progress.answers);
  if (reply && !played.finished) {
    played = playChecked(chance, [...answersIn(played.trace), answerTo(played.pending, reply), ...played.spare]);
  }
  if (played.finished) return { status: "finished", ...finishedCast(ruleset, prepared, played) };
  return {
    status: "waiting",
    question: questionOf(played.pending),
    progress: { ...progress, answers: [...answersIn(played.trace), ...played.spare] },
    ...reportOf(ruleset, prepared, played.trace),
  };
}

export function begin(ruleset: RuleSet, input: unknown, options: CastOptions = {}): Step {
  const given = asRecord(input, "The input");
  const answers = typedAnswers(findAction(ruleset, given.action).action, asRecord(options, "The options"));
  return advance(ruleset, { format: 1, ruleset: ruleset.id, input: { ...given }, answers });
}
