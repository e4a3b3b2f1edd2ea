import { need } from "../../../engine/basics/index.js";
import { amount, freeText, idOf, optional, type Values } from "../../../engine/fields/index.js";
import { defineCatalog, type Listed } from "../../../engine/packs/packs.js";
import { intents } from "../mechanics/effects.js";
import { optionalText } from "../mechanics/fields.js";

export const stuntFields = {
  skill: optionalText("Skill", "The skill that it helps.", ["Sorcery", "Fight"]),
  intent: optional(idOf({ label: "Action", help: "The one action that it helps, if not all.", options: intents })),
  bonus: amount({ label: "Bonus", help: "What it adds to the roll.", max: 10 }),
  stress: amount({ label: "Stress", help: "What it adds to a hit.", max: 10 }),
  when: optionalText("Condition", "When it applies. It then counts only if a roll names it."),
  note: optional(freeText({ label: "Note", help: "Anything else that it does.", max: 500 })),
};

export type Stunt = Partial<Values<typeof stuntFields>> & Pick<Listed, "from">;

export const stuntCatalog = defineCatalog({
  key: "stunts",
  label: "Stunt",
  help: "Stunts, by name. A character takes one by having its name, with no skill, among their stunts.",
  fields: stuntFields,
  builtIn: [],
  make(named, entry): Stunt & Listed {
    if (entry.bonus || entry.stress) need(entry, "skill", "a stunt helps one skill");
    return { ...entry, ...named };
  },
  onSheet: ({ stunts }: { stunts: Record<string, Stunt> }) =>
    Object.fromEntries(Object.entries(stunts).filter(([, { skill, note }]) => (skill ?? note) !== undefined)),
});
