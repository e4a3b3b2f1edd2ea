import { type Chance, done, type RollRecord, roll } from "../../../dice/index.js";
import type { Context } from "../../../engine/actions/index.js";
import {
  about,
  count,
  type Line,
  line,
  modifier,
  numeral,
  say,
  sumLine,
  total,
  type WorkingEntry,
} from "../../../engine/facts/index.js";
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
  return {
    ...line(diceRules.threshold, `${sum}, so ${nameFaces(threshold)}. Sixes roll again.`),
    modifiers,
    on: "threshold",
  };
}

/** What the dice of a roll had to beat, unless the reader of this working may not know it. */
export function thresholdOf({ id }: RollRecord, working: readonly WorkingEntry[]): number | undefined {
  const on = id === "resist" ? id : "threshold";
  const terms = working.filter((entry) => entry.kind === "note").find((sum) => sum.on === on)?.modifiers;
  return terms && total(terms);
}

/** What a target throws against a spell's own task number. */
export function resistanceThrow(context: Context, by: string, dice: number, spell: number, skill: number): Throw {
  const terms = [
    modifier(diceRules.resistance, "spell", spell),
    modifier(diceRules.resistance, "skill", -skill),
    ...context.adjustments("resist"),
  ];
  const threshold = total(terms);
  const sum = sumLine(diceRules.resistance, `Resistance, on ${count(dice, "die", "dice")}`, terms, "resist");
  context.explain(about(by, { ...sum, text: say`${sum.text}, so ${nameFaces(threshold)}.` }));
  return { dice, threshold };
}

export function rollResistance(by: string, resistance: Throw): Chance<number> {
  return roll({ id: "resist", by, label: "Resistance", pool: poolOf(resistance) });
}

export function explainDiscards(rolled: number, left: number): Line[] {
  return left < rolled ? [line(switches.steepDifficulty, `Discarding ${rolled - left} leaves ${left}.`)] : [];
}

function discard(rolled: number, discards: number): Chance<number> {
  const left = Math.max(0, rolled - discards);
  const shown = line(diceRules.threshold, `The dice show ${nameSuccesses(rolled)}.`);
  return done(left, () => [shown, ...explainDiscards(rolled, left)].map((one) => about("caster", one)));
}

function explainResistance(resister: string, canceled: number, left: number): Line {
  const rolled = `The target rolls ${nameSuccesses(canceled)}`;
  const toCaster = canceled > 0 ? about("caster", `Resistance leaves ${nameSuccesses(left)}.`) : undefined;
  const whole = line(diceRules.resistance, `${rolled}, which leaves ${left}.`);
  return about(["caster", resister], whole, about(resister, `${rolled}.`, toCaster));
}

function resist(successes: number, resistance: Throw | null, by: string): Chance<number> {
  if (!resistance || successes === 0) return done(successes);
  return rollResistance(by, resistance).step((canceled) => {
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
