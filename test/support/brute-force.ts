import { parseFaces } from "../../src/dice/faces.js";
import { autoAnswer, play } from "../../src/dice/play.js";

export class TooLarge extends Error {}

/** Exploding dice are followed until a run of faces is this unlikely. What is dropped stays far under 1e-10. */
const negligible = 1e-16;

/** Throws the pool in every possible way, and keeps one way to type each tally. */
function waysToRoll(pool, budget) {
  const ways = new Map();
  const extend = (queue, labels, chance) => {
    if (budget.throws-- < 0) throw new TooLarge();
    const die = queue[labels.length];
    if (!die) {
      const text = labels.join(",");
      const key = JSON.stringify(parseFaces(pool, text).tally);
      ways.set(key, { text, chance: chance + (ways.get(key)?.chance ?? 0) });
    } else if (chance > negligible) {
      for (const label of new Set(die.faces.map((face) => face.label))) {
        const alike = die.faces.filter((face) => face.label === label);
        const next = pool.explodes?.(alike[0].value) ? [...queue, die] : queue;
        extend(next, [...labels, label], (chance * alike.length) / die.faces.length);
      }
    }
  };
  extend(pool.dice, [], 1);
  return [...ways.values()];
}

/**
 * Every result of a chance with its probability, found by playing it with typed dice. It shares no code with the odds:
 * no kernel, no merging of states and no counts.
 */
export function bruteForce(chance, { plays, throws }) {
  const budget = { plays, throws };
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
      for (const way of known.get(pool)) {
        explore([...answers, { kind: "roll", id, text: way.text, source: "typed" }], probability * way.chance);
      }
    }
  };
  explore([], 1);
  return results;
}
