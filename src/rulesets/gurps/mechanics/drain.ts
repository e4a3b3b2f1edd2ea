import type { Chance } from "../../../dice/index.js";
import type { Context } from "../../../engine/actions/index.js";
import type { Rule } from "../../../engine/basics/index.js";
import { about, count, type Line, warning } from "../../../engine/facts/index.js";
import { forOneRoll, integer, optional, toggle, type Values } from "../../../engine/fields/index.js";
import { type Bands, inBand, type Level } from "../content/levels.js";
import { bestRoll, pointsOf, type Test, testLines, testPool } from "../dice/success.js";
import { drainRules } from "../reference/rules.js";
import { switches } from "../reference/switches.js";
import { casterLine, score } from "./caster.js";
import { type Karma, type OwnRoll, rollWithKarma } from "./karma.js";

export type Track = "fatigue" | "injury";

export const drainReductions: Bands = [
  { from: 0, value: 0 },
  { from: 2, value: 2 },
  { from: 3, value: 4 },
  { from: 5, value: 6 },
  { from: 7, value: 8 },
];

/** What is left on the track that a drain hits, where that is known. */
interface Reserve {
  readonly left?: number;
  readonly overflows: boolean;
  /** Injury from this drain brings no shock. */
  readonly painless: boolean;
}

export interface Drain extends Reserve {
  readonly test: Test;
  readonly level: Level;
  readonly track: Track;
}

/** What an action takes from the caster. */
export interface Cost {
  readonly drain: { readonly amount: number; readonly track: Track };
  /** Whether the drain leaves nothing on its track. Absent where the track's number was not given. */
  readonly collapse?: boolean;
  /** Drain beyond the last point of fatigue that becomes injury. */
  readonly overflow: number;
  /** The penalty that this drain puts on the caster's next turn. */
  readonly shock: number;
  readonly karmaSpent: number;
}

export const reserveFields = {
  fatigue: forOneRoll(optional(score("Fatigue", "The caster's fatigue points left.", 100))),
  hitPoints: forOneRoll(
    optional(integer({ label: "Hit points", help: "The caster's hit points left.", min: -500, max: 100 })),
  ),
  highPainThreshold: toggle({ label: "High Pain Threshold", help: "The caster suffers no shock from injury." }),
};

export function readReserve(input: Values<typeof reserveFields>, track: Track, context: Context): Reserve {
  const left = track === "fatigue" ? input.fatigue : input.hitPoints;
  const overflows = track === "fatigue" && left !== undefined && context.isOn(switches.fatigueOverflow);
  return { left, overflows, painless: (track === "injury" || overflows) && input.highPainThreshold };
}

export function overcastWarning(rule: Rule, cause: string): Line {
  return about("caster", warning(rule, `${cause}, so drain is injury.`));
}

export function drainAmount({ test, level }: Drain, rolled: number): number {
  return Math.max(0, level.drain - inBand(drainReductions, pointsOf(test, rolled)));
}

export function shockFrom({ track, painless }: Drain, amount: number, overflow = 0): number {
  if (painless) return 0;
  return track === "injury" ? amount : overflow;
}

export function empties(left: number, amount: number): boolean {
  return amount >= left;
}

export function drainRoll(drain: Drain): OwnRoll {
  const worth = (rolled: number): string => `${drainAmount(drain, rolled)} ${drain.track}`;
  return { id: "drain", label: "Drain", pool: testPool, ideal: bestRoll, worth };
}

function drainLine(drain: Drain, rolled: number): Line {
  const { level, track, test } = drain;
  const amount = drainAmount(drain, rolled);
  const reduction = `${level.drain - amount} for ${count(pointsOf(test, rolled), "point")}`;
  const sum = amount === level.drain ? "" : `${level.drain} − ${reduction} = `;
  return casterLine(drainRules.drain, `${level.name} drain: ${sum}${amount} ${track}.`);
}

export function rollDrain(drain: Drain, karma: Karma): Chance<Cost> {
  const { track, left, overflows } = drain;
  return rollWithKarma(drainRoll(drain), karma)
    .explain(({ rolled }) => [...testLines(drain.test, rolled), drainLine(drain, rolled)])
    .map((kept) => {
      const amount = drainAmount(drain, kept.rolled);
      const overflow = overflows && left !== undefined ? Math.max(0, amount - left) : 0;
      return {
        drain: { amount, track },
        ...(left !== undefined && { collapse: empties(left, amount) }),
        overflow,
        shock: shockFrom(drain, amount, overflow),
        karmaSpent: kept.karma.spent,
      };
    });
}

function describeDrain({ drain: { amount, track }, collapse, shock }: Cost, left: number | undefined): string {
  if (amount === 0) return "No drain.";
  const pool = track === "fatigue" ? "" : " hit points";
  const leaving = left === undefined || collapse ? "" : `, leaving ${left - amount} of ${left}${pool}`;
  return `Drain: ${amount} ${track}${leaving}.${shock > 0 ? ` Shock is −${shock} next turn.` : ""}`;
}

export function describeCost(cost: Cost, { left }: Drain): string[] {
  const lines = [describeDrain(cost, left)];
  if (cost.collapse && cost.drain.track === "injury") {
    lines.push("The caster has no hit points left, and must roll HT each turn to stay conscious.");
  } else if (cost.collapse) {
    const spill = cost.overflow > 0 ? `, and takes the last ${cost.overflow} as injury` : "";
    lines.push(`The caster is out of fatigue and falls unconscious${spill}.`);
  }
  return [...lines, ...describeKarma(cost.karmaSpent)];
}

export function describeKarma(spent: number): string[] {
  return spent > 0 ? [`${spent} Karma spent, until the next scene.`] : [];
}
