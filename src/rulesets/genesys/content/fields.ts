import {
  amount,
  type Field,
  forOneRoll,
  freeText,
  optional,
  toggle,
  withDefault,
  word,
} from "../../../engine/fields/index.js";

/** A count that holds for one roll, and so is not saved with a favorite. */
export function rollAmount(label: string, help: string, max: number): ReturnType<typeof amount> {
  return forOneRoll(amount({ label, help, max }));
}

/** A circumstance that holds for one roll. */
export function rollToggle(label: string, help: string): ReturnType<typeof toggle> {
  return forOneRoll(toggle({ label, help }));
}

/** One of a few words, the first unless given. */
export function pick<const Word extends string>(
  label: string,
  help: string,
  words: readonly Word[],
): Field<Word, string | number | undefined> {
  return withDefault(word({ label, help, words }), words[0] as Word);
}

/** The name of something, which may be left out. */
export function naming(
  label: string,
  help: string,
  examples: readonly string[],
): Field<string | undefined, string | number | undefined> {
  return optional(freeText({ label, help, examples }));
}
