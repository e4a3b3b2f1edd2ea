import type { Named } from "../../../../engine/basics/names.js";
import { nameOf, type Rank } from "../../dice/ranks.js";

/** Anything with a name and a die. Its id is the name, so that `findNamed` can pick it. */
export interface Rated extends Named {
  readonly rank: Rank;
}

export function largestFirst<T extends Rated>(dice: readonly T[]): T[] {
  return dice.toSorted((a, b) => b.rank - a.rank);
}

/** "Guard's stress", to tell it from anyone else's. What is on the place has no bearer. */
export function ownedName(bearer: { readonly name: string } | undefined, id: string): string {
  return bearer ? `${bearer.name}'s ${id}` : id;
}

/** "Daring d10, Sorcery d8". */
export function listRated(dice: readonly Rated[]): string {
  return dice.map(({ id, rank }) => `${id} ${nameOf(rank)}`).join(", ");
}
