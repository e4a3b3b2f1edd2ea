import type { Entries } from "../campaign/merge.js";
import { limits } from "../campaign/schemas.js";
import { loosely } from "../dice/index.js";
import type { CharacterDocument, Favorite } from "../engine/campaigns/index.js";
import { type Field, type Fields, isRecord } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { Notes, Titled } from "./notes.js";

// Other tools allow names and numbers that a sheet cannot hold. These bring them within bounds, and say so.

/** Leaves room for a number or a word to be added within the shortest limit that a sheet has. */
const longestName = 50;

export function fitName(name: string, notes: Notes): string {
  if (name === "__proto__" || loosely(name) === "") return "Unnamed";
  if (name.length <= longestName) return name;
  const short = `${name.slice(0, longestName - 1).replace(/\p{Cs}$/u, "")}…`;
  notes.guessed(`A long name is shortened to “${short}”.`);
  return short;
}

/** The first `most` of `items`, each under a name that a sheet takes and that no other has. */
export function fitNamed<T extends Titled>(what: string, items: readonly T[], most: number, notes: Notes): T[] {
  notes.leftOut(`${what} beyond the ${most} that fit`, items.slice(most));
  const taken = new Set<string>();
  return items.slice(0, most).map((item) => {
    const plain = fitName(item.name, notes);
    let name = plain;
    for (let number = 2; taken.has(loosely(name)); number++) name = `${plain} ${number}`;
    taken.add(loosely(name));
    return { ...item, name };
  });
}

export interface NamedFavorite extends Titled {
  readonly favorite: Favorite;
}

/** Favorites from several lists, which may have a name in common. */
export function favoritesOf(named: readonly NamedFavorite[], notes: Notes): Record<string, Favorite> {
  return byName(fitNamed("Favorites", named, limits.favorites, notes), ({ favorite }) => favorite);
}

export function byName<T extends Titled, V>(items: readonly T[], entryFor: (item: T) => V): Record<string, V> {
  return Object.fromEntries(items.map((item) => [item.name, entryFor(item)]));
}

function fitValue({ control }: Field, value: unknown, path: string, notes: Notes): unknown {
  if (control.kind === "integer" && typeof value === "number") {
    const fitted = Math.max(control.min, Math.min(control.max, Math.round(value)));
    if (fitted !== value) notes.guessed(`${path} is ${fitted}, the nearest to ${value} that a sheet holds.`);
    return fitted;
  }
  if (!isRecord(value)) return value;
  if (control.kind === "group") return fitEntries(control.fields, value, notes, `${path}.`);
  if (control.kind !== "dictionary") return value;
  const fields = Object.fromEntries(Object.keys(value).map((key) => [key, control.value]));
  return fitEntries(fields, value, notes, `${path}.`);
}

/** `values` in the order of `fields` and without blanks, with each number brought within its field's range. */
export function fitEntries(fields: Fields, values: Entries, notes: Notes, prefix = ""): Entries {
  const entries = Object.entries(fields).flatMap(([key, field]) => {
    const value = values[key];
    const isEmpty = prefix === "" && typeof value === "object" && Object.keys(value ?? {}).length === 0;
    if (value === undefined || value === false || isEmpty) return [];
    return [[key, fitValue(field, value, prefix + key, notes)]];
  });
  return Object.fromEntries(entries);
}

type Spirits = NonNullable<CharacterDocument["spirits"]>;

export function fitSpirits({ campaign: { shapes } }: RuleSet, spirits: Spirits, notes: Notes): Spirits {
  const fitted = Object.entries(spirits).map(([name, { services, sheet }]) => [
    name,
    {
      ...fitEntries(shapes.status, { services }, notes, `${name}'s `),
      sheet: fitEntries(shapes.sheet, sheet, notes, `${name}'s `),
    },
  ]);
  return Object.fromEntries(fitted);
}
