import { quote } from "../dice/index.js";
import type { Odds, Unused } from "../engine/actions/index.js";
import type { Advisor, Input, Stakes, Variant } from "../engine/advice/index.js";
import { LeylineError, once, reject } from "../engine/basics/index.js";
import type { CampaignState } from "../engine/campaigns/index.js";
import { sum } from "../engine/facts/index.js";
import { asRecord, freeText, integer, optional, parseFields, withDefault, written } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import {
  findMetric,
  type Goal,
  isAtMost,
  isLevel,
  type Metric,
  meritOf,
  metricsOf,
  ranked,
  type StakeGoal,
  stakesAmong,
} from "./goals.js";
import { mapInSteps, type Steps } from "./steps.js";
import { advisorOf, merged, type Subject, subjectOf, unusedByAll, type Weighed, without } from "./subject.js";

const mostOptions = 5000;

function parseChance(typed: string): number {
  const [, digits, percent] = /^(\d*\.?\d+(?:e-\d+)?)\s*(%?)$/.exec(typed) ?? [];
  const chance = Number(digits) / (percent ? 100 : 1);
  return chance <= 1 ? chance : reject(`${quote(typed)} is not a chance. Write it as 10% or 0.1.`);
}

export const goalField = optional(
  freeText({
    label: "Goal",
    help: "What to rank by: success, damage, take-out, drain, any measure of the odds, or a quality to trigger.",
  }),
);

export const adviceFields = {
  goal: goalField,
  maxCollapse: optional(
    written({
      label: "Most chance of collapse",
      help: "Leaves out the options that are likelier than this to drop the caster, such as 10%.",
      placeholder: "CHANCE",
      examples: ["10%", "0.05"],
      parse: parseChance,
    }),
  ),
  maxForce: optional(integer({ label: "Most Force", help: "The highest Force to try.", min: 1, max: 50 })),
  top: withDefault(
    integer({
      label: "Top",
      help: "How many of the best options to give. Those that no other beats are always given.",
      min: 1,
      max: mostOptions,
    }),
    1000,
  ),
};

export interface AdviceOption {
  readonly label: string;
  /** What `odds` takes, or in a campaign the command. */
  readonly input: Input;
  /** The part of a command that makes this choice. */
  readonly pick: Input;
  /** Its figure for the goal. */
  readonly value?: number;
  /** Its figure for the advice's `effect`. */
  readonly effect?: number;
  /** No other option has as much effect for as little, or the same for the same and is better otherwise. */
  readonly unbeaten: boolean;
  /** How many it takes of something scarce besides its cost, such as fate points. */
  readonly spends?: number;
  readonly stakes: Stakes;
  /** What the player may not expect, such as drain turning physical. */
  readonly warnings: readonly string[];
  readonly odds: Odds["odds"];
}

export interface Advice {
  /** The best comes first. */
  readonly options: readonly AdviceOption[];
  readonly ruleset: string;
  readonly action: string;
  readonly goal: Goal;
  /** What is weighed against the cost: the goal, unless that is the drain itself. */
  readonly effect: Goal;
  /** The name of the options' `stakes.cost`. */
  readonly cost: string;
  readonly stakes: readonly StakeGoal[];
  /** Every goal that could be asked for. */
  readonly goals: readonly Goal[];
  /** How many options are legal, and how many of those were left out for their chance of collapse. */
  readonly legal: number;
  readonly tooRisky: number;
  /** False if only the simpler ones were tried: a pack's effects can be too many, and some pools' odds too long. */
  readonly complete: boolean;
  /** What the casts until collapse take for granted. */
  readonly repeating?: string;
  readonly unused: readonly Unused[];
}

type Tried = Weighed & Pick<Variant, "size"> & { readonly variant: Variant };

function bySize(a: Tried, b: Tried): number {
  const index = a.size.findIndex((term, at) => term !== b.size[at]);
  return index >= 0 ? (a.size[index] ?? 0) - (b.size[index] ?? 0) : a.variant.label < b.variant.label ? -1 : 1;
}

/** The better first, by the first of `metrics` on which two differ. */
function byMerits(metrics: readonly Metric[]): (a: Tried, b: Tried) => number {
  const meritsOf = once((one: Tried) => metrics.map(({ goal, read }) => meritOf(goal, read(one))));
  return (a, b) => {
    const [ours, theirs] = [meritsOf(a), meritsOf(b)];
    const index = ours.findIndex((merit, at) => !isLevel(merit, theirs[at] as number));
    return index < 0 ? 0 : (ours[index] as number) > (theirs[index] as number) ? -1 : 1;
  };
}

/** Of several that are alike in effect, cost and spending, only the one that is best by `others` counts. */
function unbeatenAmong(candidates: readonly Tried[], { goal, read }: Metric, others: readonly Metric[]): Set<Tried> {
  const byOthers = byMerits(others);
  const costOf = ({ stakes }: Tried): number => stakes.cost ?? 0;
  const spendsOf = ({ variant }: Tried): number => variant.spends ?? 0;
  const isAsCheap = (a: Tried, b: Tried): boolean =>
    isAtMost(costOf(a), costOf(b)) && spendsOf(a) <= spendsOf(b) && (b.stakes.grave ?? !a.stakes.grave);
  const byPrice = (a: Tried, b: Tried): number =>
    (isAtMost(costOf(a), costOf(b)) ? 0 : 1) - (isAtMost(costOf(b), costOf(a)) ? 0 : 1) ||
    spendsOf(a) - spendsOf(b) ||
    Number(a.stakes.grave ?? false) - Number(b.stakes.grave ?? false) ||
    byOthers(a, b) ||
    bySize(a, b);
  const unbeaten: Tried[] = [];
  for (const next of ranked(candidates, (one) => meritOf(goal, read(one)), byPrice)) {
    if (!unbeaten.some((better) => isAsCheap(better, next))) unbeaten.push(next);
  }
  return new Set(unbeaten);
}

