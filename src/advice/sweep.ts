import type { Unused } from "../engine/actions/index.js";
import type { Input } from "../engine/advice/index.js";
import { LeylineError, reject } from "../engine/basics/index.js";
import type { CampaignState } from "../engine/campaigns/index.js";
import { asRecord, freeText, optional, parseFields, repeatable, written } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { type Axis, mostCells, parseAxis, type Varied } from "./axes.js";
import { type Cell, type Finding, findingsAlong } from "./findings.js";
import { findMetric, type Goal, metricsOf } from "./goals.js";
import { mapInSteps, type Steps } from "./steps.js";
import { type Subject, subjectOf, unusedByAll, type Weighed, without } from "./subject.js";

export const sweepFields = {
  vary: repeatable(
    written({
      label: "Vary",
      help: `An input and its values, such as force=1..12 or spell=manabolt,sleep, or the name of a switch. Values that hold commas are parted by |. Up to two, for ${mostCells} cells in all.`,
      placeholder: "INPUT=VALUES",
      examples: ["force=1..12"],
      parse: (typed) => typed,
    }),
    { flag: "vary", max: 2 },
  ),
  measure: optional(
    freeText({ label: "Measure", help: "What to show: any measure of the odds, or any goal of advice." }),
  ),
};

export interface Sweep {
  readonly ruleset: string;
  readonly action: string;
  readonly measure: Goal;
  /** Every measure that could be asked for. */
  readonly measures: readonly Goal[];
  readonly rows: Axis;
  readonly columns?: Axis;
  /** `cells[r][c]` belongs to the values at `r` and `c` of the two axes. Without `columns`, each row has one cell. */
  readonly cells: readonly (readonly Cell[])[];
  /** The name of the cells' `cost`. */
  readonly cost?: string;
  readonly findings: readonly Finding[];
  readonly unused: readonly Unused[];
}

function changesFor({ input }: Subject, rows: Varied, columns?: Varied): Input[] {
  const size = rows.values.length * (columns?.values.length ?? 1);
  if (size > mostCells) reject(`That is ${size} cells. The limit is ${mostCells}.`, "vary");
  if (rows.id === columns?.id) reject(`${rows.id} is varied twice.`, "vary");
  return rows.values.flatMap((row) => {
    const first = rows.changes(row, input);
    return (
      columns?.values.map((column) => ({ ...first, ...columns.changes(column, { ...input, ...first }) })) ?? [first]
    );
  });
}

/** The cost to weigh an axis against, if its values are options: those that advice picks, or a list such as the spells. */
function costAlong({ ruleset, action }: Subject, { key, kind }: Varied): string | undefined {
  const { advisor } = ruleset;
  const isOption = advisor?.chooses[action]?.includes(key) || (kind === "name" && key === "spell");
  return isOption ? advisor?.terms(action).cost : undefined;
}

function bare({ changes: _, key: __, ...axis }: Varied): Axis {
  return axis;
}

/** One measure of a cast, for every value of one or two inputs. With `state`, the cast is a command in that campaign. */
export function* sweepInSteps(ruleset: RuleSet, input: unknown, state?: CampaignState): Steps<Sweep> {
  const given = asRecord(input, "The input");
  const { vary, measure } = parseFields(sweepFields, given);
  const subject = subjectOf(ruleset, without(given, Object.keys(sweepFields)), state);
  const [rows, columns] = vary.map((typed) => parseAxis(subject, typed));
  if (!rows) throw new LeylineError("missing-value", `This is needed. ${sweepFields.vary.help}`, { field: "vary" });
  // No grid can be the measure, and thousands of large ones would fill the memory.
  const grids = Object.keys(subject.measures).filter((id) => subject.measures[id]?.kind === "grid");
  const tried = yield* mapInSteps(changesFor(subject, rows, columns), (changes) => {
    const weighed = subject.weigh(changes);
    if (!(weighed instanceof LeylineError)) return { ...weighed, odds: without(weighed.odds, grids) };
    // Some names are looked up only by the rules, and a misspelled one is still a slip.
    if (weighed.code === "unknown-name" && (weighed.field ?? rows.key) in changes) throw weighed;
    return weighed;
  });
  const legal = tried.filter((one): one is Weighed => !(one instanceof LeylineError));
  if (legal.length === 0) throw tried[0];

  const metrics = metricsOf(subject, legal);
  const { goal, read } = findMetric(metrics, measure, "measure");
  const flat = tried.map(
    (one): Cell =>
      one instanceof LeylineError
        ? { refused: one.message }
        : { value: read(one), cost: one.stakes.cost, grave: one.stakes.grave },
  );
  const width = columns?.values.length ?? 1;
  const cells = rows.values.map((_, row) => flat.slice(row * width, (row + 1) * width));
  const down = Array.from({ length: width }, (_, column) => cells.map((row) => row[column] as Cell));
  return {
    ruleset: ruleset.id,
    action: subject.action,
    measure: goal,
    measures: metrics.map((metric) => metric.goal),
    rows: bare(rows),
    ...(columns && { columns: bare(columns) }),
    cells,
    cost: ruleset.advisor?.terms(subject.action).cost,
    findings: [
      ...findingsAlong(rows, down, goal, costAlong(subject, rows)),
      ...(columns ? findingsAlong(columns, cells, goal, costAlong(subject, columns)) : []),
    ],
    unused: unusedByAll(legal),
  };
}
