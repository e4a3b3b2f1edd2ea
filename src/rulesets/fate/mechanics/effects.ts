import { type Chance, choose, done } from "../../../dice/index.js";
import { count, type Fact, type Line, line } from "../../../engine/facts/index.js";
import type { Values } from "../../../engine/fields/index.js";
import { outcomeOf } from "../dice/ladder.js";
import { magicRules } from "../reference/rules.js";
import type { aspectFields } from "./fields.js";
import { aboutActor } from "./sides.js";

export const overcome = { id: "overcome", name: "overcome" } as const;
export const createAdvantage = {
  id: "create-advantage",
  name: "create an advantage",
  aliases: ["advantage", "create"],
} as const;
export const attack = { id: "attack", name: "attack" } as const;
export const intents = [
  overcome,
  createAdvantage,
  attack,
  { id: "defend", name: "defend", aliases: ["defense"] },
] as const;

export type Intent = (typeof intents)[number]["id"];

export interface Aspect {
  readonly name: string | null;
  readonly isNew: boolean;
}

export interface Advantage extends Aspect {
  readonly freeInvokes: number;
}

interface Hit {
  /** In shifts, with a weapon's, before any weakness or reduction. */
  readonly hit: number;
  readonly boost: boolean;
}

export const styleChoice = { style: "After an attack with style: keep, or boost to trade a shift for a boost." };

export function readAspect(input: Values<typeof aspectFields>): Aspect {
  return { name: input.aspect ?? null, isNew: !input.existingAspect };
}

export function advantageOf(aspect: Aspect, shifts: number): Advantage {
  return { ...aspect, freeInvokes: outcomeOf(shifts) === "style" ? 2 : 1 };
}

export function describeAdvantage({ name, isNew, freeInvokes }: Advantage): string {
  const aspect = `${isNew ? "The new" : "The"} aspect${name === null ? "" : ` “${name}”`}`;
  return `${aspect} gets ${count(freeInvokes, "free invoke")}.`;
}

export function describeBoost(boost: boolean): Fact[] {
  return boost ? [aboutActor("Gain a boost.")] : [];
}

export function magicHitOf(shifts: number): number {
  return Math.max(1, shifts);
}

export const leastHit: Line = aboutActor(line(magicRules.leastHit, "A tie or a miss still hits for 1 shift."));

export function weaponHitOf(shifts: number, weapon = 0): number {
  return shifts < 0 ? 0 : shifts + weapon;
}

/** An attack with so many shifts. `worth` names a hit for the trade that style allows. */
export function attackWith(shifts: number, by: string, worth: (hit: number) => string, weapon?: number): Chance<Hit> {
  const hit = weaponHitOf(shifts, weapon);
  const outcome = outcomeOf(shifts);
  if (outcome !== "style") return done({ hit, boost: outcome === "tie" && hit === 0 });
  return choose<Hit>({
    id: "style",
    by,
    label: "Trade a shift for a boost?",
    options: () => [
      { id: "keep", label: `Keep every shift: ${worth(hit)}`, value: { hit, boost: false } },
      { id: "boost", label: `A boost, and ${worth(hit - 1)}`, value: { hit: hit - 1, boost: true } },
    ],
  });
}
