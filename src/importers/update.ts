import { own } from "../campaign/events.js";
import { type Entries, isAlike, labelOf, type Path, withValueAt } from "../campaign/merge.js";
import { spelled } from "../campaign/wording.js";
import type { Character, CharacterDocument } from "../engine/campaigns/index.js";
import { entryIn, type Fields, isRecord, keyIn } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { CharacterImport } from "./character.js";

/** What a kind of file knows of a game's sheet. Both are lists of words, with dots leading into an entry. */
interface Reach {
  /** The entries that it decides, so that one which it lacks is cleared. */
  readonly decides: string;
  /** What it can only guess at, or has no place for. `*` stands for each name that the file has there. */
  readonly guesses: string;
}

const characteristics = "brawn agility intellect cunning willpower presence skills armor naturalSoak talents weapons";
const gurpsTraits = "st dx iq ht will dr highPainThreshold magic magicalTheory spells customSpells";
const gurpsSpells = "spells.*.force spells.*.restrictions customSpells.*";

const reaches: Readonly<Record<CharacterImport["format"], Readonly<Record<string, Reach>>>> = {
  gcs: {
    gurps: {
      decides: `${gurpsTraits} charisma magery magicResistance combatReflexes skills weapons`,
      guesses: `${gurpsSpells} pd weapons.*.snapShot`,
    },
  },
  "foundry-genesys": {
    genesys: {
      decides: `${characteristics} tradition members soak woundThreshold strainThreshold meleeDefense rangedDefense adversary otherTalents careerSkills gear`,
      guesses: "weapons.*.skill weapons.*.focus weapons.*.slow otherTalents.*.says",
    },
  },
  chummer5: {
    genesys: {
      decides: `${characteristics} essence actions foci powers spells`,
      guesses: "foci.*.effects weapons.* powers.* spells.*",
    },
    gurps: {
      decides: `${gurpsTraits} metahuman toughness initiation essenceLoss astral conjure sorcery conjuring foci`,
      guesses: `${gurpsSpells} totem totemDomain karmaAwarded foci.*.for foci.*.inactive`,
    },
    cortex: {
      decides: "approaches skills magic assets signatureAssets",
      guesses: "aspects signatureAssets.*.sustains signatureAssets.*.unbound",
    },
    fate: { decides: "skills weapons armor stunts", guesses: "aspects weapons.* stunts.*" },
  },
};

/** The guesses that hang on what this file says. */
function guessesIn({ format, read, character }: CharacterImport, { sheet }: Character): Path[] {
  if (format !== "gcs") return [];
  const unsaved = ["st", "dx", "iq", "ht", "will"].filter((id) => own(read.attributes, id) === undefined);
  const unrated = read.spellDetails.filter(({ name }) => own(read.spells, name) === undefined);
  const staysCaster = character.sheet.kind !== "mundane" && sheet.kind !== "mundane";
  return [
    ...[...unsaved, ...(staysCaster ? ["kind", "magic"] : [])].map((key) => [key]),
    ...unrated.map(({ name }) => ["spells", name, "skill"]),
  ];
}

function valueAt(entries: unknown, path: Path): unknown {
  return path.reduce((value, key) => (isRecord(value) ? entryIn(value, key) : undefined), entries);
}

/** The paths that `pattern` stands for in the proposed sheet, as that spells them. */
function pathsOf(proposed: Entries, [entry = "", name, ...deeper]: Path): Path[] {
  const named = proposed[entry];
  if (name === undefined) return [[entry]];
  if (!isRecord(named)) return [];
  return (name === "*" ? Object.keys(named) : [keyIn(named, name) ?? []].flat()).map((key) => [entry, key, ...deeper]);
}

/** Whether all that `guess` says is so in `value`, which also has its defaults filled in. */
function agrees(guess: unknown, value: unknown): boolean {
  if (!isRecord(guess)) return guess === undefined || spelled(guess) === spelled(value);
  return Object.entries(guess).every(([key, part]) => agrees(part, valueAt(value, [key])));
}

export interface SheetUpdate extends Required<Pick<CharacterDocument, "sheet" | "favorites">> {
  /** A sentence for each guess that gave way to the character's own value. */
  readonly kept: readonly string[];
}

/**
 * The whole sheet of a character who is updated from a file. What the file dropped goes. What it only guesses at, or
 * has no place for, stays as it is.
 */
export function updateOf(ruleset: RuleSet, imported: CharacterImport, known: Character): SheetUpdate {
  const fields: Fields = ruleset.campaign.shapes.sheet;
  const { sheet: proposed, favorites = {} } = imported.character;
  const { decides = "", guesses = "" } = own(reaches[imported.format], ruleset.id) ?? {};
  const wordsOf = (list: string): string[] => list.match(/\S+/g) ?? [];
  let sheet: Entries = {
    ...known.sheet,
    ...Object.fromEntries(wordsOf(decides).map((key) => [key, null])),
    // A whole soak would hide the parts that the file gives.
    ...(proposed.naturalSoak !== undefined && { soak: null }),
    ...proposed,
  };
  const patterns = [...wordsOf(guesses).map((word) => word.split(".")), ...guessesIn(imported, known)];
  const kept: string[] = [];
  for (const path of patterns.flatMap((pattern) => pathsOf(proposed, pattern))) {
    const [value, guess] = [valueAt(known.sheet, path), valueAt(proposed, path)];
    const entry = path.length === 1 ? fields[path[0] as string] : undefined;
    if (value === undefined || (entry && isAlike(entry, value, undefined))) continue;
    sheet = withValueAt(sheet, path, value);
    if (!agrees(guess, value))
      kept.push(`${labelOf(fields, path)} stays ${spelled(value)}, where the file suggests ${spelled(guess)}.`);
  }
  const added = Object.entries(favorites).filter(([name]) => keyIn(known.favorites, name) === undefined);
  return { sheet, favorites: Object.fromEntries(added), kept };
}
