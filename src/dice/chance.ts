import type { Phrase } from "./phrase.js";
import type { Pool } from "./pool.js";

/** A line of explanation. It goes into the trace of a play, and is never made for odds. */
export interface Note {
  readonly kind: "note";
  readonly text: Phrase;
}

export interface Roll<Value, Tally> {
  /** Stable and unique within one action. Further rolls of a kind are numbered: `resist`, `resist-2`. */
  readonly id: string;
  /** The id of the character who rolls, or else a role such as "caster", "target", "defender" or "gm". */
  readonly by: string;
  /** Of several rolls of a kind that one character makes, the id of the character whom this one is for. */
  readonly at?: string;
  readonly label: Phrase;
  readonly pool: Pool<Value, Tally>;
}

export interface Option<T> {
  readonly id: string;
  readonly label: Phrase;
  readonly value: T;
}

export interface Choice<T> {
  /** Stable. A choice that is asked again keeps its id, and takes the answers given for it in order. */
  readonly id: string;
  readonly by: string;
  readonly label: Phrase;
  /** The options to offer, at least one. */
  options(): readonly Option<T>[];
  /** Decides for odds and wherever nobody answers. Without one, the first option is taken. */
  readonly policy?: { readonly name: string; pick(): Option<T> };
  /** The policy's answer is so plainly right that nobody is asked. An answer that is given beforehand still counts. */
  readonly isObvious?: boolean;
  /** A second policy, which does what a person would likely want. It is followed only if its name is the answer. */
  readonly advice?: { readonly name: string; pick(): Omit<Option<T>, "id"> };
  /** Reads a legal answer beyond those offered. Returns nothing, or throws an `AnswerError` saying why, for any other. */
  byHand?(text: string): Option<T> | undefined;
  /** Plain JSON for a screen that shows more than the options' labels. */
  detail?(): unknown;
}

type Form<T> =
  | { readonly kind: "done"; readonly value: T; readonly notes?: () => readonly Note[] }
  | { readonly kind: "roll"; readonly roll: Roll<unknown, T> }
  | { readonly kind: "choose"; readonly choice: Choice<T> }
  | { readonly kind: "step"; readonly first: Chance<unknown>; next(value: unknown): Chance<T> };

/**
 * A description of what to roll, what to choose and what follows. `play` walks it with faces, and `distributionOf`
 * follows every tally. Values are plain data, and equal ones merge after each step, so a step should pass on only what
 * later steps need.
 */
export class Chance<T> {
  readonly form: Form<T>;

  constructor(form: Form<T>) {
    this.form = form;
  }

  step<U>(next: (value: T) => Chance<U>): Chance<U> {
    return new Chance({ kind: "step", first: this, next });
  }

  map<U>(change: (value: T) => U): Chance<U> {
    return this.step((value) => done(change(value)));
  }

  explain(notes: (value: T) => readonly Note[]): Chance<T> {
    return this.step((value) => done(value, () => notes(value)));
  }
}

export function done<T>(value: T, notes?: () => readonly Note[]): Chance<T> {
  return new Chance({ kind: "done", value, notes });
}

export function roll<Value, Tally>(spec: Roll<Value, Tally>): Chance<Tally> {
  return new Chance({ kind: "roll", roll: spec });
}

export function choose<T>(choice: Choice<T>): Chance<T> {
  return new Chance({ kind: "choose", choice });
}

/** Runs chances one after another and gathers their values. */
export function each<T>(chances: readonly Chance<T>[]): Chance<T[]> {
  return chances.reduce<Chance<T[]>>(
    (sofar, next) => sofar.step((values) => next.map((value) => [...values, value])),
    done([]),
  );
}

/** The id of the roll at `index` among several of a kind: `resist`, `resist-2`, `resist-3`. */
export function numbered(id: string, index: number): string {
  return index === 0 ? id : `${id}-${index + 1}`;
}

export function unnumbered(id: string): string {
  return id.replace(/-\d+$/, "");
}

export function byPolicy<T>(choice: Choice<T>): Option<T> {
  return choice.policy?.pick() ?? (choice.options()[0] as Option<T>);
}
