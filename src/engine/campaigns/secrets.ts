import type { NewCharacter, View } from "./game.js";
import type { Character, Effect, Scene, Shapes, Sheet, Status } from "./state.js";

/** Whether the players may know all the numbers of the character with this id. */
export type IsOpen = (id: string | undefined) => boolean;

/** What a game lets its players do and know at a shared table. Whatever it does not list stays with the GM. */
export interface Secrets<S extends Shapes = Shapes> {
  /** The moves that players make for their own characters. */
  readonly moves: readonly string[];
  /** The choices that are put to players. Their labels, options and details hold no secret. */
  readonly choices: readonly string[];
  /** The GM's own rolls whose dice everyone sees, as long as whoever acts and all whom it is aimed at are open. */
  readonly openDifficulties?: readonly string[];
  /** Whether the players miss that one of the GM's aims at them, until some roll or marked text tells of it. */
  readonly aimsUnseen?: boolean;
  /** The entries of a stand-in's sheet and status, and of the scene, that a player can guess at for their odds. */
  readonly guesses: {
    readonly sheet: readonly (keyof Sheet<S>)[];
    readonly status?: readonly (keyof Status<S>)[];
    readonly scene?: readonly (keyof Scene<S>)[];
  };
  /** Whether an effect is a lasting consequence, which its owner's player cannot drop. */
  isBinding?(effect: Effect<S>): boolean;
  /** Typical numbers for a character of the GM's, from nothing but what anyone could see of them. */
  standIn(character: Character<S>): Omit<NewCharacter<S>, "name">;
  scene(view: View<S>, isOpen: IsOpen): Partial<Scene<S>>;
  /** What the players know of one of the game's own effects, if they know of it at all. */
  effect(
    view: View<S>,
    effect: Effect<S>,
    isOpen: IsOpen,
  ): Pick<Effect<S>, "name" | "note" | "data" | "ends"> | undefined;
}
