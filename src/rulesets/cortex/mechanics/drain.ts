import { d12, nameOf, noDie, type Rank, type RankName, stepped } from "../dice/ranks.js";
import type { Slots } from "./assigning/slots.js";

export interface Drain {
  readonly rank: Rank;
  readonly track: "stress" | "trauma";
}

export interface NamedDrain {
  readonly die: RankName;
  readonly track: Drain["track"];
}

/** The size of Drain before its reduction. `steps` are those heroic steps that count toward it. */
export function drainSource({ primary, others }: Slots, steps = 0): Rank {
  return Math.min(d12, Math.max(primary + steps, ...others));
}

export function drainOf(slots: Slots, magic: Rank, steps = 0): Drain {
  const source = drainSource(slots, steps);
  return { rank: stepped(source, -slots.drainDie), track: source > magic ? "trauma" : "stress" };
}

export function takesTrauma({ rank, track }: Drain): boolean {
  return track === "trauma" && rank !== noDie;
}

export function nameDrain({ rank, track }: Drain): NamedDrain {
  return { die: nameOf(rank), track };
}
