import type { Arithmetic } from "../dice/arithmetic.js";
import type { Chance } from "../dice/chance.js";
import type { Advisor } from "./advice.js";
import type { CampaignRules } from "./campaign-rules.js";
import type { Fields, Given, Values } from "./fields.js";
import type { Figures, Measures } from "./figures.js";
import type { Catalog, Pack } from "./packs.js";
import type { Rule, Switch } from "./rule.js";
import type { Sentence } from "./telling.js";
import type { Line, Modifier } from "./working.js";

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

export interface Plan<Result, M> {
  /** Names what is attempted, such as "Manabolt at Force 5". */
  readonly title: Sentence;
  readonly chance: Chance<Result>;
  /** What the input came to, for the rule set's own advisor. */
  readonly setup?: unknown;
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

export interface Action<F extends Fields = Fields, Result = unknown, M = Measures<Result>> {
  readonly summary: string;
  readonly fields: F;
  /** Each roll's id, and how its dice are typed. */
  readonly rolls: Readonly<Record<string, string>>;
  /** Each choice's id, and what answers it. Each is also a flag, so it must differ from every field. */
  readonly choices?: Readonly<Record<string, string>>;
  /** Each number that takes outside modifiers, and what it is. */
  readonly adjustable?: Readonly<Record<string, string>>;
  readonly measures: M;
  readonly examples: readonly Example<Given<F>>[];
  /**
   * Checks the input and describes what happens. It reads a field or a switch only if that can matter, and only before
   * it returns: whatever was given and never read is reported as unused.
   */
  plan(input: Values<F>, context: Context): Plan<Result, M>;
}

export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A section of the reference. */
export interface Topic {
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly rules: readonly Rule[];
  tables?(): readonly Table[];
}

/** Any action, with its own types forgotten. */
export interface AnyAction extends Omit<Action, "examples" | "plan" | "measures"> {
  readonly measures: Measures<never>;
  readonly examples: readonly Example[];
  plan(
    input: never,
    context: Context,
  ): Omit<Plan<unknown, unknown>, "kernel"> & {
    kernel?<N>(math: Arithmetic<N>): object;
  };
}

export interface RuleSet<
  Id extends string = string,
  Actions extends Record<string, AnyAction> = Record<string, AnyAction>,
> {
  readonly id: Id;
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly summary: string;
  /** Paragraphs that credit the text and its base game, with any notice that a license requires. */
  readonly credits: readonly string[];
  /** Keyed by id, in kebab-case. `spell` is the default action. */
  readonly actions: Actions;
  readonly switches: readonly Switch[];
  readonly campaign: CampaignRules;
  readonly advisor?: Advisor;
  /** The kinds of content that packs can add to. */
  readonly catalogs?: readonly Catalog[];
  /** Between them these hold every rule that the working can cite. */
  readonly topics: readonly Topic[];
  /** Plain data, such as the spell list, for programs that read the reference. */
  readonly data?: Readonly<Record<string, unknown>>;
}

/** Checks an action against the contract while keeping its own types. */
export function defineAction<F extends Fields, Result, M extends Measures<Result>>(
  action: Action<F, Result, M>,
): Action<F, Result, M> {
  return action;
}

export function defineRuleSet<
  const Id extends string,
  Actions extends Record<string, AnyAction> & { spell: AnyAction },
>(ruleset: RuleSet<Id, Actions>): RuleSet<Id, Actions> {
  return ruleset;
}
