import {
  type Arithmetic,
  copies,
  type Distribution,
  floats,
  numberedDie,
  type Pool,
  sumOf,
  tallies,
  transform,
} from "../../../dice/index.js";
import { type Context, chanceOf } from "../../../engine/actions/index.js";
import type { Rule } from "../../../engine/basics/index.js";
import { about, count, type Line, line, numeral, warning } from "../../../engine/facts/index.js";
import { rollRules } from "../reference/rules.js";
import { switches } from "../reference/switches.js";

/** A distribution of small whole numbers from 0 up, such as points or damage. */
export type Amounts<N> = Distribution<number, N>;

const d6 = numberedDie(6);

/** Six-sided dice, added up. The ways to roll each total are counted once, since every kernel starts from them. */
function sixSided(count: number): Pool<number, number> {
  const pool = sumOf(copies(count, d6));
  const { outcomes, total } = tallies(floats, pool);
  return {
    ...pool,
    kernel: <N>(math: Arithmetic<N>): Amounts<N> => ({
      outcomes: outcomes.map(([sum, ways]) => [sum, math.from(ways)]),
      total: math.from(total),
    }),
  };
}

export const pools = { 1: sixSided(1), 2: sixSided(2), 3: sixSided(3) } as const;

export const sides = d6.faces.length;

/** A roll of 3d6 at or under a target. */
export interface Test {
  readonly target: number;
  /** The lowest roll that fails whatever the target. */
  readonly failsFrom: number;
}

export type Critical = "success" | "failure" | "none";

export const testPool = pools[3];
export const bestRoll = 3;
export const lowestTarget = 3;
const surestSuccess = 4;

export function skillTest(target: number): Test {
  return { target, failsFrom: 17 };
}

export function ordinaryWillTest(target: number): Test {
  return { target, failsFrom: 14 };
}

export function willTest(target: number, context: Context): Test {
  return context.isOn(switches.willLimit) ? ordinaryWillTest(target) : skillTest(target);
}

export function refuseIfHopeless(what: string, target: number, context: Context): void {
  if (target >= lowestTarget) return;
  context.refuse(rollRules.hopeless, `The ${what} target is ${numeral(target)}. It must be ${lowestTarget} or more.`);
}

/** By how much a roll is made, or, below 0, missed. */
export function marginOf({ target, failsFrom }: Test, rolled: number): number {
  if (rolled >= failsFrom) return Math.min(target - rolled, -1);
  return rolled <= surestSuccess ? Math.max(target - rolled, 1) : target - rolled;
}

export function pointsOf(test: Test, rolled: number): number {
  return Math.max(0, marginOf(test, rolled));
}

export function netPoints(points: number, against: number): number {
  return Math.max(0, points - against);
}

export function successesOf(points: number): number {
  return Math.ceil(points / 2);
}

export function countSuccesses(successes: number): string {
  return count(successes, "success", "successes");
}

export function describeRoll(margin: number): string {
  return margin < 0 ? `missed by ${-margin}` : `made by ${margin}`;
}

export function marginLine(rule: Rule, test: Test, rolled: number, by: string): Line {
  return about(by, line(rule, `${rolled} against ${numeral(test.target)}: ${describeRoll(marginOf(test, rolled))}.`));
}

export function chanceToMake(target: number): number {
  return chanceOf(floats, tallies(floats, testPool), (rolled) => marginOf(skillTest(target), rolled) >= 0);
}

export function criticalOf({ target }: Test, rolled: number): Critical {
  if (rolled <= surestSuccess || (rolled === 5 && target >= 15) || (rolled === 6 && target >= 16)) return "success";
  return rolled === 18 || (rolled === 17 && target <= 15) || rolled >= target + 10 ? "failure" : "none";
}

export function criticalLines(test: Test, rolled: number, by: string): Line[] {
  const critical = criticalOf(test, rolled);
  if (critical === "none") return [];
  return [about(by, warning(rollRules.plainCriticals, `A critical ${critical}, with no added effect.`))];
}

export function testLines(test: Test, rolled: number, by = "caster"): Line[] {
  const margin = marginOf(test, rolled);
  const plain = margin === test.target - rolled;
  const miss = plain ? "missed, no points" : `${test.failsFrom} and up always fails`;
  const verdict = margin < 0 ? miss : margin === 0 ? "made exactly, no points" : count(margin, "point");
  const rule = margin === 0 || (margin > 0 && !plain) ? rollRules.points : rollRules.successRoll;
  return [
    about(by, line(rule, `${rolled} against ${numeral(test.target)}: ${verdict}.`)),
    ...criticalLines(test, rolled, by),
  ];
}

export function pointsOdds<N>(
  math: Arithmetic<N>,
  test: Test,
  rolls: Amounts<N> = tallies(math, testPool),
): Amounts<N> {
  return transform(math, rolls, (rolled) => pointsOf(test, rolled));
}
