import { d8, d12, noDie, type Rank, rankOf } from "../ranks.js";
import { type Complication, complicationsOf, rateComplication } from "./complications.js";
import { setHarm, type Track } from "./harm.js";
import type { Rated } from "./rated.js";
import type { CortexCharacter, CortexGame } from "./shapes.js";

/** Stress, trauma or a complication: a die that counts against its bearer, and that play steps up and down. */
export interface Ailment extends Rated {
  readonly kind: Track | "complication";
  rate(rank: Rank): void;
}

export function ailmentFrom(game: CortexGame, { effect, ...rated }: Complication): Ailment {
  return { ...rated, kind: "complication", rate: (rank) => rateComplication(game, effect, rank) };
}

/** Those of a character, or without one those of the place. */
export function ailmentsOf(game: CortexGame, bearer?: CortexCharacter): Ailment[] {
  const complications = complicationsOf(game, bearer).map((one) => ailmentFrom(game, one));
  if (!bearer) return complications;
  const tracks = (["stress", "trauma"] as const).map(
    (track): Ailment => ({
      id: track,
      kind: track,
      rank: rankOf(bearer.status[track]),
      rate: (rank) => setHarm(game, bearer, track, rank),
    }),
  );
  return [...tracks.filter(({ rank }) => rank !== noDie), ...complications];
}

export function recoveryDice({ rank }: Ailment): Rank[] {
  return [d8, d8, Math.min(d12, rank)];
}
