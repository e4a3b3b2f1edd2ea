import { d12, noDie, type Rank, type RankName, stepped } from "../dice/ranks.js";
import type { Slots } from "./assigning/assignments.js";

const heroicMargin = 5;

/** How a total fared against one opposition. */
export interface Verdict {
  readonly success: boolean;
  readonly heroicSteps: number;
  /** The defender's effect die. A test has none. */
  readonly defenderEffect: Rank;
}

const failure: Verdict = { success: false, heroicSteps: 0, defenderEffect: noDie };

function wonBy(margin: number, defenderEffect: Rank): Verdict {
  return { success: true, heroicSteps: Math.floor(margin / heroicMargin), defenderEffect };
}

/** The caster rolls second in a test, and so loses a tie. */
export function testVerdict(total: number, difficulty: number): Verdict {
  return total > difficulty ? wonBy(total - difficulty, noDie) : failure;
}

/** The caster rolls first against a defender, and so keeps a tie, unless the total is a botch's 0. */
export function contestVerdict(total: number, defense: number, defenderEffect: Rank): Verdict {
  return total > 0 && total >= defense ? wonBy(total - defense, defenderEffect) : failure;
}

export function isSteppedDown(assigned: Rank, { heroicSteps, defenderEffect }: Verdict): boolean {
  return defenderEffect >= stepped(assigned, heroicSteps);
}

export function finalEffect(assigned: Rank, verdict: Verdict): Rank {
  if (!verdict.success) return noDie;
  return stepped(assigned, verdict.heroicSteps - Number(isSteppedDown(assigned, verdict)));
}

export function enhanced(rating: Rank, effect: Rank): Rank {
  if (effect === noDie) return rating;
  return effect > rating ? effect : stepped(rating, 1);
}

export function diminished(rating: Rank, effect: Rank): Rank {
  if (effect === noDie) return rating;
  return effect > rating ? noDie : stepped(rating, -1);
}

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
  let largest = primary + steps;
  for (const size of others) largest = Math.max(largest, size);
  return Math.min(d12, largest);
}

export function drainOf(slots: Slots, magic: Rank, steps = 0): Drain {
  const source = drainSource(slots, steps);
  return { rank: stepped(source, -slots.drainDie), track: source > magic ? "trauma" : "stress" };
}

export function takesTrauma({ rank, track }: Drain): boolean {
  return track === "trauma" && rank !== noDie;
}
