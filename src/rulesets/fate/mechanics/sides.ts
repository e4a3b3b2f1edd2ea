// Whose numbers the texts of a roll give away. The number to match is no secret once the dice have fallen, since the
// shifts would tell it, but the skill and the dice behind it are.
import { about, type Fact, type Marked, type Phrase, phraseOf, type Sentence } from "../../../engine/facts/index.js";
import { type Invokable, type Invokes, noInvokes } from "./invokes.js";

/** Whoever makes a roll, or whoever opposes or bears it. */
export type RollSide = "actor" | "other";

interface Roller {
  /** A character's id, or a role where no character fills it. */
  readonly id: string;
  /** The skill as their sheet names it, in place of the action's word for it. */
  readonly skill?: Phrase;
  /** Without this, their invokes name no aspects. */
  readonly invokable?: Invokable;
}

/** The two sides of a roll. */
export interface Sides {
  /** `endurance` is the most drain that they can absorb on each track, where that is known. */
  readonly actor: Roller & { readonly endurance?: Readonly<Record<"physical" | "mental", number>> };
  /** `unrated` completes "This is needed, because …" if they have no skill to roll. */
  readonly opponent: Roller & { readonly onHand: Invokes; readonly unrated: string };
  /** Whose numbers stand against the roll: the opponent's, or else the first target's. */
  readonly other: string;
  /** The side that is closed to the players while they see the other, whose choices must not give it away. */
  readonly secret?: RollSide;
  /** A campaign applies the result, so the table needs no reminders to do so by hand. */
  readonly isRecorded: boolean;
}

/** The part of a situation that every roll has. */
export interface WithSides {
  readonly sides: Sides;
}

export const namelessOpponent: Sides["opponent"] = {
  id: "opponent",
  onHand: noInvokes,
  unrated: "the roll must have a number to match, unless an opposing skill is given",
};

/** The sides as flags have them. */
export function namelessSides(role: string): WithSides {
  return { sides: { actor: { id: role }, opponent: namelessOpponent, other: "target", isRecorded: false } };
}

export function aboutActor<T extends Sentence>(what: T): Marked<T> {
  return about("caster", what);
}

export function aboutBoth<T extends Sentence>({ other }: Sides, what: T, otherwise?: Fact): Marked<T> {
  return about(["caster", other], what, otherwise);
}

/** For what passes between the two sides, which either of them sees. */
export function forEither<T extends Sentence>({ other }: Sides, what: T): Marked<T> {
  return about("caster", what, about(other, phraseOf(what)));
}
