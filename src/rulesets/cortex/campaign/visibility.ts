import type { Effect } from "../../../engine/campaigns/index.js";
import { about, type Fact, joined, mention, type Phrase } from "../../../engine/facts/index.js";
import type { CortexCharacter, CortexShapes, CortexView } from "./shapes.js";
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
