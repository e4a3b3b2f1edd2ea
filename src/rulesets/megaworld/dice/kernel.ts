import { type Arithmetic, type Counts, floats } from "../../../dice/index.js";
import { countFaces, type FaceCounts } from "./pool.js";
import type { Attempt } from "./successes.js";

/*
 * Exploding dice have no finite distribution, but a die that rolls again is as good as a fresh one. So each figure for
 * n dice is a short recurrence on the same figure for n − 1, and no tail is ever cut off. Nothing is subtracted either,
 * so a tiny chance keeps its digits in floats and an impossible one stays 0.
 */

/** Weights, out of `total`, of the successes left after discards and resistance. */
export interface SuccessWeights<N> {
  readonly total: N;
  /** The successes to list run from 0 to this. Less than `negligible` lies beyond. */
  readonly last: number;
  exactly(successes: number): N;
  /** For 1 to `tails` successes. */
  atLeast(successes: number): N;
  /** The sum of successes times weight, over the whole endless tail. */
  readonly sum: N;
}

const negligible = 1e-12;

function at<N>(row: Counts<N>, index: number): N {
  return row[index] as N;
}

function meanOfDie({ hits, again, sides }: FaceCounts): { successes: number; per: number } {
  return { successes: hits + again, per: sides - again };
}

/** The ways out of a round in which caster and target might both roll again. */
function waysOnward({ sides, again }: FaceCounts): number {
  return sides * sides - again * again;
}

/**
 * A weight for certainty that every later division leaves whole, which keeps exact fractions quick. Floats stop growing
 * once they can no longer count in ones, so that they never overflow.
 */
function wholeWeight<N>(math: Arithmetic<N>, { dice, threshold, resistance }: Attempt, length: number): N {
  const faces = countFaces(threshold);
  const throws = dice + (resistance?.dice ?? 0) + 1;
  const factors = [
    [meanOfDie(faces).per, 1],
    [waysOnward(faces), resistance ? throws : 0],
    [faces.sides, throws + length],
  ] as const;
  const countsInOnes = (weight: N): boolean => math.lessThan(weight, math.add(weight, math.one));
  let weight = math.one;
  for (const [factor, times] of factors) {
    for (let i = 0; i < times && countsInOnes(weight); i++) weight = math.multiply(weight, math.from(factor));
  }
  return weight;
}

/**
 * Cancels successes one for one: the caster throws until a die succeeds, then the target does, and so on. `ahead[n]` is
 * the weight of the target running out while the caster is one success up with n dice still to throw.
 */
function race<N>(math: Arithmetic<N>, attempt: Attempt, whole: N): { ahead: Counts<N>; beaten: N } {
  const own = countFaces(attempt.threshold);
  const other = countFaces(attempt.resistance?.threshold ?? 0);
  const part = (weight: N, ways: number, outOf = own.sides): N =>
    math.divide(math.multiply(weight, math.from(ways)), math.from(outOf));

  // Both are indexed by the caster's dice left: the caster is to throw when level, and the target when one down.
  const level = math.zeros(attempt.dice + 1);
  const ahead = math.zeros(attempt.dice + 1);
  level[attempt.dice] = whole;
  let beaten = math.zero;
  for (let resisting = attempt.resistance?.dice ?? 0; resisting >= 0; resisting--) {
    for (let left = attempt.dice; left > 0; left--) {
      const returning = resisting > 0 && math.add(at(level, left), part(at(ahead, left), other.again));
      const throwing = returning === false ? at(level, left) : part(returning, own.sides ** 2, waysOnward(own));
      ahead[left] = math.add(at(ahead, left), part(throwing, own.again));
      ahead[left - 1] = math.add(at(ahead, left - 1), part(throwing, own.hits));
      level[left - 1] = math.add(at(level, left - 1), part(throwing, own.misses));
    }
    beaten = math.add(beaten, at(level, 0));
    if (resisting === 0) break;
    beaten = math.add(beaten, part(at(ahead, 0), other.again));
    for (let left = 0; left <= attempt.dice; left++) {
      level[left] = part(at(ahead, left), other.hits);
      ahead[left] = part(at(ahead, left), other.misses);
    }
  }
  return { ahead, beaten };
}

/** Adds one die to a row indexed by successes. The recurrence is the same for every kind of row but for its `first`. */
function addDie<N>(math: Arithmetic<N>, row: Counts<N>, faces: FaceCounts, first: N): Counts<N> {
  const next = math.zeros(row.length);
  if (faces.misses > 0) math.addScaled(next, row, 1, row.length, 0, math.from(faces.misses));
  if (faces.hits > 0) math.addScaled(next, row, 0, row.length - 1, 1, math.from(faces.hits));
  const [again, sides] = [math.from(faces.again), math.from(faces.sides)];
  next[0] = first;
  for (let k = 1; k < row.length; k++) {
    next[k] = math.divide(math.add(at(next, k), math.multiply(at(next, k - 1), again)), sides);
  }
  return next;
}

function weightsOf<N>(math: Arithmetic<N>, attempt: Attempt, last: number, tails: number): SuccessWeights<N> {
  const { dice, discards } = attempt;
  const faces = countFaces(attempt.threshold);
  const times = (weight: N, top: number, bottom: number): N =>
    math.divide(math.multiply(weight, math.from(top)), math.from(bottom));
  const { ahead, beaten } = race(math, attempt, wholeWeight(math, attempt, discards + Math.max(last, tails) + 1));
  const mean = meanOfDie(faces);

  // Index k stands for k successes beyond the one that won the race. `excess[k]` is the sum of `tail` from k on.
  let exact = math.zeros(discards + last + 1);
  let tail = math.zeros(discards + tails);
  let excess = math.zeros(discards + 1);
  for (let left = dice; left >= 0; left--) {
    for (const row of [exact, tail, excess]) row[0] = math.add(at(row, 0), at(ahead, left));
    if (left === 0) break;
    excess = addDie(math, excess, faces, math.add(at(excess, 0), times(at(tail, 0), mean.successes, mean.per)));
    exact = addDie(math, exact, faces, times(at(exact, 0), faces.misses, faces.sides));
    tail = addDie(math, tail, faces, at(tail, 0));
  }

  let none = beaten;
  for (let k = 0; k < discards; k++) none = math.add(none, at(exact, k));
  return {
    total: math.add(none, at(tail, discards)),
    last,
    exactly: (successes) => (successes === 0 ? none : at(exact, discards + successes - 1)),
    atLeast: (successes) => at(tail, discards + successes - 1),
    sum: at(excess, discards),
  };
}

/** Found in floats for either arithmetic, so that both list the same values. */
function lastToList(attempt: Attempt): number {
  const { successes, per } = meanOfDie(countFaces(attempt.threshold));
  // A die's variance is under 1, so this is more than seven deviations out, with room for the skew of a few dice.
  const farEnough = Math.ceil((attempt.dice * successes) / per + 7 * Math.sqrt(attempt.dice)) + 20;
  const { atLeast, total } = weightsOf(floats, attempt, 0, farEnough + 1);
  let last = 0;
  while (last < farEnough && atLeast(last + 1) >= negligible * total) last++;
  return last;
}

/** `exactly` and `atLeast` reach at least to `tails`, however unlikely that many successes are. */
export function successWeights<N>(math: Arithmetic<N>, attempt: Attempt, tails: number): SuccessWeights<N> {
  const last = lastToList(attempt);
  return { ...weightsOf(math, attempt, Math.max(last, tails), tails), last };
}
