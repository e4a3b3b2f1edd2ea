import { need } from "../../../engine/basics/errors.js";
import { lookUp } from "../../../engine/basics/names.js";
import { optional, toggle, type Values, word, written } from "../../../engine/fields/fields.js";
import { freeText, idOf } from "../../../engine/fields/sheet-fields.js";
import { defineCatalog } from "../../../engine/packs/packs.js";
import { physicalTypes } from "../mechanics/damage.js";
import { makeDrainCode, parseDrainCode } from "./drain-code.js";
import { type Level, levels } from "./levels.js";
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
  damageLevel: optional(
    idOf<Level>({ label: "Damage level", help: "Its damage, if any.", options: Object.values(levels) }),
  ),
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

export function usualCategory(damage: Level | undefined): Category {
  return damage ? "combat" : "manipulation";
}

function make(named: Pick<Spell, "id" | "name">, entry: Partial<Values<typeof fields>>, base?: Spell): Spell {
  const { damageLevel, drainCode, effect, ...plain } = entry;
  const why = `${named.name} is not a listed spell`;
  const damage = damageLevel === undefined ? base?.damage : lookUp<Level>(Object.values(levels), damageLevel);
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
