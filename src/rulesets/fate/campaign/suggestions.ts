import { aspectsInPlay } from "./aspects.js";
import { isTreatable } from "./harm.js";
import type { FateCharacter, FateView } from "./shapes.js";
import { consequencesOf } from "./tracks.js";
import { distinct, isMagical, stuntsOf, traditionOf } from "./traits.js";

const coreSkills = [
  ...["Athletics", "Burglary", "Contacts", "Crafts", "Deceive", "Drive", "Empathy", "Fight", "Investigate"],
  ...["Lore", "Notice", "Physique", "Provoke", "Rapport", "Resources", "Shoot", "Stealth", "Will"],
];

/** The character's own skills come first. Anyone may roll the rest at Mediocre. */
export function skillsFor(actor?: FateCharacter): string[] {
  return distinct([...Object.keys(actor?.sheet.skills ?? {}), ...coreSkills]);
}

export function mundaneSkillsFor(actor?: FateCharacter): string[] {
  return skillsFor(actor).filter((skill) => !isMagical(skill));
}

export function suggestStunts(view: FateView, actor?: FateCharacter): { stunts: string[] } {
  const conditional = (actor ? stuntsOf(view, actor) : []).filter(([, { when }]) => when !== undefined);
  return { stunts: conditional.map(([name]) => name) };
}

export function suggestOpposed(view: FateView, actor?: FateCharacter): { stunts: string[]; against: string[] } {
  const listed = view.characters().flatMap(({ sheet }) => Object.keys(sheet.skills));
  const against = distinct([...coreSkills, ...listed]).filter((skill) => !isMagical(skill));
  return { ...suggestStunts(view, actor), against };
}

export function magiciansBesides(view: FateView, actor?: FateCharacter): string[] {
  const others = view.characters().filter(({ id, condition }) => id !== actor?.id && condition === "active");
  return others.filter(traditionOf).map(({ name }) => name);
}

export function untreatedConsequences(view: FateView): string[] {
  const all = view.characters().flatMap((character) => consequencesOf(view, character));
  return distinct(all.filter(isTreatable).map(({ name }) => name));
}

export function aspectsToInvoke(view: FateView, actor?: FateCharacter): string[] {
  const inPlay = aspectsInPlay(view).map(({ name }) => name);
  return distinct([...inPlay, ...(actor?.sheet.aspects ?? [])]);
}
