import { type Dimension, type Row, scales } from "../content/scales.js";
import { countFaces } from "../dice/pool.js";
import { atSpeed, spellTaskNumber } from "./task-number.js";

/** All that decides a spell's task number before penalties. */
export interface Pricing {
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
