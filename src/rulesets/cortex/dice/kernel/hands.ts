import type { Arithmetic } from "../../../../dice/index.js";
import { slotCount } from "../../mechanics/assigning/assignments.js";
import type { Roller } from "../../mechanics/assigning/policies.js";
import { d12, noDie, type Rank, sizes } from "../ranks.js";
import { type BestFaces, exactRuns, noFaces, type Run, runsOf, withDice } from "./faces.js";

/** The usable dice of one size, with every way for their faces to fall. */
interface Group<N> {
  readonly size: Rank;
  readonly usable: number;
  readonly runs: readonly Run<N>[];
}

/**
 * Rolls that offer the same dice to the slots. A roll places at most `width` dice, and no policy gains by passing over
 * a large spare die for a small one. So take the usable dice by size, and call the size of the last of the first
 * `width` the `floor`: the dice above it matter one by one, and all the rest only for their best few faces. A spell that
 * must fit a holder does pass over the dice that are too large, so its floor also leaves enough dice that fit.
 */
export interface HandKind<N> {
  readonly large: readonly Group<N>[];
  /** `noDie` when too few dice are usable. They are then all in `large`. */
  readonly floor: Rank;
  readonly rest: readonly Run<N>[];
}

function countOf(pool: readonly Rank[], size: Rank): number {
  return pool.filter((die) => die === size).length;
}

/** Gives the dice of a size and all smaller ones, by the least number of that size that are usable. */
function foldBySize<N>(math: Arithmetic<N>, pool: readonly Rank[], kept: number): (size: Rank) => BestFaces<N>[] {
  const folds = [[noFaces(math)]];
  const upTo = (size: Rank): BestFaces<N>[] => {
    folds[size] ??= withDice(math, upTo(size - 1)[0] as BestFaces<N>, size, countOf(pool, size), kept);
    return folds[size];
  };
  return upTo;
}

export function bestFacesOf<N>(math: Arithmetic<N>, pool: readonly Rank[], kept: number): Run<N>[] {
  return runsOf(foldBySize(math, pool, kept)(Math.max(...pool))[0] as BestFaces<N>, kept);
}

/** Sorts every roll of a pool into its kind. A total holds at most `kept` dice. */
export function handKindsOf<N>(math: Arithmetic<N>, roller: Roller, kept: number): HandKind<N>[] {
  const { pool, task, sustainable = d12 } = roller;
  const folds = foldBySize(math, pool, kept);
  const width = kept + slotCount(task);
  let open = [{ large: [] as Group<N>[], wanted: width }];
  const kinds: HandKind<N>[] = [];
  for (const size of sizes.toReversed()) {
    const dice = countOf(pool, size);
    if (dice === 0) continue;
    const fits = size <= sustainable;
    const rests: Run<N>[][] = [];
    const groups = Array.from({ length: fits ? Math.min(dice + 1, width) : dice + 1 }, (_, usable): Group<N> => {
      return { size, usable, runs: exactRuns(math, size, dice, usable, kept) };
    });
    open = open.flatMap(({ large, wanted }) => {
      if (fits && wanted <= dice) {
        rests[wanted] ??= runsOf(folds(size)[wanted] as BestFaces<N>, kept);
        kinds.push({ large, floor: size, rest: rests[wanted] });
      }
      return (fits ? groups.slice(0, wanted) : groups).map((group) => ({
        large: group.usable > 0 ? [...large, group] : large,
        wanted: Math.max(wanted - group.usable, fits ? 0 : kept + task.targets),
      }));
    });
  }
  const nothing = runsOf(noFaces(math), kept);
  return [...kinds, ...open.map(({ large }) => ({ large, floor: noDie, rest: nothing }))];
}
