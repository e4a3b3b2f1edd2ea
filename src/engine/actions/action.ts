import type { Arithmetic } from "../../dice/arithmetic.js";
import type { Chance } from "../../dice/chance.js";
import type { Rule, Switch } from "../basics/rule.js";
import type { Sentence } from "../facts/facts.js";
import type { Line, Modifier } from "../facts/working.js";
import type { Fields, Given, Values } from "../fields/fields.js";
import type { Pack } from "../packs/packs.js";
import type { Figures, Measures } from "./figures.js";

/** What an action may ask of the table while it is planned. */
export interface Context {
  /** The table's homebrew, for looking things up in a catalog. */
  readonly packs: readonly Pack[];
  isOn(option: Switch): boolean;
  /** The modifiers from outside the action on one of its `adjustable` numbers. */
  adjustments(on: string): readonly Modifier[];
  /** Adds lines to the working that comes before any roll, which odds show too. */
  explain(...lines: readonly Line[]): void;
  /**
   * Refuses what `rule` forbids, in a message that names the value and what is allowed. Under a GM's override it adds
   * a warning and returns, so the code after it must still make sense.
   */
  refuse(rule: Rule, problem: string): void;
}

export interface Plan<Result, M, Setup = unknown> {
  /** Names what is attempted, such as "Manabolt at Force 5". */
  readonly title: Sentence;
  readonly chance: Chance<Result>;
  /** What the situation came to, for the rule set's own advisor and screen. */
  readonly setup?: Setup;
  /** The outcome in the game's words, a sentence to a line, the most important first. */
  describe(result: Result): readonly Sentence[];
  /** A quicker way to the odds than following all of `chance`. It calls the rule's own stages and restates no number. */
  kernel?<N>(math: Arithmetic<N>): Figures<M, N>;
}

export interface Example<Input = Readonly<Record<string, unknown>>> {
  readonly about: string;
  readonly input: Input;
  readonly dice?: Readonly<Record<string, string>>;
  readonly choices?: Readonly<Record<string, readonly string[]>>;
}

/**
 * All that an action's rule goes by, as one value: its flags as they were read, and the `Parts` that are more than one
 * flag's worth, such as the caster, the targets and the place. No part has the name of a flag.
 */
export type Situation<F extends Fields, Parts> = Values<F> & Parts;

/** The rolls and choices that something may ask for. */
export interface Asks<RollId extends string = string, ChoiceId extends string = string> {
  /** Each roll's id, and how its dice are typed. */
  readonly rolls: Readonly<Record<RollId, string>>;
  /** Each choice's id, and what answers it. Each is also a flag, so it must differ from every field. */
  readonly choices?: Readonly<Record<ChoiceId, string>>;
}

export interface ActionRule<F extends Fields, Result, M, Parts = unknown, Setup = unknown> {
  readonly summary: string;
  readonly fields: F;
  /** Each number that takes outside modifiers, and what it is. */
  readonly adjustable?: Readonly<Record<string, string>>;
  readonly measures: M;
  readonly examples: readonly Example<Given<F>>[];
  /** The parts of the situation, from flags alone. An action that only a campaign's move performs needs none. */
  fromFlags?(flags: Values<F>, context: Context): Parts;
  /**
   * Checks the situation and describes what happens. It reads a flag or a switch only if that can matter, and only
   * before it returns: whatever was given and never read is reported as unused.
   */
  plan(situation: Situation<F, Parts>, context: Context): Plan<Result, M, Setup>;
}

export type Action<
  F extends Fields = Fields,
  Result = unknown,
  M = Measures<Result>,
  Parts = unknown,
  Setup = unknown,
> = ActionRule<F, Result, M, Parts, Setup> & Asks;

/** Any action, with its own types forgotten. */
export interface AnyAction extends Omit<Action, "examples" | "fromFlags" | "plan" | "measures"> {
  readonly measures: Measures<never>;
  readonly examples: readonly Example[];
  fromFlags?(flags: never, context: Context): unknown;
  plan(
    situation: never,
    context: Context,
  ): Omit<Plan<unknown, unknown>, "kernel"> & {
    kernel?<N>(math: Arithmetic<N>): object;
  };
}

/** Checks an action against the contract while keeping its own types. */
export function defineAction<
  F extends Fields,
  Result,
  M extends Measures<Result>,
  RollId extends string,
  ChoiceId extends string = never,
  Parts = unknown,
  Setup = unknown,
>(action: ActionRule<F, Result, M, Parts, Setup> & Asks<RollId, ChoiceId>): typeof action {
  return action;
}
