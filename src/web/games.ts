export interface Game {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
}

/** Filled in from the registry when the app is built. */
declare const GAMES: readonly Game[];

export const games: readonly Game[] = GAMES;
