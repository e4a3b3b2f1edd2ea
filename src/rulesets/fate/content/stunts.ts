import { need } from "../../../engine/basics/errors.js";
import { lookUp } from "../../../engine/basics/names.js";
import type { Values } from "../../../engine/fields/fields.js";
import { defineCatalog, type Listed } from "../../../engine/packs/packs.js";
import { type FateCharacter, type FateView, stuntFields } from "../campaign/shapes.js";

export type Stunt = Partial<Values<typeof stuntFields>> & Pick<Listed, "from">;

function hasTerms({ skill, note }: Stunt): boolean {
  return skill !== undefined || note !== undefined;
}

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
  onSheet: ({ stunts }: FateCharacter["sheet"]) =>
    Object.fromEntries(Object.entries(stunts).filter(([, stunt]) => hasTerms(stunt))),
});

/** A character's stunts. One that names no skill is the packs' stunt of that name, if they have one. */
export function stuntsOf({ packs }: Pick<FateView, "packs">, { sheet }: FateCharacter): [string, Stunt][] {
  return Object.entries(sheet.stunts).map(([name, own]) => [
    name,
    (own.skill === undefined && lookUp(stuntCatalog.under(packs), name)) || own,
  ]);
}
