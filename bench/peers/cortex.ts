import { Die } from "dice-pool-calc";
import { type Answer, addTo } from "./answer.js";

/*
 * With the dice taken from the largest down, the `strongest` policy needs only the first three usable dice, the size of
 * the fourth, and the best two faces from the fourth on. The second of those can stand in for the third die's face if it
 * is higher, which leaves four dice. The peer merges small numbers far faster than records, so they are packed into one.
 */
const sizeNames = ["none", "d4", "d6", "d8", "d10", "d12"];
const dieBits = 7;
const dieMask = 2 ** dieBits - 1;

const sizeOf = (die: number): number => (die >> 4) & 7;
const faceOf = (die: number): number => die & 15;
const showing = (die: number, face: number): number => (sizeOf(die) << 4) | face;

function withFace(bestTwo: number, face: number): number {
  const [high, low] = [faceOf(bestTwo >> 4), faceOf(bestTwo)];
  return (Math.max(high, face) << 4) | Math.max(low, Math.min(high, face));
}

/** Puts a die in its place. The largest is in the highest bits, and an empty place is 0. */
function withDie(tally: number, rolled: number): number {
  if (faceOf(rolled) === 1) return tally;
  let moved = rolled;
  let next = 0;
  for (let shift = 3 * dieBits; shift >= 0; shift -= dieBits) {
    const held = (tally >> shift) & dieMask;
    next = (next << dieBits) | Math.max(held, moved);
    moved = Math.min(held, moved);
  }
  const [a, b, c, d] = [next >> (3 * dieBits), next >> (2 * dieBits), next >> dieBits, next];
  if (sizeOf(d) === 0) return next;
  const third = Math.max(faceOf(c), Math.min(faceOf(d), faceOf(moved)));
  const fourth = Math.max(faceOf(d), faceOf(moved));
  // A face too low for the policy ever to pick is raised as far as that holds, so that more tallies merge.
  const second = Math.max(faceOf(b), Math.min(third, fourth));
  const first = Math.max(faceOf(a), Math.min(second, Math.max(third, fourth)));
  return (
    (showing(a, first) << (3 * dieBits)) |
    (showing(b, second) << (2 * dieBits)) |
    (showing(c, third) << dieBits) |
    showing(d, fourth)
  );
}

/** A total under the sizes of the two largest dice that it leaves, so that the policy prefers the greater of two. */
function offer(first: number, second: number, effect: number, spare: number): number {
  return (sizeOf(effect) << 8) | (sizeOf(spare) << 5) | (faceOf(first) + faceOf(second));
}

/** The most preferred comes first. */
function campaignActionsOf(tally: number): number[] {
  const [a, b, c, d] = [tally >> (3 * dieBits), tally >> (2 * dieBits), tally >> dieBits, tally];
  if (sizeOf(c) === 0) return [offer(a, b, c, d)];
  if (sizeOf(d) === 0) return [offer(b, c, a, d), offer(a, c, b, d), offer(a, b, c, d)];
  const [one, other] = [offer(b, c, a, d), offer(a, d, b, c)];
  const [high, low] = [Math.max(one, other), Math.min(one, other)];
  return [offer(c, d, a, b), offer(b, d, a, c), high, low, offer(a, c, b, d), offer(a, b, c, d)];
}

/** The chance that the best two dice of a pool, hitches aside, come to less than each total. */
function chancesBelow(pool: readonly number[]): number[] {
  const keep = (bestTwo: number, face: number): number => (face === 1 ? bestTwo : withFace(bestTwo, face));
  const { outcomes } = Die.pool(keep, 0, pool.map(Die.d)).interpret((two) => faceOf(two >> 4) + faceOf(two));
  const below = [0];
  for (let total = 0; total < 24; total++) below.push((below[total] as number) + (outcomes.get(total) ?? 0));
  return below;
}

/** Success, the primary effect die and Drain under `strongest`, by dice-pool-calc. Dice are given by their sides. */
export function cortexByPeer(pool: readonly number[], difficulty: readonly number[]): Answer {
  // Rolling the small dice first keeps the tallies few for longest.
  const dice = pool.toSorted((a, b) => a - b).map((sides) => Die.d(sides).interpret((face) => (sides - 2) * 8 + face));
  const below = chancesBelow(difficulty);
  // A pair of spare dice is at `effect * 8 + spare`.
  const wins = new Float64Array(48);
  const losses = new Float64Array(2);
  for (const [tally, chance] of Die.pool(withDie, 0, dice).outcomes) {
    let best = 0;
    for (const offered of campaignActionsOf(tally)) {
      const total = offered & 31;
      if (total <= best) continue;
      wins[offered >> 5] += chance * ((below[total] as number) - (below[best] as number));
      best = total;
    }
    // A loser with any die to spare can cancel the Drain.
    losses[Number(sizeOf(tally >> dieBits) === 0)] += chance * (1 - (below[best] as number));
  }
  const answer: Answer = {};
  for (const [drain, chance] of losses.entries()) {
    addTo(answer, "primary none", chance);
    addTo(answer, `drain ${sizeNames[drain]}`, chance);
  }
  for (const [pair, chance] of wins.entries()) {
    if (chance === 0) continue;
    const primary = Math.max(1, pair >> 3);
    addTo(answer, "success", chance);
    addTo(answer, `primary ${sizeNames[primary]}`, chance);
    addTo(answer, `drain ${sizeNames[primary - (pair & 7)]}`, chance);
  }
  return answer;
}
