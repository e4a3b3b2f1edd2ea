import { type Field, integer, optional, toggle, word } from "../../../engine/fields/fields.js";
import { freeText, group, idOf, list } from "../../../engine/fields/sheet-fields.js";
import { customSpellFields } from "../content/spell-catalog.js";
import { spells } from "../content/spells.js";
import { restrictions } from "../mechanics/spell/force.js";

export const highestSkill = 50;
export const mostKarma = 999;

export function level(label: string, help: string, max = highestSkill): Field<number, number | string> {
  return integer({ label, help, min: 1, max });
}

export const spellName = freeText({
  label: "Spell",
  help: "A listed spell, or a custom one of the caster's.",
  examples: ["manabolt", "armor", "heal", "sleep", "stunbolt"],
});

export const spellToLearn = freeText({
  label: "Spell",
  help: "A listed spell, or a custom one on the sheet.",
  examples: spells.map(({ id }) => id),
});

export const knownSpell = group({
  label: "Known spell",
  help: "How well a spell is known.",
  fields: {
    skill: level("Skill", "The skill with the spell."),
    force: integer({ label: "Force", help: "The highest Force that it can be cast at.", min: 0, max: 50 }),
    restrictions: list({
      label: "Restrictions",
      help: "What it was learned with.",
      item: idOf({ label: "Restriction", help: "One restriction.", options: restrictions }),
      max: restrictions.length,
    }),
  },
});

export const customSpell = group({
  label: "Custom spell",
  help: "A spell of the table's own.",
  fields: customSpellFields,
});

export const focus = group({
  label: "Focus",
  help: "A bonded focus.",
  fields: {
    type: word({
      label: "Type",
      help: "What kind of focus it is.",
      words: ["spell", "category", "spirit", "power", "small-weapon", "large-weapon", "spell-lock"],
    }),
    rating: level("Rating", "What it adds to a test.", 20),
    for: optional(
      freeText({
        label: "For",
        help: "The spell, category, type of spirit or weapon skill that it aids.",
        examples: ["manabolt", "combat", "elemental"],
      }),
    ),
    inactive: toggle({ label: "Inactive", help: "It is switched off or out of reach." }),
  },
});
