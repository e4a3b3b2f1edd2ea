// Whose numbers the texts of a roll give away. The number to match is no secret once the dice have fallen, since the
// shifts would tell it, but the skill and the dice behind it are.
import { about, type Fact, type Marked, phraseOf, type Sentence } from "../../../engine/facts/facts.js";
import type { Tracking } from "./tracking.js";

function otherOf(tracking: Tracking | undefined): string {
  return tracking?.other ?? "caster";
}

export function aboutActor<T extends Sentence>(what: T): Marked<T> {
  return about("caster", what);
}

export function aboutOther<T extends Sentence>(tracking: Tracking | undefined, what: T, otherwise?: Fact): Marked<T> {
  return about(otherOf(tracking), what, otherwise);
}

export function aboutBoth<T extends Sentence>(tracking: Tracking | undefined, what: T, otherwise?: Fact): Marked<T> {
  return about(["caster", otherOf(tracking)], what, otherwise);
}

/** For what passes between the two sides, which either of them sees. */
export function forEither<T extends Sentence>(tracking: Tracking | undefined, what: T): Marked<T> {
  return about("caster", what, aboutOther(tracking, phraseOf(what)));
}
