import { LeylineError } from "../../../engine/basics/index.js";
import { ofKind } from "../../../engine/campaigns/index.js";
import { inFull, type Modifier, mention, modifier, type Phrase, say, total } from "../../../engine/facts/index.js";
import { harmRules, sheetRules } from "../reference/campaign-rules.js";
import { diceRules, effectRules, timeRules } from "../reference/rules.js";
import { type Attribute, attributes, type MegaCharacter, type MegaEffect, type MegaView } from "./shapes.js";

const woundSteps = 4;

/** A woken object serves whoever woke it. */
export function masterOf(view: MegaView, character: MegaCharacter): MegaCharacter | undefined {
  if (character.sheet.kind !== "object") return undefined;
  const [waker] = view
    .effectsOn(character)
    .flatMap(({ owner, data }) => (data?.kind === "spell" && data.animates ? [owner ?? data.user] : []));
  return view.character(waker);
}

export function howToSet(character: MegaCharacter, ...missing: readonly Attribute[]): Phrase {
  return say`Edit ${character}'s sheet to set ${missing.map((id) => attributes[id]).join(" and ")}.`;
}

/** An attribute as the sheet has it, for a roll that cannot do without it. */
export function needAttribute(character: MegaCharacter, attribute: Attribute): number {
  const value = character.sheet[attribute];
  if (value !== undefined) return value;
  const problem = `${character.name}'s ${attributes[attribute]} is needed. ${inFull(howToSet(character, attribute))}`;
  throw new LeylineError("missing-value", problem);
}

/** What effects add to an attribute. */
export function bonusesTo(view: MegaView, character: MegaCharacter, attribute: Attribute): Modifier[] {
  const enhancements = ofKind("spell", view.effectsOn(character)).flatMap((spell) => {
    const { raises } = spell.data;
    return raises?.attribute === attribute ? [modifier(effectRules.characterPoints, mention(spell), raises.by)] : [];
  });
  const strongest = enhancements.toSorted((one, other) => other.amount - one.amount).slice(0, 1);
  return [...strongest, ...view.modifiers(character, attribute)];
}

export function attributeTerms(view: MegaView, character: MegaCharacter, attribute: Attribute): Modifier[] {
  const own = modifier(sheetRules.attributes, attributes[attribute], needAttribute(character, attribute));
  return [own, ...bonusesTo(view, character, attribute)];
}

export function attributeNow(view: MegaView, character: MegaCharacter, attribute: Attribute): number {
  return Math.max(0, total(attributeTerms(view, character, attribute)));
}

/** Nothing for a sheet that lacks Build or Power. */
export function hitPointsOf(view: MegaView, character: MegaCharacter): number | undefined {
  if (character.sheet.build === undefined || character.sheet.power === undefined) return undefined;
  return Math.max(1, 2 * attributeNow(view, character, "build") + attributeNow(view, character, "power"));
}

export function woundPenalty(view: MegaView, character: MegaCharacter): number {
  const hitPoints = hitPointsOf(view, character);
  if (hitPoints === undefined) return 0;
  return Math.min(woundSteps - 1, Math.floor((character.status.damage * woundSteps) / hitPoints));
}

export function defenseTerms(view: MegaView, character: MegaCharacter): Modifier[] {
  return [
    ...attributeTerms(view, character, "reflexes"),
    ...attributeTerms(view, character, "power"),
    modifier(harmRules.defense, "armor class", character.sheet.armorClass),
    ...view.modifiers(character, "defense"),
  ];
}

/** The spells that cost a character attention: those kept up, and those held ready. */
export function keptUpBy(view: MegaView, character: MegaCharacter): MegaEffect[] {
  return view
    .effectsOwnedBy(character)
    .filter(({ data }) => data?.kind === "readied" || (data?.kind === "spell" && data.upkeep === "kept"));
}

export function upkeepTerms(view: MegaView, character: MegaCharacter): Modifier[] {
  return keptUpBy(view, character).map((spell) => modifier(timeRules.upkeepPerSpell, mention(spell), 1));
}

/** What armor and the table's effects add to a character's task numbers. */
export function burdensOf(view: MegaView, character: MegaCharacter): Modifier[] {
  const { armorPenalty } = character.sheet;
  const armor = armorPenalty ? [modifier(harmRules.armorPenalty, "armor", armorPenalty)] : [];
  return [...armor, ...view.modifiers(character, "task-number")];
}

/** All that is added to a character's task numbers. */
export function penaltiesOf(view: MegaView, character: MegaCharacter): Modifier[] {
  return [
    ...upkeepTerms(view, character),
    modifier(diceRules.wounds, "wounds", woundPenalty(view, character)),
    ...burdensOf(view, character),
  ];
}
