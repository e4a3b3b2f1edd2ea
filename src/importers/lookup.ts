/** Rows of words or phrases, and what a name that has one of them becomes. */
export type Lookup<T> = readonly (readonly [phrases: readonly string[], gives: T])[];

/** Lower case without accents, and with one space around each word. */
export function plainWords(text: string): string {
  const words =
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return ` ${words.join(" ")} `;
}

export function allMatches<T>(lookup: Lookup<T>, text: string): T[] {
  const words = plainWords(text);
  return lookup.filter(([phrases]) => phrases.some((one) => words.includes(plainWords(one)))).map(([, gives]) => gives);
}

export function firstMatch<T>(lookup: Lookup<T>, text: string): T | undefined {
  return allMatches(lookup, text)[0];
}

/**
 * The first row that has one of `names` whole, apart from a variant in parentheses or after a comma. One word says too
 * little of a spell: Increase Noise is nothing like Increase Attribute.
 */
export function firstNamed<T>(lookup: Lookup<T>, names: readonly string[]): T | undefined {
  const wanted = names.map((name) => plainWords(name.replace(/[(,].*/s, "")));
  return lookup.find(([phrases]) => phrases.some((one) => wanted.includes(plainWords(one))))?.[1];
}
