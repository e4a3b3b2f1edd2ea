import { d8, d12, type Rank } from "../../dice/ranks.js";
import type { Difficulty } from "../../mechanics/fields.js";
import type { CortexCharacter, CortexGame } from "../shapes.js";
import { type Complication, complicationsOf, rateComplication } from "./complications.js";
import { harmOf, setHarm, type Track } from "./harm.js";
import type { Rated } from "./rated.js";

/** Stress, trauma or a complication: a die that counts against its bearer, and that play steps up and down. */
export interface Ailment extends Rated {
  readonly kind: Track | "complication";
  rate(rank: Rank): void;
}

export function ailmentFrom(game: CortexGame, complication: Complication): Ailment {
  return { ...complication, kind: "complication", rate: (rank) => rateComplication(game, complication.effect, rank) };
}

/** Those of a character, or without one those of the place. */
export function ailmentsOf(game: CortexGame, bearer?: CortexCharacter): Ailment[] {
  const complications = complicationsOf(game, bearer).map((one) => ailmentFrom(game, one));
  if (!bearer) return complications;
  const tracks = harmOf(bearer).map(
    (harm): Ailment => ({ ...harm, kind: harm.id, rate: (rank) => setHarm(game, bearer, harm.id, rank) }),
  );
  return [...tracks, ...complications];
}

export function recoveryDifficulty({ rank }: Ailment): Difficulty {
  return { kind: "dice", pool: [d8, d8, Math.min(d12, rank)] };
}
