import { type Chance, done, roll } from "../../../dice/chance.js";
import { about } from "../../../engine/facts/facts.js";
import {
  count,
  type Line,
  line,
  modifier,
  numeral,
  total,
  type WordedLine,
  type WorkingEntry,
} from "../../../engine/facts/working.js";
import { diceRules, switches } from "../reference/rules.js";
import { nameFaces, outcomeOf, poolOf, type Throw } from "./pool.js";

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
  const modifiers = [
    modifier(diceRules.threshold, "task number", taskNumber),
    modifier(diceRules.threshold, "skill", -skill),
  ];
  return { ...line(diceRules.threshold, `${sum}, so ${nameFaces(threshold)}. Sixes roll again.`), modifiers };
}

/** The task number and threshold that the working has set for its roll `id`, whether or not that has been made. */
export function aimIn(
  working: readonly WorkingEntry[],
  id = "roll",
): { taskNumber: number; threshold: number } | undefined {
  const rules = [diceRules.threshold.id, ...(id === "roll" ? [] : [diceRules.resistance.id])];
  const made = working.findIndex((entry) => entry.kind === "roll" && entry.id === id);
  const terms = (made < 0 ? working : working.slice(0, made))
    .flatMap((entry) =>
      entry.kind === "note" && entry.modifiers && rules.includes(entry.rule) ? [entry.modifiers] : [],
    )
    .at(-1);
  return terms && { taskNumber: total(terms.filter(({ source }) => source !== "skill")), threshold: total(terms) };
}

/** The size of the pool that a casting's working has added up. */
export function diceIn(working: readonly WordedLine[]): number | undefined {
  const terms = working.find(({ rule }) => rule === diceRules.dice.id)?.modifiers;
  return terms && total(terms);
}

function discard(rolled: number, discards: number): Chance<number> {
  const left = Math.max(0, rolled - discards);
  return done(left, () =>
    [
      line(diceRules.threshold, `The dice show ${nameSuccesses(rolled)}.`),
      ...(left < rolled ? [line(switches.steepDifficulty, `Discarding ${rolled - left} leaves ${left}.`)] : []),
    ].map((one) => about("caster", one)),
  );
}

function explainResistance(resister: string, canceled: number, left: number): Line {
  const rolled = `The target rolls ${nameSuccesses(canceled)}`;
  const toCaster = canceled > 0 ? about("caster", `Resistance leaves ${nameSuccesses(left)}.`) : undefined;
  const whole = line(diceRules.resistance, `${rolled}, which leaves ${left}.`);
  return about(["caster", resister], whole, about(resister, `${rolled}.`, toCaster));
}

function resist(successes: number, resistance: Throw | null, by: string): Chance<number> {
  if (!resistance || successes === 0) return done(successes);
  return roll({ id: "resist", by, label: "Resistance", pool: poolOf(resistance) }).step((canceled) => {
    const left = Math.max(0, successes - canceled);
    return done(left, () => [explainResistance(by, canceled, left)]);
  });
}

/** The successes left after discards and resistance. */
export function rollSuccesses(attempt: Attempt, resister: string): Chance<number> {
  return roll({ id: "roll", by: "caster", label: "Casting", pool: poolOf(attempt) })
    .step((rolled) => discard(rolled, attempt.discards))
    .step((left) => resist(left, attempt.resistance, resister));
}
