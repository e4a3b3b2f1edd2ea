import { autoAnswer, play } from "../../src/dice/play.js";

export class TooLarge extends Error {}

/** Exploding dice are followed until a run of faces is this unlikely. What is dropped stays far under 1e-10. */
const negligible = 1e-16;

/** After this many of a roll's ways, a chance that is on course for `margin` times its budget is given up. */
const sampleOfWays = 8;
const margin = 2;

/** Throws the pool one die at a time, and keeps one way to type each tally. */
export function waysToRoll(pool, budget) {
  const ways = new Map();
  const keep = (found, key, way) => found.set(key, { ...way, chance: way.chance + (found.get(key)?.chance ?? 0) });
  let open = [{ tally: pool.empty, queue: pool.dice, labels: [], chance: 1 }];
  while (open.length > 0) {
    const next = new Map();
    for (const { tally, queue, labels, chance } of open) {
      const [die, ...rest] = queue;
      if (!die) keep(ways, JSON.stringify(tally), { text: labels.join(","), chance });
      for (const { label, value } of die && chance > negligible ? die.faces : []) {
        if (budget.throws-- < 0) throw new TooLarge();
        const way = {
          tally: pool.add(tally, value, die),
          queue: pool.explodes?.(value) ? [...rest, die] : rest,
          labels: [...labels, label],
          chance: chance / die.faces.length,
        };
        keep(next, JSON.stringify([way.tally, way.queue.length]), way);
      }
    }
    open = [...next.values()];
  }
  return [...ways.values()];
}

/**
 * Every result of a chance with its probability, found by playing it with typed dice. It shares no code with the odds:
 * no kernel, no merging between rolls and no counts. It takes what it does off `budget`.
 */
export function bruteForce(chance, budget) {
  const known = new WeakMap();
  const results = [];
  const explore = (answers, probability) => {
    if (budget.plays-- < 0) throw new TooLarge();
    const played = play(chance, answers);
    if (played.finished) {
      results.push([played.value, probability]);
    } else if (played.pending.kind === "choose") {
      explore([...answers, autoAnswer(played.pending, () => 0)], probability);
    } else {
      const { id, pool } = played.pending.roll;
      if (!known.has(pool)) known.set(pool, waysToRoll(pool, budget));
      const [ways, before] = [known.get(pool), budget.plays];
      for (const [done, way] of ways.entries()) {
        // Most of the time would otherwise go on chances that are given up at the end of the budget.
        const toCome = (ways.length - done) * (done < sampleOfWays ? 1 : (before - budget.plays) / done / margin);
        if (toCome > budget.plays) budget.plays = -1;
        explore([...answers, { kind: "roll", id, text: way.text, source: "typed" }], probability * way.chance);
      }
    }
  };
  explore([], 1);
  return results;
}
