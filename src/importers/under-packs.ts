import { own } from "../campaign/events.js";
import { loosely } from "../dice/index.js";
import type { Character } from "../engine/campaigns/index.js";
import { isRecord } from "../engine/fields/index.js";
import { entriesIn, type Pack } from "../engine/packs/packs.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { CharacterImport } from "./character.js";
import { Notes } from "./notes.js";

/** By game, the entries of a sheet that an import fills with guesses, and where a pack has the same kind of thing. */
const catalogKeys: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  gurps: { customSpells: "spells" },
  genesys: { spells: "spells", powers: "powers" },
};

function entriesOf(dictionary: unknown): [string, unknown][] {
  return Object.entries(isRecord(dictionary) ? dictionary : {});
}

/**
 * An import without its guesses at what the table's packs define, since a sheet's own entry would win over a pack's.
 * One that the `known` character has of their own stays theirs.
 */
export function underPacks(
  ruleset: RuleSet,
  imported: CharacterImport,
  packs: readonly Pack[],
  known?: Character,
): CharacterImport {
  const sheet = { ...imported.character.sheet };
  const notes = new Notes();
  for (const [entry, key] of Object.entries(own(catalogKeys, ruleset.id) ?? {})) {
    const defined = new Set(packs.flatMap((pack) => entriesIn(pack, { key }).map(([name]) => loosely(name))));
    for (const [name] of entriesOf(known?.sheet[entry])) defined.delete(loosely(name));
    const guesses = entriesOf(sheet[entry]);
    const replaced = guesses.map(([name]) => name).filter((name) => defined.has(loosely(name)));
    if (replaced.length > 0) sheet[entry] = Object.fromEntries(guesses.filter(([name]) => !replaced.includes(name)));
    notes.guessed("The table's packs have these, which are used in place of a guess", replaced);
  }
  return { ...imported, character: { ...imported.character, sheet }, notes: [...imported.notes, ...notes.all] };
}
