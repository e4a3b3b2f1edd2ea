import { type Line, line, reminder, warning } from "../../../engine/facts/index.js";
import { nameOf, type Rank, type RankName } from "../dice/ranks.js";
import { sustainRules } from "../reference/rules.js";
import type { Slots } from "./assigning/slots.js";
import { drainSource } from "./drain.js";

export const waysToSustain = ["concentration", "focus", "metamagic", "spirit"] as const;

export interface Holder {
  readonly by: (typeof waysToSustain)[number];
  /** The largest effect die that it holds. Concentration has no limit. */
  readonly rating?: Rank;
}

export interface Sustained {
  readonly by: Holder["by"];
  /** The spell's size as assigned, and so that of a Concentration complication. */
  readonly die: RankName;
  /** What it costs a spirit. */
  readonly services: number;
}

export function sustainedBy({ by, rating }: Holder, slots: Slots): Sustained | null {
  const size = drainSource(slots);
  if (rating !== undefined && size > rating) return null;
  return { by, die: nameOf(size), services: by === "spirit" ? 1 : 0 };
}

/** For a spell that took effect, and that would lapse by itself. */
export function sustainLines(holder: Holder | undefined, slots: Slots): Line[] {
  const die = nameOf(drainSource(slots));
  if (!holder) {
    const ways = `${die} Concentration, or a focus, metamagic or spirit rated ${die} or more`;
    return [reminder(sustainRules.duration, `To keep it past this turn takes ${ways}.`)];
  }
  if (holder.rating === undefined) {
    return [reminder(sustainRules.concentrationTerms, `The ${die} Concentration joins every pool against the caster.`)];
  }
  const named = `The ${nameOf(holder.rating)} ${holder.by}`;
  return sustainedBy(holder, slots)
    ? [line(sustainRules.holders, `${named} holds the ${die} spell, and no other.`)]
    : [warning(sustainRules.holders, `${named} cannot hold a ${die} spell. Concentration still could.`)];
}

export function describeSustained({ by, die, services }: Sustained): string {
  if (by === "concentration") return `Sustained, with a ${die} Concentration complication.`;
  return `Sustained by the ${by}${services > 0 ? ", as one service" : ""}.`;
}
