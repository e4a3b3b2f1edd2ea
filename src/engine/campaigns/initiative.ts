import type { Pool } from "../../dice/index.js";
import type { Fields, Values } from "../fields/index.js";
import type { Game } from "./game.js";
import type { Character, Shapes } from "./state.js";

/** How a game decides who goes when in a fight. */
export interface Initiative<S extends Shapes = Shapes, F extends Fields = Fields> {
  /** Who gets the next turn: the next in order, anyone of the side whose slot is next, or anyone who has yet to act. */
  readonly turns: "in-order" | "by-slots" | "by-choice";
  /** What starting or joining a fight takes besides the characters. Each has a default. */
  readonly fields: F;
  /** How the dice of `initiativeRoll` are typed, in a game that rolls them. */
  readonly dice?: string;
  /** What a character is ranked by, term by term, with the highest first. A number that the sheet lacks refuses nobody. */
  rank(game: Game<S>, character: Character<S>, input: Values<F>): readonly number[];
  /** Rolled by those whose ranks are equal. Without it, or if that ties too, they stay as they were listed. */
  readonly tieBreaker?: Pool<number, number>;
}

/** The id of a character's roll for their place in a fight. */
export function initiativeRoll({ id }: { readonly id: string }): string {
  return `initiative-${id}`;
}

export function defineInitiative<S extends Shapes, F extends Fields>(
  _shapes: S,
  initiative: Initiative<S, F>,
): Omit<Initiative, "fields"> & { readonly fields: F } {
  return initiative as never;
}
