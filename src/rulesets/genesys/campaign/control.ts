// Who plays and who knows a character at a shared table. Away from one, nobody is played or known.
import { ofKind } from "../../../engine/campaigns/game.js";
import type { Party } from "../../../engine/facts/facts.js";
import { hasTrait } from "../content/grants.js";
import { conjure } from "../content/spells/conjure.js";
import type { ActiveEffect, Character, View } from "./shapes.js";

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

/** The party for a text that gives away that an effect is there. */
export function knowing({ id }: Pick<ActiveEffect, "id">): Party {
  return { effect: id };
}
