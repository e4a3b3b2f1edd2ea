import { ofKind } from "../../../engine/campaigns/index.js";
import { joined, mention, type Party, type Phrase } from "../../../engine/facts/index.js";
import { conjure, hasTrait, type Skill } from "../content/index.js";
import { type EffectOf, sourceOf, spellsOn } from "./effects/holdings.js";
import { type ActiveEffect, type Character, traditions, type View } from "./shapes.js";

type Tradition = (typeof traditions)[number];
export type Side = "players" | "gm";

export function tierOf({ sheet: { kind, members } }: Character): "character" | "nemesis" | "rival" | "minion" {
  if (kind === "summon") return members === undefined ? "rival" : "minion";
  if (kind === "minions") return "minion";
  return kind === "rival" || kind === "nemesis" ? kind : "character";
}

export function hasStrainTrack(character: Character): boolean {
  return ["character", "nemesis"].includes(tierOf(character));
}

export function traditionOf({ sheet }: Character): Tradition | undefined {
  return traditions.find((tradition) => tradition === sheet.kind) ?? sheet.tradition;
}

/** The skill that a character casts with, which for a mystic adept is the one besides Qi. */
export function magicSkillOf(character: Character): Skill | undefined {
  const tradition = traditionOf(character);
  if (tradition === "mystic-adept") return character.sheet.skills.primal ? "primal" : "arcana";
  return tradition && ({ mage: "arcana", shaman: "primal", adept: "qi" } as const)[tradition];
}

/** Whose story points a character uses. */
export function sideOf(view: View, character: Character): Side {
  return view.sideOf(character) === "party" ? "players" : "gm";
}

/** The players' side as they see it leaves out the hidden, and any summon whose loyalty is the GM's secret. */
export function isOnSideOf(view: View, character: Character, other: Character): boolean {
  const isInDoubt = view.isKeptFrom(character, other) && (isHidden(other) || other.sheet.kind === "summon");
  return !isInDoubt && view.sideOf(other) === view.sideOf(character);
}

export function isAllyOf(view: View, character: Character, other: Character): boolean {
  return other !== character && other.condition === "active" && isOnSideOf(view, character, other);
}

export function alliesOf(view: View, character: Character): Character[] {
  return view.characters().filter((other) => isAllyOf(view, character, other));
}

export function projectionOf(view: View, character: Character): EffectOf<"projection"> | undefined {
  return ofKind("projection", view.effectsOn(character))[0];
}

export function isAstrallyActive(view: View, character: Character): boolean {
  const { kind, talents } = character.sheet;
  const always = kind === "summon" || talents.includes("dual-natured");
  return always || Boolean(projectionOf(view, character) ?? sourceOf(view, character, "perceives-astrally"));
}

export function isAloft(view: View, character: Character): boolean {
  return sourceOf(view, character, "aloft") !== undefined;
}

/** A summons can vanish in the middle of a command. */
export function isPresent(view: View, character: Character): boolean {
  return view.character(character.id) === character;
}

export function charactersIn(view: View, ids: readonly string[]): Character[] {
  return ids.flatMap((id) => view.character(id) ?? []);
}

export function namesOf(characters: readonly Character[]): Phrase {
  return joined(characters.map(mention), ", ");
}

export function canProject(character: Character): boolean {
  const tradition = traditionOf(character);
  return tradition === "mage" || tradition === "shaman";
}

/** Only a summon that was called as an ally has one. The GM runs any other. */
export function masterOf(view: View, character: Character): Character | undefined {
  if (character.sheet.kind !== "summon") return undefined;
  const bond = spellsOn(view, character).find(
    ({ data }) => data.source === conjure.id && hasTrait(data.grants, "obeys"),
  );
  return view.character(bond?.owner);
}

export function isHidden(character: Character | undefined): boolean {
  return character?.shown === "hidden";
}

/** The party for a text that gives away that an effect is there. */
export function knowing({ id }: Pick<ActiveEffect, "id">): Party {
  return { effect: id };
}