/** Past the limit, all are left out that are as large as the first that did not fit. */
function variantsOf(advisor: Advisor, subject: Subject, maxForce?: number): { variants: Variant[]; complete: boolean } {
  const variants: Variant[] = [];
  for (const variant of advisor.variants(subject, maxForce)) {
    if (variants.push(variant) <= mostOptions) continue;
    return { variants: variants.filter(({ size }) => size[0] !== variant.size[0]), complete: false };
  }
  return { variants, complete: true };
}

/** A favorite names the cast, but its own choices are open again. Nothing is advised that needs the GM's override. */
function openSubject(ruleset: RuleSet, given: Input, state?: CampaignState): Subject {
  const { action, input } = subjectOf(ruleset, given, state);
  const { chooses } = advisorOf(ruleset);
  const chosen =
    chooses[action] ?? reject(`${action} has no options to weigh. These do: ${Object.keys(chooses).join(", ")}.`);
  return subjectOf(ruleset, without(input, ["override", "save", ...chosen.filter((key) => !(key in given))]), state);
}

function withinCeiling(candidates: readonly Tried[], ceiling: number | undefined): readonly Tried[] {
  if (ceiling === undefined) return candidates;
  if (candidates.every(({ stakes }) => stakes.collapse === undefined)) {
    reject("This cast has no chance of collapse. That takes drain, and the caster's tracks or sheet.", "maxCollapse");
  }
  return candidates.filter(({ stakes: { collapse } }) => collapse !== undefined && isAtMost(collapse, ceiling));
}

function countOf(candidates: readonly Tried[]): number {
  return sum(candidates.map(({ variant }) => variant.standsFor ?? 1));
}

function unusedBy(candidates: readonly Tried[], given: Input, subject: Subject): Unused[] {
  const unforced = advisorOf(subject.ruleset).chooses[subject.action]?.includes("force") ? [] : ["maxForce"];
  return [
    ...unusedByAll(candidates),
    ...["override", "save", ...unforced].filter((name) => given[name]).map((name): Unused => ({ kind: "input", name })),
  ];
}

/** Weighs every legal option of a cast. With `state`, the input is a command in that campaign. */
export function* adviseInSteps(ruleset: RuleSet, input: unknown, state?: CampaignState): Steps<Advice> {
  const given = without(asRecord(input, "The input"), []);
  const advisor = advisorOf(ruleset);
  const { goal: wanted, maxCollapse, maxForce, top } = parseFields(adviceFields, given);
  const subject = openSubject(ruleset, without(given, Object.keys(adviceFields)), state);
  const { variants, complete } = variantsOf(advisor, subject, maxForce);
  const tried = yield* mapInSteps(variants, (variant): Tried | LeylineError => {
    const weighed = subject.weigh(variant.pick);
    if (weighed instanceof LeylineError) return weighed;
    const size = advisor.tieOnCost ? [weighed.stakes.cost ?? 0, ...variant.size] : variant.size;
    return { variant, size, ...weighed };
  });
  const legal = tried.filter((one): one is Tried => !(one instanceof LeylineError));
  if (legal.length === 0) throw tried[0] ?? new LeylineError("illegal", "No option is legal.");

  const metrics = metricsOf(subject, legal);
  const metric = findMetric(metrics, wanted, "goal");
  const usual = findMetric(metrics, undefined, "goal");
  const effect = metric.goal.id === "drain" ? usual : metric;
  const allowed = withinCeiling(legal, maxCollapse);
  const unbeaten = unbeatenAmong(allowed, effect, [usual, ...metrics]);
  const stakes = stakesAmong(subject, legal);
  const options = ranked(allowed, (one) => meritOf(metric.goal, metric.read(one)), bySize)
    .filter((one, place) => place < top || unbeaten.has(one))
    .map((one): AdviceOption => {
      const { stakes, warnings, odds } = one;
      const { label, pick, spends } = one.variant;
      const figures = { value: metric.read(one), effect: effect.read(one), unbeaten: unbeaten.has(one) };
      return {
        label,
        input: merged(subject.input, pick),
        pick,
        ...figures,
        ...(spends ? { spends } : {}),
        stakes,
        warnings,
        odds,
      };
    });
  return {
    options,
    ruleset: ruleset.id,
    action: subject.action,
    goal: metric.goal,
    effect: effect.goal,
    cost: advisor.terms(subject.action).cost,
    stakes,
    goals: metrics.map(({ goal }) => goal),
    legal: countOf(legal),
    complete: complete && !tried.some((one) => one instanceof LeylineError && one.code === "bad-value"),
    tooRisky: countOf(legal) - countOf(allowed),
    ...(stakes.some(({ id }) => id === "castsUntilCollapse") && { repeating: advisor.repeating }),
    unused: unusedBy(legal, given, subject),
  };
}
