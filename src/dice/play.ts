import { byPolicy, type Chance, type Choice, type Note, type Roll } from "./chance.js";
import { type EarlierRoll, makeFaces, parseFaces } from "./faces.js";
import { inFull, type Phrase, type Wording } from "./phrase.js";
import type { Face } from "./pool.js";
import type { Random } from "./random.js";
import { AnswerError, loosely, unknownName } from "./typed.js";

/** Faces for a roll or an option for a choice, as text. A play is replayed from its answers alone. */
export interface Answer {
  readonly kind: "roll" | "choice";
  readonly id: string;
  readonly text: string;
  /** `typed` came from a person. `auto` came from the generator or the policy. */
  readonly source: "typed" | "auto";
}

interface Asked<Text> {
  readonly id: string;
  readonly by: string;
  readonly label: Text;
}

interface Listed<Text> {
  readonly id: string;
  readonly label: Text;
}

export type Question =
  | (Asked<string> & {
      readonly kind: "roll";
      readonly at?: string;
      readonly dice: readonly string[];
      /** The faces of each kind of die, by its name. */
      readonly faces: Readonly<Record<string, readonly string[]>>;
      /** The faces that add another roll of their die. */
      readonly exploding: readonly string[];
    })
  | (Asked<string> & {
      readonly kind: "choice";
      readonly options: readonly Listed<string>[];
      readonly suggested: string;
      /** An answer that is likely better than the suggested one, for someone who has read its label. */
      readonly advice?: Listed<string>;
      /** Whether it may also take an answer that is not among the options. */
      readonly byHand: boolean;
      /** What the game's own screen draws the choice from. */
      readonly detail?: unknown;
    });

/** The words of a record are a `Phrase` until they are worded for a reader. */
export interface RollRecord<Text = string> extends Answer, Asked<Text> {
  readonly kind: "roll";
  readonly at?: string;
  readonly dice: readonly string[];
  readonly faces?: readonly string[];
}

export interface ChoiceRecord<Text = string> extends Answer, Asked<Text> {
  readonly kind: "choice";
  readonly picked: Text;
  /** The policy that decided, where nobody did. */
  readonly policy?: string;
  readonly options: readonly Listed<Text>[];
}

export type TraceEntry = Note | RollRecord<Phrase> | ChoiceRecord<Phrase>;

export type Pending =
  | { readonly kind: "roll"; readonly roll: Roll<unknown, unknown> }
  | { readonly kind: "choose"; readonly choice: Choice<unknown> };

export type Played<T> = {
  readonly trace: readonly TraceEntry[];
  /** Answers that nothing asked for. */
  readonly spare: readonly Answer[];
} & ({ readonly finished: true; readonly value: T } | { readonly finished: false; readonly pending: Pending });

/** An `AnswerError`, with the answer that caused it. */
export class RejectedAnswer extends Error {
  readonly answer: Answer;

  constructor(answer: Answer, cause: AnswerError) {
    super(cause.message, { cause });
    this.answer = answer;
  }
}

export function questionOf(pending: Pending, word: Wording = inFull): Question {
  if (pending.kind === "roll") {
    const { id, by, at, label, pool } = pending.roll;
    const kinds = [...new Set(pool.dice)];
    const labels = (faces: readonly Face<unknown>[]): string[] => [...new Set(faces.map((face) => face.label))];
    const faces = Object.fromEntries(kinds.map((die) => [die.name, labels(die.faces)]));
    const exploding = labels(kinds.flatMap((die) => die.faces).filter(({ value }) => pool.explodes?.(value)));
    const dice = pool.dice.map((die) => die.name);
    return { kind: "roll", id, by, ...(at && { at }), label: word(label), dice, faces, exploding };
  }
  const { choice } = pending;
  const { id, by, label, advice } = choice;
  return {
    kind: "choice",
    id,
    by,
    label: word(label),
    options: choice.options().map((option) => ({ id: option.id, label: word(option.label) })),
    suggested: byPolicy(choice).id,
    ...(advice && { advice: { id: advice.name, label: word(advice.pick().label) } }),
    byHand: choice.byHand !== undefined,
    ...(choice.detail && { detail: choice.detail() }),
  };
}

