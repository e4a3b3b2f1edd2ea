import { reject } from "../basics/errors.js";
import { about, openly, say } from "../facts/facts.js";
import type { Character, Shapes } from "./state.js";
import type { Track } from "./tracks.js";

interface PoolSpec extends Pick<Track, "id" | "label" | "max"> {
  readonly value: number;
  /** The most that it can hold. */
  readonly most: number;
  /** Whose it is, unless it is the whole table's. */
  readonly of?: Character;
  set(value: number): void;
}

/** Points that are spent and gained, with nothing that follows. */
export function pointPool<S extends Shapes>({ most, of, set, ...gauge }: PoolSpec): Track<S> {
  const { label, value } = gauge;
  return {
    ...gauge,
    up: { verb: "Gain" },
    down: { verb: "Spend", first: true },
    change(game, amount): void {
      const now = value + amount;
      if (now < 0) reject(`${label}: there ${value === 1 ? "is" : "are"} only ${value} to spend.`, "amount");
      if (now > most) reject(`${label}: the most is ${most}.`, "amount");
      set(now);
      const change = `${amount > 0 ? "gains" : "spends"} ${Math.abs(amount)}, now ${now}`;
      game.report(of ? about(of, say`${label}: ${of} ${change}.`) : openly(`${label}: the table ${change}.`));
    },
  };
}
