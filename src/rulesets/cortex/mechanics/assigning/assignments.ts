import { sum } from "../../../../engine/facts/index.js";
import { diceInTotal, type Hand, highestFaces, type Rolled } from "../../dice/pool.js";
import { type Layout, layoutsOf, type Task } from "./slots.js";

export interface Assignment extends Layout {
  /** The faces in the total, highest first. */
  readonly faces: readonly number[];
  readonly total: number;
}

interface Split<Die> {
  readonly taken: readonly Die[];
  readonly left: readonly Die[];
}

/** The ways to take some of `dice`. Of neighbors that are `alike`, the earlier are always taken first. */
export function splitsOf<Die>(dice: readonly Die[], howMany: number, alike: (a: Die, b: Die) => boolean): Split<Die>[] {
  const splits: Split<Die>[] = [];
  const extend = (picked: readonly number[], from: number): void => {
    if (picked.length === howMany) {
      const taken = picked.map((index) => dice[index] as Die);
      splits.push({ taken, left: dice.filter((_, index) => !picked.includes(index)) });
      return;
    }
    for (let index = from; index < dice.length; index++) {
      if (index === from || !alike(dice[index - 1] as Die, dice[index] as Die)) extend([...picked, index], index + 1);
    }
  };
  extend([], 0);
  return splits;
}

export function plotPointsForTotal(dice: number): number {
  return Math.max(0, dice - diceInTotal);
}

/** How many dice the total may hold, fewest first. */
export function totalLengths(usable: number, budget: number): number[] {
  const fewest = Math.min(usable, diceInTotal);
  return Array.from({ length: Math.min(usable - fewest, budget) + 1 }, (_, extra) => fewest + extra);
}

/** Nothing can be bought on a botch. */
export function budgetFor(usable: number, plotPoints: number): number {
  return usable === 0 ? 0 : plotPoints;
}

export function withTotal(layout: Layout, dice: readonly Rolled[]): Assignment {
  const { primary, others, servicesDie, drainDie, plotPoints } = layout;
  const faces = highestFaces(dice, dice.length);
  return { primary, others, servicesDie, drainDie, plotPoints, faces, total: sum(faces) };
}

/** Every assignment within `plotPoints`, bar those that total a lower face where a die of its size shows a higher. */
export function assignmentsOf({ usable }: Hand, task: Task, plotPoints: number): Assignment[] {
  const budget = budgetFor(usable.length, plotPoints);
  const assignments: Assignment[] = [];
  for (const length of totalLengths(usable.length, budget)) {
    for (const { taken, left } of splitsOf(usable, length, (a, b) => a.size === b.size)) {
      const spares = left.map(({ size }) => size);
      for (const layout of layoutsOf(spares, task, plotPointsForTotal(length), budget)) {
        assignments.push(withTotal(layout, taken));
      }
    }
  }
  return assignments;
}
