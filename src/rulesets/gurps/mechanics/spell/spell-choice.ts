import { need, reject } from "../../../../engine/basics/errors.js";
import { oneOf, optional, toggle, type Values, word, written } from "../../../../engine/fields/fields.js";
import { listed } from "../../../../engine/packs/packs.js";
import { makeDrainCode, parseDrainCode } from "../../content/drain-code.js";
import { type Level, levels } from "../../content/levels.js";
import { spellCatalog, usualCategory } from "../../content/spell-catalog.js";
import { categories, durations, type Spell } from "../../content/spells.js";

export const spellFields = {
  spell: optional(
    listed({
      label: "Spell",
      help: "A listed spell. For any other, give its type and drain code.",
      catalog: spellCatalog,
    }),
  ),
  type: optional(word({ label: "Type", help: "An unlisted spell's type.", words: ["mana", "physical"] })),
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
    oneOf<Level>({
      label: "Damage level",
      help: "An unlisted spell's damage, if any.",
      options: Object.values(levels),
    }),
  ),
  stun: toggle({ label: "Stun", help: "An unlisted spell's damage goes to fatigue." }),
  area: toggle({ label: "Area", help: "An unlisted spell covers an area." }),
  duration: optional(
    word({ label: "Duration", help: "How an unlisted spell lasts. It is instant otherwise.", words: durations }),
  ),
  category: optional(
    word({
      label: "Category",
      help: "An unlisted spell's category. Without it, combat if it does damage and manipulation if not.",
      words: categories,
    }),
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
