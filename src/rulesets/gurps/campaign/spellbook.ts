import { lookUp } from "../../../engine/names.js";
import { keyIn } from "../../../engine/sheet-fields.js";
import { capitalized } from "../../../engine/working.js";
import { parseDrainCode } from "../drain-code.js";
import { type Level, levels } from "../levels.js";
import { usualCategory } from "../spell-choice.js";
import { type Spell, spells } from "../spells.js";
import type { GurpsSheet } from "./shapes.js";

export type KnownSpell = GurpsSheet["spells"][string];

/** The listed spells, after any of the sheet's own, which therefore win a shared name. */
export function spellsOpenTo({ customSpells }: GurpsSheet): Spell[] {
  const custom = Object.entries(customSpells).map(([name, written]): Spell => {
    const { type, area, damageType, duration = "instant", effect } = written;
    const damage = lookUp<Level>(Object.values(levels), written.damageLevel ?? "");
    return {
      id: name,
      name: capitalized(name),
      category: written.category ?? usualCategory(damage),
      type,
      duration,
      drain: parseDrainCode(written.drainCode),
      damage,
      damageType,
      stun: damage && written.stun,
      area,
      effect: effect && !damage ? { kind: effect } : undefined,
    };
  });
  return [...custom, ...spells.filter(({ id }) => keyIn(customSpells, id) === undefined)];
}

/** The one of `names` that means `spell`, however it is spelled. */
export function nameFor(spell: Spell, names: readonly string[]): string | undefined {
  return names.find((name) => lookUp([spell], name));
}

export function knowledgeOf(sheet: GurpsSheet, spell: Spell): KnownSpell | undefined {
  const name = nameFor(spell, Object.keys(sheet.spells));
  return name === undefined ? undefined : sheet.spells[name];
}

export function isHostile({ damage, hostile = false }: Spell): boolean {
  return damage !== undefined || hostile;
}
