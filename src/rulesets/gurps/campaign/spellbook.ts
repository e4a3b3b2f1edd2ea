import { lookUp } from "../../../engine/basics/index.js";
import { capitalized } from "../../../engine/facts/index.js";
import { keyIn } from "../../../engine/fields/index.js";
import { spellCatalog } from "../content/spell-catalog.js";
import type { Spell } from "../content/spells.js";
import type { GurpsSheet, GurpsView } from "./shapes.js";

export type KnownSpell = GurpsSheet["spells"][string];

/** The listed spells and those of packs, after any of the sheet's own, which therefore win a shared name. */
export function spellsOpenTo({ packs }: Pick<GurpsView, "packs">, { customSpells }: GurpsSheet): Spell[] {
  const custom = Object.entries(customSpells).map(([id, written]) =>
    spellCatalog.make({ id, name: capitalized(id) }, written),
  );
  return [...custom, ...spellCatalog.under(packs).filter(({ id }) => keyIn(customSpells, id) === undefined)];
}

/** The one of `names` that means `spell`, however it is spelled. */
export function nameFor(spell: Spell, names: readonly string[]): string | undefined {
  return names.find((name) => lookUp([spell], name));
}

export function knowledgeOf(sheet: GurpsSheet, spell: Spell): KnownSpell | undefined {
  const name = nameFor(spell, Object.keys(sheet.spells));
  return name === undefined ? undefined : sheet.spells[name];
}

export function knownSpells(view: Pick<GurpsView, "packs">, sheet: GurpsSheet): Spell[] {
  return spellsOpenTo(view, sheet).filter((spell) => knowledgeOf(sheet, spell));
}

export function isHostile({ damage, hostile = false }: Spell): boolean {
  return damage !== undefined || hostile;
}
