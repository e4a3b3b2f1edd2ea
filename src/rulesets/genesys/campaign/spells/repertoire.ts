import { findNamed } from "../../../../engine/names.js";
import { entryIn } from "../../../../engine/sheet-fields.js";
import { castsByTotem } from "../../casting/design.js";
import { trait } from "../../content/builders.js";
import { type Effect, effect, type Skill, type Spell } from "../../content/effect.js";
import type { Grant } from "../../grants.js";
import { rules } from "../../rules.js";
import { augment } from "../../spells/augment.js";
import { spells } from "../../spells/index.js";
import { additionalTarget, range } from "../../spells/shared.js";
import { modifiables } from "../modifiable.js";
import { magicSkillOf, traditionOf } from "../roles.js";
import { campaignRules } from "../rules.js";
import type { Character, Game } from "../shapes.js";

type Sheet = Character["sheet"];
type Homemade = Pick<Sheet["powers"][string], "gives" | "checks" | "says">;

const agreed = "It works as the table has agreed.";

function grantsIn({ gives, checks }: Homemade): Grant[] {
  const covered = checks.length > 0 ? checks : undefined;
  return Object.entries(gives).flatMap(([on, amount]) => modifiables.get(on)?.grant(amount, covered) ?? []);
}

function customEffect(name: string, power: Sheet["powers"][string]): Effect {
  const grants = grantsIn(power);
  return effect(name, power.cost, power.says ?? agreed, {
    custom: true,
    ...(power.spell === undefined && { skill: "qi" }),
    grants: grants.length > 0 ? grants : [trait("custom-power")],
  });
}

function customSpell(name: string, written: Sheet["spells"][string]): Spell {
  const says = written.says ?? agreed;
  return {
    id: name,
    name,
    says,
    achieves: written.says,
    custom: true,
    difficulty: written.difficulty,
    concentration: written.lasts === "concentration",
    ...(written.lasts === "encounter" && { duration: { until: "encounter-ends" } }),
    ...(written.hostile && { hostile: "other" }),
    skills: ["arcana", "primal", "divine"],
    on: "target",
    exclusive: true,
    range: written.range,
    grants: grantsIn(written),
    effects: [range, additionalTarget(1)],
  };
}

function ownSpells({ sheet }: Character): Spell[] {
  return Object.entries(sheet.spells).map(([name, written]) => customSpell(name, written));
}

/** A spell as this caster knows it: one of the game's with their own effects added, or one wholly their own. */
export function findSpell(caster: Character, typed: string): Spell {
  const spell = findNamed("spell", [...spells, ...ownSpells(caster)], typed, "spell");
  const added = Object.entries(caster.sheet.powers)
    .filter(([, power]) => (power.spell ?? augment.id) === spell.id)
    .map(([name, power]) => customEffect(name, power));
  return { ...spell, effects: [...spell.effects, ...added] };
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
    !caster.sheet.actions.includes(spell.id)
  );
}

/** The game's spells and the sheet's own, by whether this caster's tradition allows them. */
export function repertoireOf(caster: Character): { known: Spell[]; others: Spell[] } {
  const all = [...spells, ...ownSpells(caster)];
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
  if (typed === undefined)
    return foci.find((focus) => fits(focus) && focus.wear !== "major" && focus.wear !== "destroyed");
  const focus = findNamed("focus", [...foci, { id: "none" }], typed, "focus");
  if (!("type" in focus)) return undefined;
  if (focus.wear === "destroyed") game.refuse(rules.implementDamage, `${owner}'s ${focus.name} is destroyed.`);
  if (!fits(focus))
    game.refuse(campaignRules.boundFoci, `${focus.name} aids ${focus.qi ? "Qi alone" : "spells, and not Qi"}.`);
  return focus;
}
