import { type Arithmetic, floats } from "../../dice/arithmetic.js";
import { type Chance, done } from "../../dice/chance.js";
import type { Distribution } from "../../dice/distribution.js";
import { exactly, spellFractions } from "../../dice/exact.js";
import { distributionOf } from "../../dice/odds.js";
import { figuresOf, type Measures } from "../actions/figures.js";
import { mixture } from "../actions/mixture.js";
import type { Odds, Prepared, Prospect, Report } from "../actions/prepared.js";
import type { AnyPlan } from "../actions/situation.js";
import type { WordedLine } from "../facts/working.js";
import { asRecord } from "../fields/input.js";
import type { RuleSet } from "../ruleset.js";
import { reportOf } from "./cast.js";

export interface OddsOptions {
  /** Adds `exact`: the same figures as reduced fractions, such as "11/32". */
  readonly exact?: boolean;
}

function figures<N>(math: Arithmetic<N>, { action, plan, prospect }: Prepared): Odds["odds"] {
  const measures = action.measures as Measures<unknown>;
  const ofPlan = (one: AnyPlan): Odds["odds"] => ({
    ...(one.kernel?.(math) ?? figuresOf(math, distributionOf(math, one.chance), measures)),
  });
  if (!prospect) return ofPlan(plan);
  const { outcomes, total } = plansOf(math, prospect);
  const cases = outcomes.map(([one, ways]) => [one ? ofPlan(one) : {}, math.divide(ways, total)] as const);
  return mixture(math, measures, cases);
}

/** How often each plan is come to. */
function plansOf<N>(math: Arithmetic<N>, prospect: Prospect): Distribution<AnyPlan | undefined, N> {
  // A plan is no plain data, so it stands in the distribution by its number.
  const plans: (AnyPlan | undefined)[] = [];
  const numbered = (from: Prospect): Chance<number> => {
    if ("chance" in from) return from.chance.step((value) => numbered(from.after(value)));
    if (!plans.includes(from.plan)) plans.push(from.plan);
    return done(plans.indexOf(from.plan));
  };
  const { outcomes, total } = distributionOf(math, numbered(prospect));
  return { outcomes: outcomes.map(([number, ways]) => [plans[number], ways]), total };
}

/** The odds without their working. */
export function bareOddsOf(prepared: Prepared): Odds["odds"] {
  return figures(floats, prepared);
}

export function oddsOf(ruleset: RuleSet, prepared: Prepared, options: OddsOptions = {}): Odds {
  const { exact } = asRecord(options, "The options");
  return {
    odds: bareOddsOf(prepared),
    ...(exact ? { exact: spellFractions(figures(exactly, prepared)) as Record<string, unknown> } : {}),
    ...(reportOf(ruleset, prepared, []) as Report<WordedLine>),
  };
}
