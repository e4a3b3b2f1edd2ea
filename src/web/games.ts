/** Filled in from the registry when the app is built. */
declare const GAMES: readonly { readonly id: string; readonly name: string; readonly summary: string }[];

export const games: typeof GAMES = GAMES;
