import type { Game } from "./game.js";
import type { Shapes } from "./state.js";

/** A track or pool as the table sees it: `value` of `max`, or a word such as a die. */
export interface Gauge {
  /** Set if it is a `Track`. It is what `mark` takes. */
  readonly id?: string;
  readonly label: string;
  readonly value: number | string;
  readonly max?: number;
}

/** One way to change a track. */
export interface Direction {
  /** Such as "Take" or "Recover". */
  readonly verb: string;
  /** The only amounts that it takes just now, such as boxes or dice. Without them, any from 1 up. */
  readonly amounts?: readonly { readonly amount: number; readonly label: string }[];
  /** Marks the way that it usually goes, if that is down. */
  readonly first?: true;
}

/** A gauge that the table changes where it is shown. */
export interface Track<S extends Shapes = Shapes> extends Gauge {
  readonly id: string;
  readonly up: Direction;
  readonly down: Direction;
  /** Makes the change, which is down if `amount` is negative, with all that follows, and reports it. */
  change(game: Game<S>, amount: number): void;
}

export function isTrack(gauge: Gauge): gauge is Track {
  return "change" in gauge;
}
