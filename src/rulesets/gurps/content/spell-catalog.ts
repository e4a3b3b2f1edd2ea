import { lookUp, need, reject } from "../../../engine/basics/index.js";
import { freeText, idOf, oneOf, optional, toggle, type Values, word, written } from "../../../engine/fields/index.js";
import { defineCatalog, listed } from "../../../engine/packs/packs.js";
import { physicalTypes } from "../mechanics/damage.js";
import { allLevels, type Level, makeDrainCode, parseDrainCode } from "./levels.js";
import { type Category, categories, durations, type Spell, spells } from "./spells.js";

export const customSpellFields = {
  type: word({
    label: "Type",
    help: "A mana spell is resisted, and a physical one meets DR.",
    words: ["mana", "physical"],
  }),
  drainCode: written({
    label: "Drain code",
    help: 'Its drain, such as "(F/2)S" or "[(F/2)+1]D".',
    placeholder: "CODE",
    examples: ["(F/2)S", "[(F/2)+1]D"],
    parse: (typed) => makeDrainCode(parseDrainCode(typed)),
  }),
  category: optional(
    word({
      label: "Category",
      help: "Without it, combat if it does damage and manipulation if not.",
      words: categories,
    }),
  ),
  duration: optional(word({ label: "Duration", help: "How it lasts. It is instant otherwise.", words: durations })),
  area: toggle({ label: "Area", help: "It covers an area." }),
  damageLevel: optional(idOf({ label: "Damage level", help: "Its damage, if any.", options: allLevels })),
  damageType: optional(word({ label: "Damage type", help: "The type of physical damage.", words: physicalTypes })),
  stun: toggle({ label: "Stun", help: "Its damage goes to fatigue." }),
  effect: optional(word({ label: "Effect", help: "It works as Heal or as Armor does.", words: ["healing", "armor"] })),
};

const fields = {
  ...customSpellFields,
  hostile: toggle({ label: "Hostile", help: "It is cast against its target, although it does no damage." }),
  missile: toggle({ label: "Missile", help: "It flies to its target, so Magic Resistance cannot hinder it." }),
  notes: optional(freeText({ label: "Notes", help: "What the table is reminded of at each cast.", max: 500 })),
};

function usualCategory(damage: Level | undefined): Category {
  return damage ? "combat" : "manipulation";
}

function make(named: Pick<Spell, "id" | "name">, entry: Partial<Values<typeof fields>>, base?: Spell): Spell {
  const { damageLevel, drainCode, effect, ...plain } = entry;
  const why = `${named.name} is not a listed spell`;
  const damage = damageLevel === undefined ? base?.damage : lookUp(allLevels, damageLevel);
  return {
    ...base,
    ...plain,
    ...named,
    category: entry.category ?? base?.category ?? usualCategory(damage),
    type: entry.type ?? base?.type ?? need(entry, "type", why),
    duration: entry.duration ?? base?.duration ?? "instant",
    drain: base && drainCode === undefined ? base.drain : parseDrainCode(need(entry, "drainCode", why)),
    damage,
    stun: damage && (entry.stun ?? base?.stun),
    effect: damage ? undefined : effect ? { kind: effect } : base?.effect,
  };
}

export const spellCatalog = defineCatalog({
  key: "spells",
  label: "Spell",
  help: "Spells, by name. A new one needs its type and drain code.",
  fields,
  builtIn: spells,
  make,
  onSheet: (sheet: { customSpells: Record<string, object> }) => sheet.customSpells,
  headings: {
    drainCode: ["drain", "code"],
    damageLevel: ["damage"],
    notes: ["note", "description"],
    category: ["class"],
  },
});

/** An entry of a custom spell, as the flag of an unlisted one. */
function unlisted<Key extends keyof typeof fields>(key: Key, help: string): (typeof fields)[Key] {
  return { ...fields[key], help };
}

export const spellFields = {
  spell: optional(
    listed({
      label: "Spell",
      help: "A listed spell. For any other, give its type and drain code.",
      catalog: spellCatalog,
    }),
  ),
  type: optional(unlisted("type", "An unlisted spell's type.")),
  drainCode: optional(
    written({
      label: "Drain code",
      help: 'An unlisted spell\'s drain, such as "(F/2)S" or "[(F/2)+1]D".',
      placeholder: "CODE",
      examples: ["(F/2)S", "[(F/2)+1]D", "F/2-1 L"],
      parse: parseDrainCode,
      make: makeDrainCode,
    }),
  ),
  damageLevel: optional(
    oneOf({ label: "Damage level", help: "An unlisted spell's damage, if any.", options: allLevels }),
  ),
  stun: unlisted("stun", "An unlisted spell's damage goes to fatigue."),
  area: unlisted("area", "An unlisted spell covers an area."),
  duration: unlisted("duration", "How an unlisted spell lasts. It is instant otherwise."),
  category: unlisted(
    "category",
    "An unlisted spell's category. Without it, combat if it does damage and manipulation if not.",
  ),
  spellName: optional(
    written({
      label: "Spell name",
      help: "What an unlisted spell is called.",
      placeholder: "NAME",
      examples: ["Stunbolt"],
      parse: (typed) => typed || reject("The name is empty. Give a word or two."),
    }),
  ),
};

export function readSpell(input: Values<typeof spellFields>): Spell {
  if (input.spell || (!input.type && !input.drainCode)) {
    return need(input, "spell", "a cast takes a listed spell, or else the type and drain code of another");
  }
  const damage = input.damageLevel;
  return {
    id: "unlisted",
    name: input.spellName ?? "Unlisted spell",
    category: input.category ?? usualCategory(damage),
    type: need(input, "type", "a mana spell is resisted and a physical one is not"),
    duration: input.duration ?? "instant",
    drain: need(input, "drainCode", "an unlisted spell has no drain of its own"),
    damage,
    stun: damage && input.stun,
    area: input.area,
  };
}
