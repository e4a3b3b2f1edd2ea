import { findNamed, lookUp } from "../../../../engine/basics/index.js";
import { say } from "../../../../engine/facts/index.js";
import { entryIn } from "../../../../engine/fields/index.js";
import { augment, type Effect, effect, makeEffect, type Skill, type Spell, spellCatalog } from "../../content/index.js";
import { castsByTotem } from "../../mechanics/casting/design.js";
import { tell } from "../../mechanics/telling.js";
import { campaignRules, rules } from "../../reference/index.js";
import { refuseMelded } from "../checks/weapons.js";
import { meldingOf } from "../effects/holdings.js";
import { knowing, magicSkillOf, traditionOf } from "../roles.js";
import type { Character, Game } from "../shapes.js";

type Sheet = Character["sheet"];
type Packed = Pick<Game, "packs">;

/** The game's spells and those of packs, then the sheet's own, which win a name that they share with a pack's. */
function spellsOpenTo({ packs }: Packed, { sheet }: Character): Spell[] {
  const own = Object.entries(sheet.spells).map(
    ([name, written]): Spell => ({ ...spellCatalog.make({ id: name, name }, written), custom: true }),
  );
  return [...spellCatalog.under(packs).filter(({ id, from }) => !from || !lookUp(own, id)), ...own];
}

/** A spell as this caster knows it, with their own effects added. */
export function findSpell(view: Packed, caster: Character, typed: string): Spell {
  const spell = findNamed("spell", spellsOpenTo(view, caster), typed, "spell");
  const added = Object.entries(caster.sheet.powers)
    .filter(([, power]) => lookUp([spell], power.spell ?? augment.id))
    .map(
      ([name, power]): Effect => ({
        ...makeEffect(effect(name, power.cost, ""), power, false),
        custom: true,
        ...(power.spell === undefined && { skill: "qi" }),
      }),
    );
  return { ...spell, effects: [...spell.effects.filter(({ id, from }) => !from || !lookUp(added, id)), ...added] };
}

/** A mystic adept's Augment on themself is their Qi, unless they say otherwise. */
export function usualSkill(caster: Character, spell: Spell, onOthers: boolean): Skill | undefined {
  return traditionOf(caster) === "mystic-adept" && spell.skills.includes("qi") && !onOthers
    ? "qi"
    : magicSkillOf(caster);
}

function isUnchosen(caster: Character, spell: Spell, skill: Skill): boolean {
  return (
    traditionOf(caster) === "mystic-adept" &&
    skill !== "qi" &&
    !spell.custom &&
    !caster.sheet.actions.some((chosen) => lookUp([spell], chosen))
  );
}

/** The game's spells and the sheet's own, by whether this caster's tradition allows them. */
export function repertoireOf(view: Packed, caster: Character): { known: Spell[]; others: Spell[] } {
  const all = spellsOpenTo(view, caster);
  const known = all.filter((spell) => {
    const skill = usualSkill(caster, spell, false);
    if (!skill || isUnchosen(caster, spell, skill)) return false;
    return castsByTotem(spell, skill) ? caster.sheet.talents.includes("totem-affinity") : spell.skills.includes(skill);
  });
  return { known, others: all.filter((spell) => !known.includes(spell)) };
}

export function skillFor(game: Game, caster: Character, spell: Spell, onOthers: boolean, asked?: Skill): Skill {
  const usual = usualSkill(caster, spell, onOthers);
  if (!usual) game.refuse(campaignRules.traditions, `${caster.name} has no magical tradition, and cannot cast.`);
  const skill = asked ?? usual ?? "arcana";
  if (skill === "qi" && onOthers && spell.skills.includes("qi")) {
    game.refuse(rules.adeptAugment, `Qi affects only ${caster.name}, and nobody else.`);
  }
  if (isUnchosen(caster, spell, skill)) {
    const chosen = caster.sheet.actions.join(", ") || "none";
    game.refuse(campaignRules.chosenActions, `${spell.name} is not among ${caster.name}'s chosen actions: ${chosen}.`);
  }
  return skill;
}

export type Focus = Sheet["foci"][string] & {
  readonly name: string;
  readonly wear?: Character["status"]["wear"][string];
};

/** The focus that is asked for, or else the first that can aid this skill. */
export function focusFor(game: Game, caster: Character, skill: Skill, typed?: string): Focus | undefined {
  const { name: owner, sheet, status } = caster;
  const foci = Object.entries(sheet.foci).map(([name, focus]) => ({
    ...focus,
    id: name,
    name,
    wear: entryIn(status.wear, name),
  }));
  const fits = ({ qi }: Focus): boolean => qi === (skill === "qi") || traditionOf(caster) === "adept";
  const form = meldingOf(game, caster);
  if (form && typed === undefined && foci.some(fits))
    tell(game, [caster, knowing(form)], say`${caster}'s foci have melded into the new shape.`);
  if (typed === undefined)
    return foci.find((focus) => !form && fits(focus) && focus.wear !== "major" && focus.wear !== "destroyed");
  const focus = findNamed("focus", [...foci, { id: "none" }], typed, "focus");
  if (!("type" in focus)) return undefined;
  if (form) refuseMelded(game, caster, form, focus.name);
  if (focus.wear === "destroyed") game.refuse(rules.implementDamage, `${owner}'s ${focus.name} is destroyed.`);
  if (!fits(focus))
    game.refuse(campaignRules.boundFoci, `${focus.name} aids ${focus.qi ? "Qi alone" : "spells, and not Qi"}.`);
  return focus;
}
