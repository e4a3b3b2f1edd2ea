import { z } from "zod";
import type { Chance } from "../../dice/chance.js";
import { type Answer, type Played, play, RejectedAnswer } from "../../dice/play.js";
import { largestSeed, type Random, secureRandom, seededRandom } from "../../dice/random.js";
import { quote, unknownName } from "../../dice/typed.js";
import type { AnyAction } from "../actions/action.js";
import { LeylineError } from "../basics/errors.js";
import { lookUp } from "../basics/names.js";
import type { WorkingEntry, WorkingFact } from "../facts/working.js";
import { integer, optional } from "../fields/fields.js";
import { asRecord, parseFields } from "../fields/input.js";

/** A roll's or a choice's id, that of a further one of its kind, or with ID that of any character's. */
type Numbered<Id extends string> = Id extends `${infer Kind}-ID` ? `${Kind}-${string}` : Id | `${Id}-${number}`;

/** Answers by id. An empty type would let any key through. */
type ById<Id extends string, Answer> = [Id] extends [never]
  ? Readonly<Record<string, never>>
  : { readonly [Key in Numbered<Id>]?: Answer };

export interface CastOptions<RollId extends string = string, ChoiceId extends string = string> {
  /** Makes the rolls repeatable: a whole number from 0 to 2^32 - 1. */
  readonly seed?: number | string;
  /** Physical dice by roll id, as text, a total or a list of faces. Other rolls are made at random. */
  readonly dice?: ById<RollId, string | number | readonly (string | number)[]>;
  /** Answers by choice id, in order. Other choices follow their policy. */
  readonly choices?: ById<ChoiceId, string | readonly string[]>;
}

const longestAnswer = 10_000;
const mostAnswers = 1000;

export const answersSchema: z.ZodType<Answer[]> = z
  .array(
    z.object({
      kind: z.enum(["roll", "choice"]),
      id: z.string().max(100),
      text: z.string().max(longestAnswer),
      source: z.enum(["typed", "auto"]),
    }),
  )
  .max(mostAnswers);

const codes = { roll: "bad-dice", choice: "bad-choice" } as const;
const optionNames = { roll: "dice", choice: "choices" } as const;

function refusal(kind: Answer["kind"], problem: string): LeylineError {
  return new LeylineError(codes[kind], problem, { field: optionNames[kind] });
}

export function typedAnswer(kind: Answer["kind"], id: string, typed: unknown): Answer {
  const parts: unknown[] = Array.isArray(typed) ? typed : [typed];
  const readable = parts.every((part) => typeof part === "string" || typeof part === "number");
  const text = readable ? parts.join(",") : "";
  if (!readable || text.length > longestAnswer) {
    throw refusal(kind, `${id} cannot be ${quote(typed)}. Use text of up to ${longestAnswer} characters.`);
  }
  return { kind, id, text, source: "typed" };
}

/** The declared id that `typed` means, keeping the number of a further roll such as `resist-2`. */
function declaredId(kind: Answer["kind"], declared: Readonly<Record<string, string>>, typed: string): string {
  const ids = Object.keys(declared);
  const lower = typed.toLowerCase();
  if (ids.some((id) => id.endsWith("-ID") && lower.startsWith(id.slice(0, -2)))) return lower;
  const [, name = typed, number] = /^(.{1,60}?)[\s_-]?(\d{1,3})$/.exec(typed) ?? [];
  const found = lookUp(
    ids.map((id) => ({ id })),
    name,
  );
  if (!found) throw refusal(kind, unknownName(kind, typed, ids));
  return number === undefined || number === "1" ? found.id : `${found.id}-${number}`;
}

export function typedAnswers(
  action: Pick<AnyAction, "rolls" | "choices">,
  { dice = {}, choices = {} }: CastOptions,
): Answer[] {
  const rolls = Object.entries(asRecord(dice, "dice")).map(([name, faces]) =>
    typedAnswer("roll", declaredId("roll", action.rolls, name), faces),
  );
  const repeated = rolls.find(({ id }, index) => rolls.findIndex((other) => other.id === id) < index);
  if (repeated) throw refusal("roll", `The roll ${quote(repeated.id)} was given twice.`);
  const picks = Object.entries(asRecord(choices, "choices")).flatMap(([name, picked]) => {
    const id = declaredId("choice", action.choices ?? {}, name);
    return [picked].flat().map((one) => typedAnswer("choice", id, one));
  });
  if (picks.length > mostAnswers) throw refusal("choice", `${picks.length} are too many. The limit is ${mostAnswers}.`);
  return [...rolls, ...picks];
}

const seedFields = {
  seed: optional(integer({ label: "Seed", help: "Makes the rolls repeatable.", min: 0, max: largestSeed })),
};

export function randomFor(seed: unknown): Random {
  const checked = parseFields(seedFields, { seed }).seed;
  return checked === undefined ? secureRandom : seededRandom(checked);
}

/** As `play`, with bad answers turned into coded errors. */
export function playChecked<T>(
  chance: Chance<T>,
  answers: readonly Answer[],
  random?: Random,
): Played<T> & { readonly trace: readonly WorkingFact[] } {
  try {
    // Every note is a `Line`, because rule sets make theirs with the builders in `working.ts`.
    return play(chance, answers, random) as Played<T> & { readonly trace: readonly WorkingFact[] };
  } catch (error) {
    if (!(error instanceof RejectedAnswer)) throw error;
    throw refusal(error.answer.kind, `${error.answer.id}: ${error.message}`);
  }
}

/** The answers that replay a working. */
export function answersIn(working: readonly (WorkingEntry | WorkingFact)[]): Answer[] {
  return working.flatMap((entry) =>
    entry.kind === "note" ? [] : [{ kind: entry.kind, id: entry.id, text: entry.text, source: entry.source }],
  );
}
