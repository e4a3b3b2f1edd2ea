import { roughly } from "../engine/actions/index.js";
import type { Stakes } from "../engine/advice/index.js";
import { spaced } from "../engine/basics/index.js";
import { count, numeral } from "../engine/facts/index.js";
import type { ReferenceTable } from "../engine/ruleset.js";
import type { Advances } from "./advances.js";
import type { Advice } from "./advise.js";
import type { Cell } from "./findings.js";
import { figureOf, type Goal, isLevel, type StakeGoal } from "./goals.js";
import type { Sweep } from "./sweep.js";

// What the command and the app both say of an answer.

interface Ranking {
  readonly goal: Goal;
  readonly stakes: readonly StakeGoal[];
}

/** The goal's figure and then the other stakes, each under its label. */
function figuresOf(
  { goal, stakes }: Ranking,
  one: { value?: number; stakes: Stakes },
  figure: typeof figureOf,
): [string, string][] {
  const others = stakes.filter(({ id, label }) => id !== goal.id && label !== goal.label);
  return [
    [goal.label, figure(goal, one.value)],
    ...others.map((stake): [string, string] => [stake.label, figure(stake, one.stakes[stake.id])]),
  ];
}

/** As `figuresOf`, with the cost where that is not the drain. */
export function optionFigures(
  advice: Advice,
  option: Advice["options"][number],
  figure = figureOf,
): [string, string][] {
  const figures = figuresOf(advice, option, figure);
  if (figures.some(([label]) => label === advice.cost)) return figures;
  return figures.toSpliced(1, 0, [advice.cost, figure({ kind: "mean" }, option.stakes.cost ?? 0)]);
}

export function describeTriggers({ triggers = {} }: Stakes): string {
  return Object.entries(triggers)
    .map(([id, chance]) => `${spaced(id)} ${roughly(chance)}`)
    .join(", ");
}

export function describeSearch({ legal, tooRisky, complete }: Advice): string {
  const rest = complete ? "" : " These are only the simpler ones, as the rest would take too long.";
  const weighed = `${count(legal, "legal option")} weighed.${rest}`;
  if (tooRisky === 0) return weighed;
  return `${weighed} ${tooRisky === legal ? "All" : tooRisky} left out for the chance of collapse.`;
}

/** Besides the goal, it shows only the stakes that some advance moves. */
export function advancesTable({ now, advances, goal, stakes }: Advances, figure = figureOf): ReferenceTable {
  const moved = stakes.filter(({ id }) => advances.some((one) => !isLevel(one.stakes[id] ?? 0, now.stakes[id] ?? 0)));
  const ranking = { goal, stakes: moved };
  return {
    title: `Advances for ${now.label}`,
    columns: ["Advance", ...figuresOf(ranking, now, figure).map(([label]) => label)],
    rows: [{ ...now, label: "As it is" }, ...advances].map((one) => [
      one.label,
      ...figuresOf(ranking, one, figure).map(([, text]) => text),
    ]),
  };
}

export function nameValue(value: number | string): string {
  return typeof value === "number" ? numeral(value) : value;
}

export function sweepTable({ rows, columns, cells, measure, cost }: Sweep): ReferenceTable {
  const figure = ({ value, refused }: Cell): string => (refused ? "illegal" : figureOf(measure, value));
  const costs = cost !== undefined && !columns && cost !== measure.label ? [cost] : [];
  return {
    title: `${measure.label} by ${rows.label}${columns ? ` (down) and ${columns.label} (across)` : ""}`,
    columns: [rows.label, ...(columns?.values.map(nameValue) ?? [measure.label]), ...costs],
    rows: cells.map((line, row) => [
      nameValue(rows.values[row] ?? ""),
      ...line.map(figure),
      ...costs.map(() => figureOf({ kind: "mean" }, line[0]?.cost)),
    ]),
  };
}

export function describeRefusals({ cells }: Sweep): string | undefined {
  const refusals = cells.flat().flatMap(({ refused }) => refused ?? []);
  return refusals.length === 0
    ? undefined
    : `The rules refuse ${count(refusals.length, "cell")}. The first: ${refusals[0]}`;
}
