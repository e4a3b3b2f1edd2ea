import { loosely } from "../../../dice/index.js";
import { LeylineError, lookUp } from "../../../engine/basics/index.js";
import { capitalized } from "../../../engine/facts/index.js";
import { entryIn, keyIn } from "../../../engine/fields/index.js";
import { traitsOf } from "../content/spirits.js";
import { type Stunt, stuntCatalog } from "../content/stunts.js";
import { mostInvokes } from "../mechanics/fields.js";
import type { Magician } from "../mechanics/magic.js";
import type { FateCharacter, FateView, Side } from "./shapes.js";

export type Spirit = FateCharacter & { readonly sheet: { force: number } };

const usualRefresh = 3;

export function sameName(one: string, other: string): boolean {
  return loosely(one) === loosely(other);
}

export function distinct(names: readonly string[]): string[] {
  return names.filter((name, index) => names.findIndex((other) => sameName(name, other)) === index);
}

export function isSpirit(character: FateCharacter): character is Spirit {
  return character.sheet.kind === "spirit" && character.sheet.force !== undefined;
}

export function traditionOf({ sheet: { kind } }: FateCharacter): "mage" | "shaman" | undefined {
  return kind === "mage" || kind === "shaman" ? kind : undefined;
}

function hasFullSheet({ sheet: { kind } }: FateCharacter): boolean {
  return kind !== "target" && kind !== "spirit";
}

export function isAwakened({ sheet }: FateCharacter): boolean {
  return sheet.aspects.some((aspect) => /\bawakened\b/i.test(aspect));
}

export function isMagical(skill: string): boolean {
  return sameName(skill, "sorcery") || sameName(skill, "conjuring");
}

export function hasStunt({ sheet }: FateCharacter, id: "killing-hands" | "spirit-hunter" | "totem"): boolean {
  return entryIn(sheet.stunts, id) !== undefined;
}

/** A character's stunts. One that names no skill is the packs' stunt of that name, if they have one. */
export function stuntsOf({ packs }: FateView, { sheet }: FateCharacter): [string, Stunt][] {
  return Object.entries(sheet.stunts).map(([name, own]) => [
    name,
    (own.skill === undefined && lookUp(stuntCatalog.under(packs), name)) || own,
  ]);
}

export function sideOf(view: FateView, character: FateCharacter): Side {
  const person = isSpirit(character) ? view.masterOf(character) : character;
  if ((character.player ?? person?.player) !== undefined) return "players";
  return person && hasFullSheet(person) && !person.sheet.npc ? "players" : "gm";
}

export function otherSide(side: Side): Side {
  return side === "gm" ? "players" : "gm";
}

export function refreshOf(character: FateCharacter): number {
  return character.sheet.refresh ?? (hasFullSheet(character) ? usualRefresh : 0);
}

export function addFatePoints({ status }: FateCharacter, points: number): void {
  status.fatePoints = Math.max(0, Math.min(mostInvokes, status.fatePoints + points));
}

export function skillName({ sheet }: FateCharacter, typed: string): string {
  return keyIn(sheet.skills, typed) ?? capitalized(typed);
}

/** Nothing for a skill that a quick target does not list. */
export function ratingOf(character: FateCharacter, skill: string): number | undefined {
  if (isSpirit(character) && sameName(skill, "will")) return traitsOf(character.sheet.force).will;
  return entryIn(character.sheet.skills, skill) ?? (character.sheet.kind === "target" ? undefined : 0);
}

export function defenseOf(character: FateCharacter, skill: string): number | undefined {
  return ratingOf(character, skill) ?? character.sheet.defense;
}

export function needRating(character: FateCharacter, skill: string): number {
  const rating = ratingOf(character, skill);
  if (rating !== undefined) return rating;
  throw new LeylineError(
    "missing-value",
    `${character.name} has no ${capitalized(skill)}. Edit the character to add the skill.`,
  );
}

export function magicOf(character: FateCharacter): Magician {
  return { sorcery: ratingOf(character, "sorcery") ?? 0, conjuring: ratingOf(character, "conjuring") ?? 0 };
}
