import type { Named } from "../../../../engine/basics/index.js";
import type { Effect } from "../../../../engine/campaigns/index.js";
import { inFull, joined, mention, type Phrase, say } from "../../../../engine/facts/index.js";
import { nameOf, type Rank } from "../../dice/ranks.js";
import type { CortexCharacter, CortexShapes } from "../shapes.js";

/** Anything with a name and a die. Its id is the name, so that `findNamed` can pick it. */
export interface Rated extends Named {
  readonly rank: Rank;
  /** The effect that it comes from, if it arose in play. */
  readonly effect?: Effect<CortexShapes>;
}

export function labelOf({ id, effect }: Rated): Phrase {
  return effect ? mention({ ...effect, name: id }) : id;
}

export function largestFirst<T extends Rated>(dice: readonly T[]): T[] {
  return dice.toSorted((a, b) => b.rank - a.rank);
}

/** "Guard's stress", to tell it from anyone else's. What is on the place has no bearer. */
export function owned(bearer: CortexCharacter | undefined, label: Phrase): Phrase {
  return bearer ? say`${bearer}'s ${label}` : label;
}

/** The name by which a command leaves a die out. */
export function ownedName(bearer: CortexCharacter | undefined, id: string): string {
  return inFull(owned(bearer, id));
}

/** "Daring d10, Sorcery d8". */
export function listRated(dice: readonly Rated[]): Phrase {
  return joined(
    dice.map((die) => say`${labelOf(die)} ${nameOf(die.rank)}`),
    ", ",
  );
}
