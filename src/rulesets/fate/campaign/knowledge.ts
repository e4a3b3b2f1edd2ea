// What the players at a shared table know. Away from one, nobody is open and nothing here changes play.
import { isOpen, playerOf } from "../../../engine/campaigns/seating.js";
import type { FateCharacter, FateEffect, FateView } from "./shapes.js";
import { isSpirit } from "./traits.js";

export function masterOf(view: FateView, character: FateCharacter): FateCharacter | undefined {
  return isSpirit(character) ? view.character(character.status.controller) : undefined;
}

export { isOpen, playerOf };

export function isShared(view: FateView): boolean {
  return view.characters().some((character) => isOpen(view, character));
}

/** Whether the players see all of `viewer`, but must not learn the numbers of `other` through them. */
export function isVeiled(view: FateView, viewer: FateCharacter, other: FateCharacter): boolean {
  return isOpen(view, viewer) && !isOpen(view, other);
}

/** An aspect of the place or of an open character is known. One on anyone else is known once the players can invoke it. */
export function isKnown(view: FateView, { name, on, shown, data }: FateEffect): boolean {
  const hidden = view.characters().filter((character) => character.shown === "hidden");
  if (shown === "hidden" || (on.length > 0 && on.every((id) => hidden.some((one) => one.id === id)))) return false;
  if (shown === "open") return true;
  // A boost is named for whoever gained it.
  if (hidden.some((one) => name.endsWith(` for ${one.name}`))) return false;
  if (on.length === 0 || on.some((id) => isOpen(view, view.character(id)))) return true;
  return data !== undefined && "invokes" in data && (data.invokes.players > 0 || data.known === true);
}

/** The table without the aspects that an open character could not name or invoke. */
export function seenBy(view: FateView, character: FateCharacter): FateView {
  if (!isOpen(view, character)) return view;
  const known = (effects: FateEffect[]): FateEffect[] => effects.filter((effect) => isKnown(view, effect));
  return { ...view, effects: () => known(view.effects()), effectsOn: (one) => known(view.effectsOn(one)) };
}
