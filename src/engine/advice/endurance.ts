import { reject } from "../basics/errors.js";
import { once } from "../basics/memo.js";
import type { Turns } from "./collapse.js";

/** The harm or drain that does nothing. Any other is a game's own word or number. */
export const noHarm = "0";

/** The chance of each harm. */
export type Harms = Readonly<Record<string, number>>;

/** How one character is worn down. Attacks that share one object share the work of following it. */
export interface Endurance<State = unknown> {
  /** Plain JSON. */
  readonly start: State;
  /** Tells states apart more quickly than their JSON does. */
  key?(state: State): number | string;
  /** Where a turn that brings this harm leaves them, by the time that they could next act. */
  after(state: State, harm: string): Turns<State>;
}

/** One state of a character, with what has been worked out from it. */
export interface Place {
  readonly index: number;
  readonly state: unknown;
  readonly moves: Map<string | object, Moves>;
}

export interface Moves {
  readonly drops: number;
  readonly stays: number;
  readonly places: readonly Place[];
  readonly chances: readonly number[];
}

/** A longer chain would overflow the stack, and no fight is that long. */
const mostPlaces = 2000;

/** Listing the keys of an object that has numbers for them is slow, and each state would do it again. */
const entriesOf = once((harms: Harms) => Object.entries(harms));

/** Numbers the states of an endurance, so that a chain over two of them never compares or copies one. */
export const chartOf = once((endurance: Endurance) => {
  const places = new Map<string | number, Place>();

  function placeOf(state: unknown): Place {
    const key = endurance.key?.(state) ?? JSON.stringify(state);
    const known = places.get(key);
    if (known) return known;
    if (places.size >= mostPlaces) reject("This fight is too long to work out.");
    const place = { index: places.size, state, moves: new Map() };
    places.set(key, place);
    return place;
  }

  function gather(fill: (add: (place: Place | undefined, chance: number) => void) => void): Moves {
    const moves = { drops: 0, stays: 0, places: [] as Place[], chances: [] as number[] };
    const seen: number[] = [];
    fill((place, chance) => {
      if (chance === 0) return;
      if (!place) {
        moves.drops += chance;
        return;
      }
      moves.stays += chance;
      const known = seen[place.index];
      if (known !== undefined) (moves.chances[known] as number) += chance;
      else {
        seen[place.index] = moves.places.push(place) - 1;
        moves.chances.push(chance);
      }
    });
    return moves;
  }

  function workOut(from: Place, harm: string | Harms): Moves {
    return gather((add) => {
      if (typeof harm === "string") {
        for (const [state, chance] of endurance.after(from.state, harm))
          if (chance > 0) add(state === undefined ? undefined : placeOf(state), chance);
        return;
      }
      for (const [one, chance] of entriesOf(harm)) {
        const { drops, places, chances } = movesFrom(from, one);
        add(undefined, chance * drops);
        for (let at = 0; at < places.length; at++) add(places[at], chance * (chances[at] as number));
      }
    });
  }

  function movesFrom(from: Place, harm: string | Harms): Moves {
    let moves = from.moves.get(harm);
    if (!moves) {
      moves = workOut(from, harm);
      from.moves.set(harm, moves);
    }
    return moves;
  }

  return { start: placeOf(endurance.start), movesFrom };
});

/**
 * The same character with nothing for a state but the number of harms taken, each of which is any of `harms`. That is
 * exact if nothing else hangs on which harms they were, and it makes a handful of states out of hundreds.
 */
export function byCount(endurance: Endurance, harms: Harms): Endurance<number> {
  const { start, movesFrom } = chartOf(endurance);
  const ends: { drops: number; stays: number }[] = [];
  let standing = new Map([[start, 1]]);

  function takeOneMore(): void {
    const [end, next] = [{ drops: 0, stays: 0 }, new Map<Place, number>()];
    for (const [from, chance] of standing) {
      const { drops, stays, places, chances } = movesFrom(from, harms);
      end.drops += chance * drops;
      end.stays += chance * stays;
      for (const [at, place] of places.entries())
        next.set(place, (next.get(place) ?? 0) + chance * (chances[at] as number));
    }
    ends.push(end);
    standing = next;
  }

  return {
    start: 0,
    after(taken, harm): Turns<number> {
      if (harm === noHarm) return [[taken, 1]];
      while (ends.length <= taken) takeOneMore();
      const { drops, stays } = ends[taken] as (typeof ends)[number];
      return [
        [taken + 1, stays / (drops + stays)],
        [undefined, drops / (drops + stays)],
      ];
    },
  };
}
