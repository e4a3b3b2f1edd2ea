import type { Note } from "../dice/chance.js";
import type { ChoiceRecord, RollRecord } from "../dice/play.js";
import type { Basis, Rule } from "./rule.js";
import type { Tellable } from "./telling.js";

/** One term of a sum, with where it comes from and the rule that puts it there. */
export interface Modifier {
  readonly source: string;
  readonly amount: number;
  readonly rule: string;
  readonly basis: Basis;
}

/** One line of working, under the rule that it applies. */
export interface Line extends Note, Tellable {
  readonly rule: string;
  readonly basis: Basis;
  readonly tone?: "reminder" | "warning";
  /** The terms of the sum that `text` shows. */
  readonly modifiers?: readonly Modifier[];
}

export type WorkingEntry = Line | RollRecord | ChoiceRecord;

export function modifier(rule: Rule, source: string, amount: number): Modifier {
  return { source, amount: amount + 0, rule: rule.id, basis: rule.basis };
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((sofar, number) => sofar + number, 0);
}

export function total(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sofar, { amount }) => sofar + amount, 0);
}

export function line(rule: Rule, text: string): Line {
  return { kind: "note", text, rule: rule.id, basis: rule.basis };
}

/** Something for the table to play out, which no number captures. */
export function reminder(rule: Rule, text: string): Line {
  return { ...line(rule, text), tone: "reminder" };
}

/** Something that the player may not expect, such as drain turning physical. */
export function warning(rule: Rule, text: string): Line {
  return { ...line(rule, text), tone: "warning" };
}

/** A line such as "Casting target: 15 skill + 5 Force − 2 Armor = 18". Terms of 0 are left out. */
export function sumLine(rule: Rule, label: string, modifiers: readonly Modifier[]): Line {
  const counted = modifiers.filter(({ amount }) => amount !== 0);
  const terms = counted.map(({ source, amount }, index) =>
    index === 0 ? `${numeral(amount)} ${source}` : `${amount < 0 ? "−" : "+"} ${Math.abs(amount)} ${source}`,
  );
  const parts =
    counted.length === 1 ? terms : [...terms, ...(counted.length > 0 ? ["="] : []), numeral(total(counted))];
  return Object.assign(line(rule, `${label}: ${parts.join(" ")}`), { modifiers: counted });
}

/** A number with a true minus sign. */
export function numeral(amount: number): string {
  return amount < 0 ? `−${-amount}` : String(amount);
}

export function signed(amount: number): string {
  return amount < 0 ? numeral(amount) : `+${amount}`;
}

/** "1 point", "2 points". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${numeral(amount)} ${amount === 1 ? singular : plural}`;
}

export function capitalized(words: string): string {
  return words.replace(/^./, (first) => first.toUpperCase());
}
