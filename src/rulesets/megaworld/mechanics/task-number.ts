import { type Line, line, modifier, sumLine, total } from "../../../engine/facts/index.js";
import { type Dimension, dimensions, type Row, scales } from "../content/scales.js";
import { countFaces } from "../dice/pool.js";
import { switches, taskRules, timeRules } from "../reference/rules.js";
import type { Extent } from "./quantities.js";

export const usualActions = 4;
export const speeds = [1, 2, 4, 8, 16];
export const mostActions = Math.max(...speeds);

export interface Explained {
  readonly value: number;
  readonly lines: readonly Line[];
}

/** A spell's own task number, before speed and penalties. */
export function spellTaskNumber(
  extents: Readonly<Record<Dimension, Extent>>,
  quotient: number,
  literal: boolean,
): Explained {
  const terms = dimensions.map((dimension) => {
    const { name, step } = extents[dimension].row;
    return modifier(taskRules.taskNumber, `${dimension} (${name})`, step);
  });
  const steps = total(terms);
  const lasting = extents.duration.row.step;
  const product = literal ? steps - lasting + lasting * quotient : steps * quotient;
  const formula = literal
    ? line(switches.literalFormula, `Spell: ${steps - lasting} + ${lasting} × quotient ${quotient} = ${product}`)
    : line(taskRules.brackets, `Spell: ${steps} × quotient ${quotient} = ${product}`);
  const rounded = dimensions.flatMap((dimension) => {
    const { row, roundedFrom } = extents[dimension];
    return roundedFrom
      ? line(taskRules.roundingUp, `The ${dimension} of ${roundedFrom} rounds up to ${row.name}.`)
      : [];
  });
  const lines = [
    ...rounded,
    ...(steps > 0 ? [sumLine(taskRules.taskNumber, "From the table", terms), formula] : []),
    ...(product < quotient
      ? [line(taskRules.leastTaskNumber, `A spell's task number is at least its quotient, ${quotient}.`)]
      : []),
  ];
  return { value: Math.max(quotient, product), lines };
}

export function atSpeed(taskNumber: number, actions: number): Explained {
  const scaled = (taskNumber * usualActions) / actions;
  const value = Math.ceil(scaled);
  if (actions === usualActions) return { value, lines: [] };
  const how =
    actions < usualActions
      ? `Haste: ${taskNumber} × ${usualActions / actions}`
      : `Care: ${taskNumber} ÷ ${actions / usualActions}`;
  const sum =
    value === scaled
      ? line(timeRules.castingTime, `${how} = ${value}`)
      : line(timeRules.speedOrder, `${how} = ${value}, rounded up`);
  return { value, lines: [sum] };
}

/** All that decides a spell's task number before penalties. */
interface Pricing {
  readonly rows: Readonly<Record<Dimension, Row>>;
  readonly quotient: number;
  readonly actions: number;
  readonly literal: boolean;
}

export interface Slope {
  /** For each row, the share of a die's faces that would succeed. */
  readonly shares: readonly number[];
  /** The first row at which only sixes succeed, if there is one. */
  readonly plateau?: Row;
}

function priceOf({ rows: { range, area, duration }, quotient, actions, literal }: Pricing): number {
  const extents = { range: { row: range }, area: { row: area }, duration: { row: duration } };
  return atSpeed(spellTaskNumber(extents, quotient, literal).value, actions).value;
}

/** How a casting whose dice must now beat `threshold` would fare on each row of one dimension. */
export function slopeOf(pricing: Pricing, threshold: number, dimension: Dimension): Slope {
  const penaltiesLessSkill = threshold - priceOf(pricing);
  const faces = scales[dimension].map((row) =>
    countFaces(priceOf({ ...pricing, rows: { ...pricing.rows, [dimension]: row } }) + penaltiesLessSkill),
  );
  return {
    shares: faces.map(({ sides, misses }) => (sides - misses) / sides),
    plateau: scales[dimension][faces.findIndex(({ hits }) => hits === 0)],
  };
}
