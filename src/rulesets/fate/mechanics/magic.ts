import { type Arithmetic, type Chance, distributionOf } from "../../../dice/index.js";
import { type Figures, figuresOf, type Measures, type Spread } from "../../../engine/actions/index.js";
import { about, type Fact, type Line, line, numeral, reminder, warning } from "../../../engine/facts/index.js";
import { describeOutcome, type MagicOutcome, magicOutcomeOf, magicOutcomes } from "../dice/ladder.js";
import { drainRules, magicRules } from "../reference/rules.js";
import { type Contest, type Rolled, rollContest } from "./contest.js";
import { askCost, type Cost, describeCost } from "./costs.js";
import { nameDrain, nameInvokes, seenDrain, type Worth } from "./invokes.js";
import { aboutActor, type RollSide } from "./sides.js";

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

export function drainOf(magician: Magician, shifts: number, difficulty: number): Drain {
  return { amount: Math.max(0, -shifts), track: difficulty > higherSkill(magician) ? "physical" : "mental" };
}

/** What a roll takes from one of those who rolled. */
export interface Price {
  readonly drain?: Drain;
  readonly cost?: Cost | null;
}

export function describePrice({ drain, cost, spent }: Price & Pick<Rolled, "spent">): Fact[] {
  const invokes = nameInvokes(spent);
  return [
    ...(drain ? [aboutActor(drain.amount === 0 ? "No drain." : `Take ${nameDrain(drain)}.`)] : []),
    ...describeCost(cost),
    ...(invokes ? [aboutActor(`Spent: ${invokes}.`)] : []),
  ];
}

function trackLine(magician: Magician, { opposition: { rolls, rating }, sides }: Contest): Line {
  const limit = `${numeral(higherSkill(magician))}, the higher of Sorcery and Conjuring`;
  if (sides.secret === "other")
    return line(drainRules.drainTrack, `Drain is physical if the number to match is above ${limit}.`);
  if (rolls) return line(drainRules.opposedDrain, `Drain is physical if the opponent's total is above ${limit}.`);
  return rating > higherSkill(magician)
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

/** A roll that cannot fail, with what it takes from the caster. */
export interface MagicRoll extends Rolled {
  readonly outcome: MagicOutcome;
  readonly drain: Drain;
  readonly cost: Cost | null;
  /** In a campaign, whether the drain is more than the caster can absorb short of an extreme consequence. */
  readonly overwhelming?: boolean;
}

export const magicMeasures = {
  outcome: { kind: "word", label: "Outcome", words: magicOutcomes, of: (result) => result.outcome },
  drain: { kind: "number", label: "Drain", of: (result) => result.drain.amount },
  noDrain: { kind: "chance", label: "No drain", of: (result) => result.drain.amount === 0 },
  takenOut: { kind: "chance", label: "Taken out", of: (result) => result.overwhelming },
} as const satisfies Measures<MagicRoll>;

export const magicCannotFail = aboutActor(
  line(magicRules.outcomes, "A tie succeeds at a minor cost, and a miss at a serious cost with drain."),
);

/** `gain` is what else so many shifts would bring. */
export function rollMagic(
  contest: Contest,
  caster: Magician,
  gain?: (shifts: number, secret?: RollSide) => Worth,
): Chance<MagicRoll> {
  const { endurance } = contest.sides.actor;
  const worth = (shifts: number, difficulty: number, secret?: RollSide): Worth => ({
    drain: seenDrain(drainOf(caster, shifts, difficulty), secret === "actor"),
    outcome: magicOutcomeOf(shifts),
    ...gain?.(shifts, secret),
  });
  return rollContest(contest, { worth, matching: "no drain" }).step((rolled) => {
    const drain = drainOf(caster, rolled.shifts, rolled.difficulty);
    const danger = endurance && { overwhelming: drain.amount > endurance[drain.track] };
    return askCost(rolled.shifts)
      .explain(() => explainDrain(contest, drain))
      .map((cost) => ({ outcome: magicOutcomeOf(rolled.shifts), ...rolled, drain, cost, ...danger }));
  });
}

/** Puts what the magic did between its outcome and its price. */
export function describeMagic(result: MagicRoll, effects: readonly Fact[]): Fact[] {
  return [aboutActor(describeOutcome(result.outcome)), ...effects, ...describePrice(result)];
}
