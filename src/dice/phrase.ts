/** A character or an effect, as words refer to it. What it is called is left to whoever words it for a reader. */
export interface Mention {
  readonly kind: "character" | "effect";
  readonly id: string;
  /** What the GM reads. */
  readonly name: string;
}

/** Words, with whom and what they mention kept apart. */
export type Phrase = string | readonly (string | Mention)[];

export type Wording = (phrase: Phrase) => string;

export function mentionsIn(phrase: Phrase): Mention[] {
  return typeof phrase === "string" ? [] : phrase.filter((part) => typeof part !== "string");
}

/** After a name that reads as a plural, a possessive is the apostrophe alone: the Gangers' turn, but Voss's. */
function following(name: string, words: string): string {
  return words.startsWith("'s") && /[^aisu]s$/.test(name) ? `'${words.slice(2)}` : words;
}

export function wordingBy(nameOf: (mention: Mention) => string): Wording {
  return (phrase) =>
    typeof phrase === "string"
      ? phrase
      : phrase.reduce<string>(
          (text, part) => text + (typeof part === "string" ? following(text, part) : nameOf(part)),
          "",
        );
}

/** A phrase as the GM reads it. */
export const inFull: Wording = wordingBy(({ name }) => name);

/** Phrases one after another. Without a mention among them, the result is plain text. */
export function joined(phrases: readonly Phrase[], separator = ""): Phrase {
  if (phrases.every((phrase) => typeof phrase === "string")) return phrases.join(separator);
  return phrases.flatMap((phrase, index) => [index > 0 ? separator : "", phrase].flat()).filter((part) => part !== "");
}
