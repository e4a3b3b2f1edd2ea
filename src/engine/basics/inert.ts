/** Spells out control characters and direction overrides, so that users' text cannot drive the terminal. */
export function inert(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** For JSON and YAML, where the same spelling is also an escape that reads back as the character. */
export function inertLines(text: string): string {
  return text.split("\n").map(inert).join("\n");
}
