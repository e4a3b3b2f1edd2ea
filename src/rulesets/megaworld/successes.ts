import { type Chance, done, roll } from "../../dice/chance.js";
import { count, type Line, line, numeral } from "../../engine/working.js";
import { nameFaces, outcomeOf, poolOf, type Throw } from "./dice.js";
import { diceRules, switches } from "./rules.js";

/** All that decides a spell's successes, as plain numbers. */
export interface Attempt extends Throw {
  readonly discards: number;
  readonly resistance: Throw | null;
}

export function nameSuccesses(successes: number): string {
  return count(successes, "success", "successes");
}

export function nameOutcome(successes: number): string {
  return `A ${outcomeOf(successes)} success, with ${nameSuccesses(successes)}.`;
}

export function explainThreshold(taskNumber: number, skill: number): Line {
  const threshold = taskNumber - skill;
  const sum = `Task number ${numeral(taskNumber)} − ${skill} skill = ${numeral(threshold)}`;
  return line(diceRules.threshold, `${sum}, so ${nameFaces(threshold)}. Sixes roll again.`);
}

function discard(rolled: number, discards: number): Chance<number> {
  const left = Math.max(0, rolled - discards);
  return done(left, () => [
    line(diceRules.threshold, `The dice show ${nameSuccesses(rolled)}.`),
    ...(left < rolled ? [line(switches.steepDifficulty, `Discarding ${rolled - left} leaves ${left}.`)] : []),
  ]);
}

function resist(successes: number, resistance: Throw | null): Chance<number> {
  if (!resistance || successes === 0) return done(successes);
  return roll({ id: "resist", by: "target", label: "Resistance", pool: poolOf(resistance) }).step((canceled) => {
    const left = Math.max(0, successes - canceled);
    return done(left, () => [
      line(diceRules.resistance, `The target rolls ${nameSuccesses(canceled)}, which leaves ${left}.`),
    ]);
  });
}

/** The successes left after discards and resistance. */
export function rollSuccesses(attempt: Attempt): Chance<number> {
  return roll({ id: "roll", by: "caster", label: "Casting", pool: poolOf(attempt) })
    .step((rolled) => discard(rolled, attempt.discards))
    .step((left) => resist(left, attempt.resistance));
}
