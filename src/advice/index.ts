import type { MoveId, PartialCommandOf } from "../campaign/commands.js";
import type { Input, Stakes } from "../engine/advice/index.js";
import { findNamed } from "../engine/basics/index.js";
import type { CampaignState } from "../engine/campaigns/index.js";
import { asRecord, type Fields, type Given } from "../engine/fields/index.js";
import type { ActionOf, InputOf, ShapesOf, WithId } from "../engine/library/typing.js";
import type { RuleSet } from "../engine/ruleset.js";
import { type Advances, advancesInSteps } from "./advances.js";
import { type Advice, type adviceFields, adviseInSteps } from "./advise.js";
import { type Assumed, type Comparison, compareInSteps } from "./compare.js";
import { finished, type Steps } from "./steps.js";
import { stakesOf } from "./subject.js";
import { type Sweep, type sweepFields, sweepInSteps } from "./sweep.js";
import { type Weighing, type weighFields, weighInSteps } from "./weigh.js";

/** A cast that may leave out what is being advised on: an action's input, or with a campaign's `state` a command. */
type CastIn<R extends RuleSet, A> = string extends R["id"]
  ? Input
  : Partial<InputOf<ActionOf<R, A>, A>> | PartialCommandOf<R, A>;

type Query<R extends RuleSet, Settings extends Fields, Answer> = <
  Id extends R["id"],
  A extends MoveId<WithId<R, Id>> = "spell",
>(
  this: void,
  ruleset: Id,
  input: CastIn<WithId<R, Id>, A> & Given<Settings>,
  state?: CampaignState<ShapesOf<WithId<R, Id>>>,
) => Answer;

/** Advice over a list of rule sets. Every function is synchronous, and refuses with a `LeylineError`. */
export interface Adviser<R extends RuleSet = RuleSet> {
  /** Every legal option of a cast, the best first. The input also takes `goal`, `maxCollapse`, `maxForce` and `top`. */
  readonly advise: Query<R, typeof adviceFields, Advice>;
  /** What one cast comes to, with the chance that it drops its caster and the casts until one does. */
  readonly stakes: Query<R, Record<never, never>, Stakes>;
  /** A one-step raise of each trait, ranked by the input's `goal`. */
  readonly advances: Query<R, Pick<typeof adviceFields, "goal">, Advances>;
  /** The input's `measure` against each of its `vary`. */
  readonly sweep: Query<R, typeof sweepFields, Sweep>;
  /** The same, a cell at a time. */
  readonly sweepSteps: Query<R, typeof sweepFields, Steps<Sweep>>;
  /** A street mage of each game on the same jobs. */
  compare(this: void, assumed?: Assumed): Comparison;
  /** The best attack of each of the party on each foe, and of each foe on them. */
  weigh(this: void, state: CampaignState, options?: Given<typeof weighFields>): Weighing;
}

export function createAdviser<R extends RuleSet>(rulesets: readonly R[]): Adviser<R> {
  const find = (id: string): RuleSet => findNamed("rule set", rulesets, id);
  const untyped: Adviser = {
    advise: (id, input, state) => finished(adviseInSteps(find(id), input, state)),
    stakes: (id, input, state) => stakesOf(find(id), input, state),
    advances: (id, input, state) => finished(advancesInSteps(find(id), input, state)),
    sweep: (id, input, state) => finished(sweepInSteps(find(id), input, state)),
    sweepSteps: (id, input, state) => sweepInSteps(find(id), input, state),
    compare: (assumed) => finished(compareInSteps(rulesets, assumed)),
    weigh: (state, options = {}) =>
      finished(weighInSteps(find(asRecord(state, "The state").ruleset as string), options, state)),
  };
  return untyped as Adviser<R>;
}
