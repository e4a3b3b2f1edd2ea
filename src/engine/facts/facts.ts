// A rule states facts: words that mention characters and effects by id, marked with whose numbers they give away. They
// are worded at the edge, for one reader, and a fact with no mark stays with the GM.
import { inFull, joined, type Mention, type Phrase } from "../../dice/phrase.js";

/**
 * Whose secret something is: a character, a character's id, or a role ("caster" is whoever acts, and "target" is all
 * whom it is aimed at). `{ effect }`, with an effect's id, stands for the secret that the effect is there.
 */
export type Party = string | { readonly id: string } | { readonly effect: string };

/** One way to tell a fact to the players, who get it if they may know all that it gives away. */
interface Telling {
  readonly text: Phrase;
  readonly about: readonly Exclude<Party, { id: string }>[];
}

export interface Fact {
  readonly text: Phrase;
  /** The players get the first of these that they may know. */
  readonly told?: readonly Telling[];
}

export type Sentence = Phrase | Fact;

/** A character, which has a condition, or an effect, which has its ends. */
type Mentionable = Omit<Mention, "kind"> & ({ readonly condition: string } | { readonly ends: readonly object[] });

/** A character or an effect as a phrase, for wherever words are wanted. */
export function mention(subject: Mentionable): Phrase {
  const kind: Mention["kind"] = "condition" in subject ? "character" : "effect";
  return [{ kind, id: subject.id, name: subject.name }];
}

function isPhrase(value: unknown): value is Phrase {
  return typeof value === "string" || Array.isArray(value);
}

/** Writes a phrase, as in say`${caster} drops ${spell}.` A name that is pasted in as text could not be kept secret. */
export function say(words: TemplateStringsArray, ...values: readonly (Phrase | number | Mentionable)[]): Phrase {
  const parts: Phrase[] = [words[0] as string];
  for (const [index, value] of values.entries()) {
    parts.push(typeof value === "number" ? String(value) : isPhrase(value) ? value : mention(value));
    parts.push(words[index + 1] as string);
  }
  return joined(parts);
}

export function phraseOf(sentence: Sentence): Phrase {
  return isPhrase(sentence) ? sentence : sentence.text;
}

export function tellingsOf(sentence: Sentence): readonly Telling[] {
  return isPhrase(sentence) ? [] : (sentence.told ?? []);
}

/** A sentence as the GM reads it. */
export function textOf(sentence: Sentence): string {
  return inFull(phraseOf(sentence));
}

export type Marked<T> = T extends Phrase ? Fact : T;

/**
 * Marks a line or a sentence as giving away the numbers of `parties` and no other secret. Where those are not open,
 * players are told `otherwise`, which is marked in its turn.
 */
export function about<T extends Sentence>(parties: Party | readonly Party[], what: T, otherwise?: Fact): Marked<T>;
export function about(parties: Party | readonly Party[], what: Sentence, otherwise?: Fact): Fact {
  const listed: readonly Party[] = Array.isArray(parties) ? parties : [parties];
  const ids = listed.map((party) => (typeof party !== "string" && "id" in party ? party.id : party));
  const told = [{ about: ids, text: phraseOf(what) }, ...(otherwise?.told ?? [])];
  // Node is several times slower to add a key to a spread, and every line of every odds call comes through here.
  return isPhrase(what) ? { text: what, told } : Object.assign({}, what, { told });
}

/** Marks a line or a sentence that gives away no secret at all. */
export function openly<T extends Sentence>(what: T): Marked<T> {
  return about([], what);
}

/** Marks a sentence that gives away no more than that an effect is there. */
export function aboutEffect({ id }: { readonly id: string }, text: Phrase): Fact {
  return about({ effect: id }, text);
}
