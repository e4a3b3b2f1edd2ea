import { type Arithmetic, floats } from "../dice/arithmetic.js";
import { exactly, spellFractions } from "../dice/exact.js";
import { distributionOf } from "../dice/odds.js";
import { type Report, reportOf } from "./cast.js";
import { figuresOf, type Measures } from "./figures.js";
import { asRecord } from "./input.js";
import type { Prepared } from "./prepare.js";
import type { RuleSet } from "./ruleset.js";
import type { Line } from "./working.js";

export interface OddsOptions {
  /** Adds `exact`: the same figures as reduced fractions, such as "11/32". */
  readonly exact?: boolean;
}

export interface Odds<Approximate = Readonly<Record<string, unknown>>, Exact = Approximate> extends Report<Line> {
  readonly odds: Approximate;
  readonly exact?: Exact;
}

function figures<N>(math: Arithmetic<N>, { action, plan }: Prepared): Record<string, unknown> {
  const measures = action.measures as Measures<unknown>;
  return { ...(plan.kernel?.(math) ?? figuresOf(math, distributionOf(math, plan.chance), measures)) };
}

export function oddsOf(ruleset: RuleSet, prepared: Prepared, options: OddsOptions = {}): Odds {
  const { exact } = asRecord(options, "The options");
  return {
    odds: figures(floats, prepared),
    ...(exact ? { exact: spellFractions(figures(exactly, prepared)) as Record<string, unknown> } : {}),
    ...reportOf<Line>(ruleset, prepared, []),
  };
}
