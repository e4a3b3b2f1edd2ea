import { decimal } from "../engine/actions/index.js";
import { spaced } from "../engine/basics/index.js";
import { numeral } from "../engine/facts/index.js";
import type { Axis } from "./axes.js";
import { figureOf, type Goal, isAtMost, isLevel, meritOf } from "./goals.js";

/** One cast of a sweep. One that the rules refuse has only the reason. */
export interface Cell {
  readonly value?: number;
  readonly cost?: number;
  /** The cost is of a worse kind than usual, such as injury in place of fatigue. */
  readonly grave?: true;
  readonly refused?: string;
}

/** What a sweep shows along one axis, and the same in a sentence. */
export type Finding = { readonly axis: string; readonly text: string } & (
  | {
      /** For each value of the other axis, the least of this one that does best. */ readonly kind: "plateau";
      readonly at: readonly (number | undefined)[];
    }
  | { readonly kind: "dominated"; readonly values: Axis["values"] }
  | { /** The change from off to on that is furthest from none. */ readonly kind: "shift"; readonly most: number }
);

/** The cells along the axis, once for each value of the other. */
type Lines = readonly (readonly Cell[])[];

function plateau({ id, label, values }: Axis, lines: Lines, goal: Goal): Finding[] {
  const peaks = lines.map((cells) => {
    const merits = cells.map(({ value }) => meritOf(goal, value));
    const best = Math.max(...merits);
    const index = merits.findIndex((merit) => isLevel(merit, best));
    const last = cells.findLastIndex(({ value }) => value !== undefined);
    const first = cells.findIndex(({ value }) => value !== undefined);
    return last > first ? { at: values[index] as number, rises: index === last, never: index === first } : undefined;
  });
  const known = peaks.filter((peak) => peak !== undefined);
  if (known.length === 0) return [];
  const stops = known.filter(({ rises }) => !rises).map(({ at }) => at);
  const [least, most] = [Math.min(...stops), Math.max(...stops)].map(numeral);
  const where = least === most ? `at ${least}` : `between ${least} and ${most}`;
  const share =
    stops.length < known.length ? `, in ${stops.length} of ${known.length} cases. In the rest it helps to the end` : "";
  const text = known.every(({ never }) => never)
    ? `More ${label} never helps here.`
    : stops.length === 0
      ? `More ${label} still helps at the end of this range.`
      : `More ${label} stops helping ${where}${share}.`;
  return [{ kind: "plateau", axis: id, at: peaks.map((peak) => peak?.at), text }];
}

function dominated({ id, label, values }: Axis, lines: Lines, goal: Goal, cost: string): Finding[] {
  const matches = (one?: Cell, other?: Cell): boolean =>
    other?.value === undefined ||
    (one?.value !== undefined &&
      isAtMost(meritOf(goal, other.value), meritOf(goal, one.value)) &&
      isAtMost(one.cost ?? 0, other.cost ?? 0) &&
      (other.grave ?? !one.grave));
  const covers = (one: number, other: number): boolean => lines.every((cells) => matches(cells[one], cells[other]));
  const beaten = values.filter(
    (_, index) =>
      lines.some((cells) => cells[index]?.value !== undefined) &&
      values.some((_, rival) => covers(rival, index) && !covers(index, rival)),
  );
  const nameOf = (value: number | string): string => (typeof value === "number" ? numeral(value) : spaced(value));
  const terms = goal.label === cost ? cost : `${goal.label} and ${cost}`;
  const text =
    beaten.length > 0
      ? `Never the best choice, as another does at least as well in ${terms}: ${label} ${beaten.map(nameOf).join(", ")}.`
      : `No ${label} is beaten in ${terms}.`;
  return [{ kind: "dominated", axis: id, values: beaten, text }];
}

function shift({ id, label }: Axis, lines: Lines, goal: Goal): Finding[] {
  const moves = lines.flatMap((cells) => {
    const [off, on] = cells.map(({ value }) => value);
    return off === undefined || on === undefined ? [] : [{ off, on, by: isLevel(off, on) ? 0 : on - off }];
  });
  const [widest] = moves.sort((a, b) => Math.abs(b.by) - Math.abs(a.by));
  if (!widest) return [];
  const { off, on, by } = widest;
  const size = goal.kind === "chance" ? `${decimal(Math.abs(by) * 100)} points` : decimal(Math.abs(by));
  const span = `${moves.length > 1 ? "up to " : ""}${size}, from ${figureOf(goal, off)} to ${figureOf(goal, on)}`;
  const verb = by > 0 ? "raises" : "lowers";
  const text = by === 0 ? `${label} does not move ${goal.label} here.` : `${label} ${verb} ${goal.label} by ${span}.`;
  return [{ kind: "shift", axis: id, most: by, text }];
}

/** `cost` is given for an axis that is the caster's to choose, since only a choice can be dominated. */
export function findingsAlong(axis: Axis, lines: Lines, goal: Goal, cost?: string): Finding[] {
  if (axis.kind === "switch") return shift(axis, lines, goal);
  return [
    ...(axis.kind === "number" ? plateau(axis, lines, goal) : []),
    ...(cost !== undefined && axis.values.length > 1 ? dominated(axis, lines, goal, cost) : []),
  ];
}
