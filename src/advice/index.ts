import type { Input, Stakes } from "../engine/advice.js";
import { findNamed } from "../engine/names.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { CampaignState } from "../engine/state.js";
import { type Advances, advancesInSteps } from "./advances.js";
import { type Advice, adviseInSteps } from "./advise.js";
import { type Assumed, type Comparison, compareInSteps } from "./compare.js";
import { finished, type Steps } from "./steps.js";
import { stakesOf } from "./subject.js";
import { type Sweep, sweepInSteps } from "./sweep.js";

/** With a campaign's `state`, the input is a command in it, with `as` and `at`. */
type Query<Id, Answer> = (this: void, ruleset: Id, input: Input, state?: CampaignState) => Answer;

/** Advice over a list of rule sets. Every function is synchronous, and refuses with a `LeylineError`. */
export interface Adviser<Id extends string = string> {
  /** Every legal option of a cast, the best first. The input also takes `goal`, `maxCollapse`, `maxForce` and `top`. */
  readonly advise: Query<Id, Advice>;
  /** What one cast comes to, with the chance that it drops its caster and the casts until one does. */
  readonly stakes: Query<Id, Stakes>;
  /** A one-step raise of each trait, ranked by the input's `goal`. */
  readonly advances: Query<Id, Advances>;
  /** The input's `measure` against each of its `vary`. */
  readonly sweep: Query<Id, Sweep>;
  /** The same, a cell at a time. */
  readonly sweepSteps: Query<Id, Steps<Sweep>>;
  /** A street mage of each game on the same jobs. */
  compare(this: void, assumed?: Assumed): Comparison;
}

export function createAdviser<R extends RuleSet>(rulesets: readonly R[]): Adviser<R["id"]> {
  const find = (id: string): RuleSet => findNamed("rule set", rulesets, id);
  return {
    advise: (id, input, state) => finished(adviseInSteps(find(id), input, state)),
    stakes: (id, input, state) => stakesOf(find(id), input, state),
    advances: (id, input, state) => finished(advancesInSteps(find(id), input, state)),
    sweep: (id, input, state) => finished(sweepInSteps(find(id), input, state)),
    sweepSteps: (id, input, state) => sweepInSteps(find(id), input, state),
    compare: (assumed) => finished(compareInSteps(rulesets, assumed)),
  };
}
