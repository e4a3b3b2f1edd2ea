import type { Named } from "../../../engine/names.js";
import { nameOf, type Rank } from "../ranks.js";

/** Anything with a name and a die. Its id is the name, so that `findNamed` can pick it. */
export interface Rated extends Named {
  readonly rank: Rank;
}

export function largestFirst<T extends Rated>(dice: readonly T[]): T[] {
  return dice.toSorted((a, b) => b.rank - a.rank);
}

/** "Daring d10, Sorcery d8". */
export function listRated(dice: readonly Rated[]): string {
  return dice.map(({ id, rank }) => `${id} ${nameOf(rank)}`).join(", ");
}
