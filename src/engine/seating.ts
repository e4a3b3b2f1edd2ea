import type { View } from "./game.js";
import type { Secrets } from "./secrets.js";
import type { Character, Shapes } from "./state.js";

export interface Seating<S extends Shapes> {
  /** The seat that decides for a character at a shared table. The GM's have none. */
  playerOf(this: void, view: View<S>, character: Character<S> | undefined): string | undefined;
  /** Whether the whole table may know a character's numbers. */
  isOpen(this: void, view: View<S>, character: Character<S> | undefined): boolean;
}

/** Whose the characters are, in a game whose spirits go with their masters. */
export function seatingBy<S extends Shapes>(masterOf: Secrets<S>["masterOf"]): Seating<S> {
  function household(view: View<S>, character: Character<S> | undefined): Character<S>[] {
    if (!character || character.shown === "hidden") return [];
    const master = masterOf?.(view, character);
    return master && master.shown !== "hidden" ? [character, master] : [character];
  }
  return {
    playerOf: (view, character) => household(view, character).find(({ player }) => player !== undefined)?.player,
    isOpen: (view, character) =>
      household(view, character).some(({ player, shown }) => player !== undefined || shown === "open"),
  };
}
