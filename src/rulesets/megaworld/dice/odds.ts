import { type Arithmetic, collect } from "../../../dice/index.js";
import { type Figures, type Measures, type Spread, sharesOf } from "../../../engine/actions/index.js";
import { type SuccessWeights, successWeights } from "./kernel.js";
import { type Outcome, outcomeOf, outcomes } from "./pool.js";
import type { Attempt } from "./successes.js";

export interface Damage {
  readonly damage?: number;
  /** In a campaign, what gets past the first target's damage resistance. */
  readonly damageTaken?: number;
}

export interface Scored extends Damage {
  readonly successes: number;
  readonly outcome: Outcome;
}

export function damageAgainst(damage: number, resistance: number | undefined): Damage {
  return resistance === undefined ? { damage } : { damage, damageTaken: Math.max(0, damage - resistance) };
}

export const damageMeasures = {
  damage: { kind: "number", label: "Damage", of: (result) => result.damage },
  damageTaken: { kind: "number", label: "Gets through", of: (result) => result.damageTaken },
} as const satisfies Measures<Damage>;

export const measures = {
  success: { kind: "chance", label: "Success", of: (result) => result.successes > 0 },
  outcome: { kind: "word", label: "Outcome", words: outcomes, idle: "failure", of: (result) => result.outcome },
  successes: { kind: "number", label: "Successes", of: (result) => result.successes },
  ...damageMeasures,
} as const satisfies Measures<Scored>;

/** The spread of a value that is 0 on a failure, and grows evenly with each success after the first. */
function spreadBy<N>(math: Arithmetic<N>, weights: SuccessWeights<N>, value: (successes: number) => number): Spread<N> {
  const listed = collect<number, N>(math, weights.total, (add) => {
    for (let successes = 0; successes <= weights.last; successes++) add(value(successes), weights.exactly(successes));
  });
  const slope = value(2) - value(1);
  const offset = math.multiply(weights.atLeast(1), math.from(value(1) - slope));
  const sum = math.add(math.multiply(weights.sum, math.from(slope)), offset);
  return { mean: math.divide(sum, weights.total), ...sharesOf(math, listed), truncated: true };
}

/** The successes that only make up for damage resistance count as discarded, so that the rest grow evenly. */
function spreadTaken<N>(
  math: Arithmetic<N>,
  attempt: Attempt,
  damageOf: (successes: number) => number,
  resistance: number,
): Spread<N> {
  const soaked = Math.max(0, resistance - damageOf(1));
  const weights = successWeights(math, { ...attempt, discards: attempt.discards + soaked }, 1);
  return spreadBy(math, weights, (left) => damageAgainst(damageOf(left + soaked), resistance).damageTaken ?? 0);
}

export function oddsOf<N>(
  math: Arithmetic<N>,
  attempt: Attempt,
  damageOf?: (successes: number) => number,
  resistance?: number,
): Figures<typeof measures, N> {
  const best = outcomes.length - 1;
  const weights = successWeights(math, attempt, best);
  const byOutcome = collect<string, N>(math, weights.total, (add) => {
    for (let successes = 0; successes < best; successes++) add(outcomeOf(successes), weights.exactly(successes));
    add(outcomeOf(best), weights.atLeast(best));
  });
  return {
    success: math.divide(weights.atLeast(1), weights.total),
    outcome: sharesOf(math, byOutcome),
    successes: spreadBy(math, weights, (successes) => successes),
    ...(damageOf && { damage: spreadBy(math, weights, damageOf) }),
    ...(damageOf && resistance !== undefined && { damageTaken: spreadTaken(math, attempt, damageOf, resistance) }),
  };
}
