import type { Note } from "../../dice/chance.js";
import { inFull, joined, type Phrase, type Wording } from "../../dice/phrase.js";
import type { ChoiceRecord, RollRecord } from "../../dice/play.js";
import type { Basis, Rule } from "../basics/rule.js";
import { type Fact, say } from "./facts.js";

/** One term of a sum, with where it comes from and the rule that puts it there. */
export interface Modifier<Text = Phrase> {
  readonly source: Text;
  readonly amount: number;
  readonly rule: string;
  readonly basis: Basis;
}

interface Cited<Text> {
  readonly kind: "note";
  readonly text: Text;
  readonly rule: string;
  readonly basis: Basis;
  readonly tone?: "reminder" | "warning";
  /** The terms of the sum that `text` shows. */
  readonly modifiers?: readonly Modifier<Text>[];
  /** Which of the action's `adjustable` numbers the sum is. */
  readonly on?: string;
}

/** One line of working, under the rule that it applies. */
export type Line = Cited<Phrase> & Note & Fact;

/** A step of the working, as the rules state it. */
export type WorkingFact = Line | RollRecord<Phrase> | ChoiceRecord<Phrase>;

export type WordedLine = Cited<string>;

/** A step of the working, worded for a reader. */
export type WorkingEntry = WordedLine | RollRecord | ChoiceRecord;

export function wordLine({ text, rule, basis, tone, modifiers, on }: Line, word: Wording = inFull): WordedLine {
  const worded: { -readonly [Key in keyof WordedLine]: WordedLine[Key] } = {
    kind: "note",
    text: word(text),
    rule,
    basis,
  };
  if (tone) worded.tone = tone;
  if (modifiers) worded.modifiers = modifiers.map((term) => ({ ...term, source: word(term.source) }));
  if (on) worded.on = on;
  return worded;
}

export function wordEntry(fact: WorkingFact, word: Wording = inFull): WorkingEntry {
  if (fact.kind === "note") return wordLine(fact, word);
  if (fact.kind === "roll") return { ...fact, label: word(fact.label) };
  const options = fact.options.map(({ id, label }) => ({ id, label: word(label) }));
  return { ...fact, label: word(fact.label), picked: word(fact.picked), options };
}

export function modifier(rule: Rule, source: Phrase, amount: number): Modifier {
  return { source, amount: amount + 0, rule: rule.id, basis: rule.basis };
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((sofar, number) => sofar + number, 0);
}

export function total(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sofar, { amount }) => sofar + amount, 0);
}

export function line(rule: Rule, text: Phrase): Line {
  return { kind: "note", text, rule: rule.id, basis: rule.basis };
}

/** Something for the table to play out, which no number captures. */
export function reminder(rule: Rule, text: Phrase): Line {
  return { tone: "reminder", ...line(rule, text) };
}

/** Something that the player may not expect, such as drain turning physical. */
export function warning(rule: Rule, text: Phrase): Line {
  return { tone: "warning", ...line(rule, text) };
}

/**
 * A line such as "Casting target: 15 skill + 5 Force − 2 Armor = 18". Terms of 0 are left out. `on` is the adjustable
 * number that it sums, if any, so that a screen can offer to change it.
 */
export function sumLine(rule: Rule, label: Phrase, modifiers: readonly Modifier[], on?: string): Line {
  const counted = modifiers.filter(({ amount }) => amount !== 0);
  const terms = counted.map(({ source, amount }, index) =>
    index === 0 ? say`${numeral(amount)} ${source}` : say`${amount < 0 ? "−" : "+"} ${Math.abs(amount)} ${source}`,
  );
  const parts =
    counted.length === 1 ? terms : [...terms, ...(counted.length > 0 ? ["="] : []), numeral(total(counted))];
  return Object.assign(line(rule, say`${label}: ${joined(parts, " ")}`), { modifiers: counted, on });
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
