import type { Phrase } from "../../../dice/phrase.js";
import type { Drain } from "./drain.js";
import type { Invokable, Invokes } from "./invokes.js";

/** One side of a roll: whoever makes it, or whoever opposes or bears it. */
export type RollSide = "actor" | "other";

/** What a campaign knows of a roll beyond its numbers. An action that is given it leaves the bookkeeping to the campaign. */
export interface Tracking {
  readonly actor: string;
  /** The opponent, or else the first target. */
  readonly other?: string;
  /** The side that is closed to the players while they see the other, whose choices must not give it away. */
  readonly veiled?: RollSide;
  /** The skill rolled, as the sheet names it. */
  readonly skill: string;
  readonly invokable: Invokable;
  /** The most drain that the one who rolls can absorb on each track. */
  readonly endurance: Readonly<Record<Drain["track"], number>>;
  readonly opponent?: {
    readonly id: string;
    /** Such as "Guard's Athletics". */
    readonly skill: Phrase;
    /** Completes "This is needed, because …" if the sheet lacks that skill. */
    readonly unrated: string;
    readonly onHand: Invokes;
    readonly invokable: Invokable;
  };
}

/** The part of a situation that every roll has. */
export interface Tracked {
  /** Flags name no characters, so they give none. */
  readonly tracking?: Tracking;
}
