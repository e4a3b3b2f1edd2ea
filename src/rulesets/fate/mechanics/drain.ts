import { type Arithmetic, type Chance, distributionOf } from "../../../dice/index.js";
import { type Figures, figuresOf, type Measures, type Spread } from "../../../engine/actions/index.js";
import { about, type Fact, type Line, line, numeral, reminder, warning } from "../../../engine/facts/index.js";
import { drainRules } from "../reference/rules.js";
import type { Contest } from "./contest.js";
import { aboutActor } from "./sides.js";
import { nameDrain } from "./worth.js";

export interface Drain {
  readonly amount: number;
  readonly track: "mental" | "physical";
}

export interface Magician {
  readonly sorcery: number;
  readonly conjuring: number;
}

function higherSkill({ sorcery, conjuring }: Magician): number {
  return Math.max(sorcery, conjuring);
}

function trackOf(magician: Magician, difficulty: number): Drain["track"] {
  return difficulty > higherSkill(magician) ? "physical" : "mental";
}

export function drainOf(magician: Magician, shifts: number, difficulty: number): Drain {
  return { amount: Math.max(0, -shifts), track: trackOf(magician, difficulty) };
}

export function describeDrain(drain: Drain): Fact {
  return aboutActor(drain.amount === 0 ? "No drain." : `Take ${nameDrain(drain)}.`);
}

function trackLine(magician: Magician, { opposition: { rolls, rating }, sides }: Contest): Line {
  const limit = `${numeral(higherSkill(magician))}, the higher of Sorcery and Conjuring`;
  if (sides.secret === "other")
    return line(drainRules.drainTrack, `Drain is physical if the number to match is above ${limit}.`);
  if (rolls) return line(drainRules.opposedDrain, `Drain is physical if the opponent's total is above ${limit}.`);
  return trackOf(magician, rating) === "physical"
    ? warning(drainRules.drainTrack, `Any drain is physical: ${numeral(rating)} is above ${limit}.`)
    : line(drainRules.drainTrack, `Any drain is mental: ${numeral(rating)} is not above ${limit}.`);
}

export function explainTrack(magician: Magician, contest: Contest): Line {
  return aboutActor(trackLine(magician, contest));
}

/** `whose` is given for the drain of the other side. */
export function explainDrain({ sides }: Contest, drain: Drain, whose?: string): Line[] {
  if (drain.amount === 0) return [];
  const shortfall = line(drainRules.drain, `${whose ?? "The"} shortfall is ${nameDrain(drain)}.`);
  if (sides.isRecorded) return [about(whose ? sides.other : "caster", shortfall)];
  return [
    shortfall,
    reminder(drainRules.drainIsOneHit, "Absorb it as one hit, with stress and consequences, or be taken out."),
  ];
}

/** The odds of `chance`, with the drain's track named. Against a roll, the track can hang on the opponent's dice. */
export function oddsWithTrack<Result extends { readonly drain?: Drain }, M extends Measures<Result>, N>(
  math: Arithmetic<N>,
  chance: Chance<Result>,
  measures: M,
): Figures<M, N> {
  const results = distributionOf(math, chance);
  const figures: Figures<M, N> & { drain?: Spread<N> } = figuresOf(math, results, measures);
  const drains = results.outcomes.flatMap(([{ drain }]) => drain ?? []);
  const taken = drains.filter(({ amount }) => amount > 0);
  const tracks = new Set((taken.length > 0 ? taken : drains).map(({ track }) => track));
  return figures.drain ? { ...figures, drain: { ...figures.drain, track: [...tracks].sort().join(" or ") } } : figures;
}
