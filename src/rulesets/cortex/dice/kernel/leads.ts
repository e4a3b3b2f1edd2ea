import { hitchFace } from "../pool.js";
import { sidesOf, sizes } from "../ranks.js";
import type { Draws } from "./steps.js";

/** By other draws: the least by which some draws will add more than those, and the least by which those will add more. */
export interface Lead {
  readonly over: readonly number[];
  readonly under: readonly number[];
}

export class Leads {
  private readonly known: (Lead | undefined)[];
  private readonly units: Draws["units"];

  constructor({ units, least }: Draws) {
    this.known = least.map(() => undefined);
    this.units = units;
  }

  of(draws: number): Lead {
    return this.known[draws] ?? this.workOut(draws);
  }

  /** Dice that both take cancel. Each further one is worth at least its lowest usable face, and at most its highest. */
  private workOut(draws: number): Lead {
    const [over, under] = [[0], [0]];
    for (const size of sizes) {
      const [unit, next] = [this.units[size] as number, this.units[size + 1] as number];
      const worth = (more: number): number => more * (more > 0 ? hitchFace + 1 : sidesOf(size));
      const taken = Math.floor((draws % next) / unit);
      for (let other = unit; other < next; other++) {
        const more = taken - Math.floor(other / unit);
        over.push((over[other % unit] as number) + worth(more));
        under.push((under[other % unit] as number) + worth(-more));
      }
      for (let other = 0; other < unit; other++) {
        (over[other] as number) += worth(taken);
        (under[other] as number) += worth(-taken);
      }
    }
    this.known[draws] = { over, under };
    return this.known[draws];
  }
}
