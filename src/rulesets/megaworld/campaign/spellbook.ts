import { findNamed, need } from "../../../engine/basics/index.js";
import { about, type Line, reminder } from "../../../engine/facts/index.js";
import { keyIn, optional, type Values } from "../../../engine/fields/index.js";
import { type Spell, type Sphere, spellCatalog, spheres, type Unlisted, unlistedSpell } from "../content/spells.js";
import { castingFields } from "../mechanics/fields.js";
import { effectRules } from "../reference/rules.js";
import { type MegaCharacter, type MegaGame, type MegaView, spellName } from "./shapes.js";

export const spellFields = {
  spell: optional({ ...spellName, help: "A listed spell, or one on the caster's sheet." }),
  quotient: castingFields.quotient,
  sphere: castingFields.sphere,
  name: optional({ ...spellName, label: "Name", help: castingFields.name.help }),
  damaging: castingFields.damaging,
};

export interface KnownSpell extends Spell {
  readonly sphere: Sphere;
}

function madeUp(given: Unlisted & { sphere: Sphere }): KnownSpell {
  return { ...unlistedSpell(given), sphere: given.sphere };
}

export function remindOfSphere(sphere: Sphere): Line {
  const { name, covers } = spheres[sphere];
  const creation = sphere === "prime" ? "" : " Making something from nothing needs Prime.";
  return reminder(effectRules.spheres, `${name} covers ${covers}.${creation}`);
}

/** The listed spells and those of packs, then the caster's own, which win a shared name. */
export function spellbookOf({ packs }: MegaView, { sheet }: MegaCharacter): { id: string; known: KnownSpell }[] {
  return [
    ...spellCatalog
      .under(packs)
      .filter(({ id }) => keyIn(sheet.spells, id) === undefined)
      .map((spell) => ({ known: spell, ...spell })),
    ...Object.entries(sheet.spells).map(([id, custom]) => ({ id, known: madeUp({ ...custom, name: id }) })),
  ];
}

/** The spell that a command means: a listed one, one of the caster's own, or one made up on the spot. */
export function findSpell(game: MegaGame, caster: MegaCharacter, input: Values<typeof spellFields>): KnownSpell {
  if (input.spell !== undefined) return findNamed("spell", spellbookOf(game, caster), input.spell, "spell").known;
  const quotient = need(input, "quotient", "no spell is named");
  const sphere = need(input, "sphere", "it decides the caster's skill");
  const { name, damaging } = input;
  game.explain(about(caster, remindOfSphere(sphere)));

  return madeUp({ name, sphere, quotient, damaging });
}
