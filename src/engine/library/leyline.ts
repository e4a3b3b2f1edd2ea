import type { Odds } from "../actions/prepared.js";
import { findNamed } from "../basics/names.js";
import { asRecord } from "../fields/input.js";
import { type Reference, referenceOf } from "../reference/reference.js";
import type { RuleSet } from "../ruleset.js";
import { type CastOptions, playChecked, randomFor, typedAnswers } from "./answers.js";
import { type Cast, finishedCast, unusedSeed } from "./cast.js";
import { type OddsOptions, oddsOf } from "./odds.js";
import { checkPacks } from "./pack-check.js";
import { prepare } from "./prepare.js";
import { advance, begin, type Progress, parseProgress, type Reply, type Step } from "./progress.js";
import type { ActionId, ActionOf, FiguresOf, InputOf, OptionsOf, ResultOf, WithId, WithPacks } from "./typing.js";

type Act<R extends RuleSet, Id, A> = ActionOf<WithId<R, Id>, A>;

/** The library over a list of rule sets. Every function is synchronous, and refuses with a `LeylineError`. */
export interface Leyline<R extends RuleSet = RuleSet> {
  readonly rulesets: readonly R[];
  /** Plays one action through, rolling whatever dice are not typed in. */
  cast<Id extends R["id"], A extends ActionId<WithId<R, Id>> = "spell">(
    this: void,
    ruleset: Id,
    input: InputOf<Act<R, Id, A>, A>,
    options?: OptionsOf<Act<R, Id, A>>,
  ): Cast<ResultOf<Act<R, Id, A>>>;
  /** The exact odds of an action, with every choice left to its policy. */
  odds<Id extends R["id"], A extends ActionId<WithId<R, Id>> = "spell">(
    this: void,
    ruleset: Id,
    input: InputOf<Act<R, Id, A>, A>,
    options?: OddsOptions,
  ): Odds<FiguresOf<Act<R, Id, A>>, FiguresOf<Act<R, Id, A>, string>>;
  /** Begins an action and stops at its first open roll or choice. Dice and choices in `options` count as answered. */
  startCast<Id extends R["id"], A extends ActionId<WithId<R, Id>> = "spell">(
    this: void,
    ruleset: Id,
    input: InputOf<Act<R, Id, A>, A>,
    options?: Omit<OptionsOf<Act<R, Id, A>>, "seed">,
  ): Step<ResultOf<Act<R, Id, A>>>;
  /** Answers the open question of a saved cast. Without a reply, it asks that question again. */
  continueCast<Result>(this: void, progress: Progress<Result>, reply?: Reply): Step<Result>;
  /** A rule set's reference, whole or for one topic or search term. */
  rules(this: void, ruleset: R["id"], topic?: string, options?: WithPacks): Reference;
}

function castAction(ruleset: RuleSet, input: unknown, options: CastOptions = {}): Cast {
  const prepared = prepare(ruleset, input);
  const random = randomFor(asRecord(options, "The options").seed);
  const played = playChecked(prepared.plan.chance, typedAnswers(prepared.action, options), random);
  if (!played.finished) throw new TypeError("A play with a generator cannot stop.");
  const cast = finishedCast(ruleset, prepared, played);
  return { ...cast, unused: [...cast.unused, ...unusedSeed(options, cast.working)] };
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
