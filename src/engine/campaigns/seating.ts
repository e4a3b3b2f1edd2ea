import type { View } from "./game.js";
import type { Character, Shapes } from "./state.js";

export const playerOf = <S extends Shapes>(view: View<S>, character: Character<S> | undefined): string | undefined =>
  view.playerOf(character);

export const isOpen = <S extends Shapes>(view: View<S>, character: Character<S> | undefined): boolean =>
  view.isOpen(character);