/** Rolls the dice, or lets the policy choose. */
export function autoAnswer(pending: Pending, random: Random, keep?: EarlierRoll): Answer {
  return pending.kind === "roll"
    ? { kind: "roll", id: pending.roll.id, ...makeFaces(pending.roll.pool, random, keep) }
    : { kind: "choice", id: pending.choice.id, text: byPolicy(pending.choice).id, source: "auto" };
}

function readRoll({ by, at, label, pool }: Roll<unknown, unknown>, answer: Answer): [unknown, TraceEntry] {
  const { tally, ...shown } = parseFaces(pool, answer.text);
  const { id, text, source } = answer;
  const dice = pool.dice.map((die) => die.name);
  return [tally, { kind: "roll", id, text, source, by, ...(at && { at }), label, dice, ...shown }];
}

function readChoice(choice: Choice<unknown>, answer: Answer): [unknown, TraceEntry] {
  const options = choice.options();
  const { advice } = choice;
  const picked =
    options.find(({ id }) => id === answer.text) ??
    options.find(({ id }) => loosely(id) === loosely(answer.text)) ??
    (advice && loosely(advice.name) === loosely(answer.text) ? { ...advice.pick(), id: advice.name } : undefined) ??
    choice.byHand?.(answer.text);
  if (!picked) {
    const ids = [...options.map(({ id }) => id), ...(advice ? [advice.name] : [])];
    throw new AnswerError(unknownName("option", answer.text, ids));
  }
  const { by, label, policy } = choice;
  const decided = answer.source === "auto" && policy ? { policy: policy.name } : {};
  const offered = options.map((option) => ({ id: option.id, label: option.label }));
  const { id, source } = answer;
  return [
    picked.value,
    { kind: "choice", id, text: picked.id, source, by, label, picked: picked.label, ...decided, options: offered },
  ];
}

function read(pending: Pending, answer: Answer): [unknown, TraceEntry] {
  try {
    return pending.kind === "roll" ? readRoll(pending.roll, answer) : readChoice(pending.choice, answer);
  } catch (error) {
    throw error instanceof AnswerError ? new RejectedAnswer(answer, error) : error;
  }
}

/** Nobody need be asked to roll no dice, or to choose where there is no choice. */
function needsAsking(pending: Pending): boolean {
  if (pending.kind === "roll") return pending.roll.pool.dice.length > 0;
  const { choice } = pending;
  return !choice.isObvious && (choice.options().length > 1 || choice.byHand !== undefined);
}

/**
 * Walks `chance` with the answers given. Where they run out it goes on by `random` and by policy, or, without
 * `random`, stops at the open question.
 */
export function play<T>(chance: Chance<T>, answers: readonly Answer[], random?: Random): Played<T> {
  const spare = [...answers];
  const trace: TraceEntry[] = [];
  const later: ((value: unknown) => Chance<unknown>)[] = [];

  function answerFor(pending: Pending): Answer | undefined {
    const [kind, id] = pending.kind === "roll" ? ["roll", pending.roll.id] : ["choice", pending.choice.id];
    const index = spare.findIndex((answer) => answer.kind === kind && answer.id === id);
    if (index >= 0) return spare.splice(index, 1)[0];
    if (random) return autoAnswer(pending, random);
    return needsAsking(pending) ? undefined : autoAnswer(pending, () => 0);
  }

  let { form }: Chance<unknown> = chance;
  for (;;) {
    if (form.kind === "step") {
      later.push(form.next);
      form = form.first.form;
      continue;
    }
    let value: unknown;
    if (form.kind === "done") {
      value = form.value;
      trace.push(...(form.notes?.() ?? []));
    } else {
      const answer = answerFor(form);
      if (!answer) return { finished: false, pending: form, trace, spare };
      const [tally, record] = read(form, answer);
      value = tally;
      trace.push(record);
    }
    const next = later.pop();
    if (!next) return { finished: true, value: value as T, trace, spare };
    form = next(value).form;
  }
}
