import type { Named } from "../../../../engine/basics/index.js";
import type { Effect } from "../../../../engine/campaigns/index.js";
import { about, type Fact, inFull, joined, mention, type Phrase, say } from "../../../../engine/facts/index.js";
import { nameOf, type Rank } from "../../dice/ranks.js";
import type { CortexCharacter, CortexShapes, CortexView } from "../shapes.js";

/** Anything with a name and a die. Its id is the name, so that `findNamed` can pick it. */
export interface Rated extends Named {
  readonly rank: Rank;
  readonly label?: Phrase;
  /** The effect that it comes from, if it arose in play. */
  readonly effect?: Effect<CortexShapes>;
}

export function labelOf({ id, label = id, effect }: Rated): Phrase {
  return effect ? mention({ ...effect, name: id }) : label;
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

/** An Aura tells who cast a spell, so the players know those of the GM's casters only once they are shown. */
export function isInSight(view: CortexView, effect: Effect<CortexShapes> | undefined): boolean {
  if (effect?.shown) return effect.shown === "open";
  return effect?.data?.kind !== "aura" || view.isOpen(view.character(effect.owner));
}

/** A fact that lists characters. The players' list has no trace of those who are hidden. */
export function naming(characters: readonly CortexCharacter[], tell: (names: Phrase) => Fact): Fact {
  const list = (some: readonly CortexCharacter[]): Fact => tell(joined(some.map(mention), ", "));
  return about("gm", list(characters).text, list(characters.filter(({ shown }) => shown !== "hidden")));
}
