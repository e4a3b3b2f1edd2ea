import { quote } from "../../../../dice/index.js";
import { findNamed, kebabCase, LeylineError, lookUp, reject } from "../../../../engine/basics/index.js";
import { capitalized } from "../../../../engine/facts/index.js";
import {
  type Field,
  type Fields,
  forOneRoll,
  parseFields,
  repeatable,
  type Values,
  written,
} from "../../../../engine/fields/index.js";

export type StatLine<F extends Fields> = Values<F> & { readonly name?: string };

/** Makes a reader for someone written on one line, such as "Guard will=12 ht=10". Words without a value are the name. */
export function statLineParser<F extends Fields>(fields: F): (typed: string) => StatLine<F> {
  const keys = Object.keys(fields).map((key) => ({ id: kebabCase(key), key }));
  return (typed) => {
    const given: Record<string, string> = {};
    const name: string[] = [];
    for (const token of typed.replace(/\s*=\s*/g, "=").match(/[^\s,;]+/g) ?? []) {
      const [word = "", ...value] = token.split("=");
      if (value.length === 0) {
        name.push(word);
        continue;
      }
      const { id, key } = findNamed("number", keys, word);
      if (key in given) reject(`${quote(typed)} has ${id} twice. Give it once.`);
      given[key] = value.join("=");
    }
    // Otherwise "Guard dr 4" would pass as the name of someone without armor.
    const stray = name.find((word, at) => lookUp(keys, word) && /^[+-]?\d/.test(name[at + 1] ?? ""));
    if (stray) reject(`${quote(typed)} lacks an equals sign. Write ${stray}=NUMBER.`);
    try {
      return { ...parseFields(fields, given), name: name.join(" ") || undefined } as StatLine<F>;
    } catch (error) {
      if (!(error instanceof LeylineError)) throw error;
      return reject(`${kebabCase(error.field ?? "")} in ${quote(typed)}: ${error.problem}`);
    }
  };
}

/** A flag that takes one such line each time, up to `max` of them. */
export function statLines<F extends Fields>(
  flag: string,
  max: number,
  fields: F,
  notation: { help: string; examples: readonly string[]; placeholder?: string },
): Field<readonly StatLine<F>[], readonly (string | number)[] | undefined> {
  const described = { label: capitalized(flag), placeholder: flag.toUpperCase(), ...notation };
  return forOneRoll(repeatable(written({ ...described, parse: statLineParser(fields) }), { flag, max }));
}
