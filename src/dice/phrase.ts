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

export function wordingBy(nameOf: (mention: Mention) => string): Wording {
  return (phrase) =>
    typeof phrase === "string"
      ? phrase
      : phrase.map((part) => (typeof part === "string" ? part : nameOf(part))).join("");
}

/** A phrase as the GM reads it. */
export const inFull: Wording = wordingBy(({ name }) => name);

/** Phrases one after another. Without a mention among them, the result is plain text. */
export function joined(phrases: readonly Phrase[], separator = ""): Phrase {
  if (phrases.every((phrase) => typeof phrase === "string")) return phrases.join(separator);
  return phrases.flatMap((phrase, index) => [index > 0 ? separator : "", phrase].flat()).filter((part) => part !== "");
}
