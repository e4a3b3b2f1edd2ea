import type { CastOptions } from "./answers.js";
import { type Cast, castAction } from "./cast.js";
import type { Given } from "./fields.js";
import type { Figures } from "./figures.js";
import type { CommonInput } from "./input.js";
import { findNamed } from "./names.js";
import { type Odds, type OddsOptions, oddsOf } from "./odds.js";
import { checkPacks } from "./pack-check.js";
import { prepare } from "./prepare.js";
import { advance, begin, type Progress, parseProgress, type Reply, type Step } from "./progress.js";
import { type Reference, referenceOf } from "./reference.js";
import type { AnyAction, RuleSet } from "./ruleset.js";

type ActionsOf<R extends RuleSet, Id> = (R extends unknown ? (Id extends R["id"] ? R : never) : never)["actions"];

type ActionId<R extends RuleSet, Id> = keyof ActionsOf<R, Id> | "spell";

type ActionOf<R extends RuleSet, Id, A> = ActionsOf<R, Id>[A & keyof ActionsOf<R, Id>];

interface WithPacks {
  /** Homebrew packs, as their files have them. */
  readonly packs?: readonly object[];
}

type InputOf<A extends AnyAction, Id> = { readonly action?: Id } & CommonInput & WithPacks & Given<A["fields"]>;

type ResultOf<A extends AnyAction> = Parameters<ReturnType<A["plan"]>["describe"]>[0];

/** The library over a list of rule sets. Every function is synchronous, and refuses with a `LeylineError`. */
export interface Leyline<R extends RuleSet = RuleSet> {
  readonly rulesets: readonly R[];
  /** Plays one action through, rolling whatever dice are not typed in. */
  cast<Id extends R["id"], A extends ActionId<R, Id> = "spell">(
    this: void,
    ruleset: Id,
    input: InputOf<ActionOf<R, Id, A>, A>,
    options?: CastOptions,
  ): Cast<ResultOf<ActionOf<R, Id, A>>>;
  /** The exact odds of an action, with every choice left to its policy. */
  odds<Id extends R["id"], A extends ActionId<R, Id> = "spell">(
    this: void,
    ruleset: Id,
    input: InputOf<ActionOf<R, Id, A>, A>,
    options?: OddsOptions,
  ): Odds<Figures<ActionOf<R, Id, A>["measures"]>, Figures<ActionOf<R, Id, A>["measures"], string>>;
  /** Begins an action and stops at its first open roll or choice. Dice and choices in `options` count as answered. */
  startCast<Id extends R["id"], A extends ActionId<R, Id> = "spell">(
    this: void,
    ruleset: Id,
    input: InputOf<ActionOf<R, Id, A>, A>,
    options?: Omit<CastOptions, "seed">,
  ): Step<ResultOf<ActionOf<R, Id, A>>>;
  /** Answers the open question of a saved cast. Without a reply, it asks that question again. */
  continueCast(this: void, progress: Progress, reply?: Reply): Step;
  /** A rule set's reference, whole or for one topic or search term. */
  rules(this: void, ruleset: R["id"], topic?: string, options?: WithPacks): Reference;
}

export function createLeyline<R extends RuleSet>(rulesets: readonly R[]): Leyline<R> {
  const find = (id: unknown): RuleSet => findNamed("rule set", rulesets, id);
  const untyped = {
    rulesets,
    cast: (id: string, input: unknown, options?: CastOptions): Cast => castAction(find(id), input, options),
    odds: (id: string, input: unknown, options?: OddsOptions): Odds =>
      oddsOf(find(id), prepare(find(id), input), options),
    startCast: (id: string, input: unknown, options?: CastOptions): Step => begin(find(id), input, options),
    continueCast(saved: unknown, reply?: Reply): Step {
      const progress = parseProgress(saved);
      return advance(find(progress.ruleset), progress, reply);
    },
    rules: (id: string, topic?: string, options?: WithPacks): Reference =>
      referenceOf(find(id), topic, checkPacks(find(id), options?.packs)),
  };
  return untyped as Leyline<R>;
}
