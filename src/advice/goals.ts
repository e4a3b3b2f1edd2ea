import { decimal, type Measure, percent, roughly, type Spread } from "../engine/actions/index.js";
import { expected, roughCount, type Stakes } from "../engine/advice/index.js";
import { findNamed, kebabCase, type Named, spaced } from "../engine/basics/index.js";
import type { Subject, Weighed } from "./subject.js";

/** One number that casts can be ranked by. */
export interface Goal {
  readonly id: string;
  readonly label: string;
  readonly kind: "chance" | "mean";
  /** Less of it is better. */
  readonly lowest: boolean;
}

export interface Metric extends Pick<Named, "aliases"> {
  readonly goal: Goal;
  read(weighed: Weighed): number | undefined;
}

const sharedStakes = {
  success: { label: "Success", kind: "chance", lowest: false },
  harm: { label: "Damage", kind: "mean", lowest: false },
  takeOut: { label: "Target out", kind: "chance", lowest: false },
  force: { label: "Spirit's Force", kind: "mean", lowest: false },
  drain: { label: "Drain", kind: "mean", lowest: true },
  collapse: { label: "Collapse", kind: "chance", lowest: true },
  castsUntilCollapse: { label: "Casts until collapse", kind: "mean", lowest: false },
} as const satisfies Partial<Record<keyof Stakes, Omit<Goal, "id">>>;

export type StakeId = keyof typeof sharedStakes;

/** A goal that is one of the stakes. */
export type StakeGoal = Goal & { readonly id: StakeId };

/** A measure in words counts as the mean of their places, from 0. */
function numberOf(measure: Measure<never>, figure: unknown): number | undefined {
  if (figure === undefined || measure.kind === "chance") return figure as number | undefined;
  if (measure.kind === "word") return expected(figure as Spread, (word) => measure.words.indexOf(word));
  return (figure as { mean: number | null }).mean ?? Number.POSITIVE_INFINITY;
}

/** The stakes that any of these casts has, in the game's words. */
export function stakesAmong({ ruleset, action }: Subject, casts: readonly Weighed[]): StakeGoal[] {
  const terms = ruleset.advisor?.terms(action);
  return (Object.keys(sharedStakes) as StakeId[])
    .filter((id) => casts.some(({ stakes }) => stakes[id] !== undefined))
    .map((id) => ({ id, ...sharedStakes[id], label: terms?.[id] ?? sharedStakes[id].label }));
}

function measureMetrics({ ruleset, measures }: Subject, casts: readonly Weighed[]): Metric[] {
  return Object.entries(measures)
    .filter(([id, { kind }]) => kind !== "grid" && casts.some(({ odds }) => id in odds))
    .map(([id, measure]) => ({
      goal: {
        id,
        label: measure.kind === "word" ? `${measure.label} (steps)` : measure.label,
        kind: measure.kind === "chance" ? "chance" : "mean",
        lowest: ruleset.advisor?.costs.includes(id) ?? false,
      },
      read: ({ odds }) => numberOf(measure, odds[id]),
    }));
}

function triggerMetrics(casts: readonly Weighed[]): Metric[] {
  const ids = new Set<string>();
  for (const { stakes } of casts) for (const id in stakes.triggers) ids.add(id);
  return [...ids].sort().map((id) => ({
    goal: { id, label: `Trigger ${spaced(id)}`, kind: "chance", lowest: false },
    read: ({ stakes }) => stakes.triggers?.[id] ?? 0,
  }));
}

/** All that these casts can be ranked by: the shared stakes, the action's other measures, and its triggers. */
export function metricsOf(subject: Subject, casts: readonly Weighed[]): Metric[] {
  const measured = measureMetrics(subject, casts);
  const isFree = (id: string): boolean => !measured.some(({ goal }) => goal.id === id);
  const shared = stakesAmong(subject, casts).map(
    (goal): Metric => ({
      aliases: goal.id === "harm" && isFree("damage") ? ["damage"] : [],
      goal,
      read: ({ stakes }) => stakes[goal.id],
    }),
  );
  const all = [...shared, ...measured, ...triggerMetrics(casts)];
  return all.filter(({ goal }, index) => all.findIndex((other) => other.goal.id === goal.id) === index);
}

/** Without a name, the plainest aim that the cast has. */
export function findMetric(metrics: readonly Metric[], typed: string | undefined, field: string): Metric {
  const usual = ["force", "harm", "success"].find((id) => metrics.some(({ goal }) => goal.id === id));
  const named = metrics.map((metric) => ({ ...metric, id: kebabCase(metric.goal.id) }));
  return findNamed(`${field} for this cast`, named, typed ?? usual ?? metrics[0]?.goal.id, field);
}

type Measured = Pick<Goal, "kind"> & Partial<Pick<Goal, "id">>;

export function figureOf({ id, kind }: Measured, value: number | undefined): string {
  if (value === undefined) return "–";
  if (kind === "chance") return percent(value);
  return id === "castsUntilCollapse" || !Number.isFinite(value) ? roughCount(value) : decimal(value);
}

/** As `figureOf`, for a glance: whole percents, and one decimal. */
export function briefFigureOf(goal: Measured, value: number | undefined): string {
  if (value === undefined || goal.id === "castsUntilCollapse") return figureOf(goal, value);
  return goal.kind === "chance" ? roughly(value) : figureOf(goal, Math.round(value * 10) / 10);
}

/** Whether two figures differ by rounding error at most. */
export function isLevel(one: number, other: number): boolean {
  return one === other || Math.abs(one - other) <= 1e-15 + 1e-12 * Math.min(Math.abs(one), Math.abs(other));
}

export function isAtMost(one: number, other: number): boolean {
  return one < other || isLevel(one, other);
}

/** A figure turned so that more is better. One that is unknown is the worst. */
export function meritOf({ lowest }: Goal, value: number | undefined): number {
  if (value === undefined) return Number.NEGATIVE_INFINITY;
  return lowest ? -value : value;
}

/** The greatest merit first. `breakTie` orders those whose merits are level. */
export function ranked<T>(items: readonly T[], merit: (item: T) => number, breakTie: (a: T, b: T) => number): T[] {
  const scored = items.map((item) => ({ item, score: merit(item) })).sort((a, b) => b.score - a.score || 0);
  let leader = Number.NaN;
  for (const entry of scored) {
    if (isLevel(leader, entry.score)) entry.score = leader;
    else leader = entry.score;
  }
  return scored.sort((a, b) => b.score - a.score || breakTie(a.item, b.item)).map(({ item }) => item);
}
