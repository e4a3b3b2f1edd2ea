import { total } from "../../../engine/facts/index.js";
import type { GurpsView, Person } from "./shapes.js";
import { shiftsOn, type Trait, traitOf } from "./traits.js";

export const averageAttribute = 10;

/** An attribute as spells leave it. One that the sheet lacks is average. */
export function attributeNow(view: GurpsView, person: Person, trait: Trait): number {
  return (traitOf(person, trait) ?? averageAttribute) + total(shiftsOn(view, person, trait));
}

export function speedOf(view: GurpsView, person: Person): { speed: number; move: number } {
  const speed = (attributeNow(view, person, "dx") + attributeNow(view, person, "ht")) / 4;
  return { speed, move: Math.max(0, Math.floor(speed - (person.sheet.encumbrance ?? 0))) };
}
