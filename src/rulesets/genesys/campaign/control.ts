// Who plays and who knows a character at a shared table. Away from one, nobody is played or known.
import { ofKind } from "../../../engine/game.js";
import { seatingBy } from "../../../engine/seating.js";
import { effectParty } from "../../../engine/telling.js";
import { hasTrait } from "../grants.js";
import { conjure } from "../spells/conjure.js";
import type { ActiveEffect, Character, Shapes, View } from "./shapes.js";

/** Only a summon that was called as an ally has one. The GM runs any other. */
export function masterOf(view: View, character: Character): Character | undefined {
  if (character.sheet.kind !== "summon") return undefined;
  const bond = ofKind("spell", view.effectsOn(character)).find(
    ({ data }) => data.source === conjure.id && hasTrait(data.grants, "obeys"),
  );
  return view.character(bond?.owner);
}

export function isHidden(character: Character | undefined): boolean {
  return character?.shown === "hidden";
}

/** Whether the players know a character's numbers, and so hear of their rolls and choices. */
export const { isOpen: isKnown } = seatingBy<Shapes>(masterOf);

/** Whether a choice of `chooser`'s would show the players numbers of `other`'s that they may not know. */
export function isKeptFrom(view: View, chooser: Character, other: Character): boolean {
  return isKnown(view, chooser) && !isKnown(view, other);
}

/** The party for a text that gives away that an effect is there. */
export function knowing({ id }: Pick<ActiveEffect, "id">): string {
  return effectParty + id;
}
