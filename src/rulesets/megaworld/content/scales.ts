import { day, hour, minute, month, year } from "../../../engine/basics/index.js";

/** One row of the range or duration table. */
export interface Row {
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
  /** What the row adds to the task number. */
  readonly step: number;
  /** In meters or in turns. A row that is chosen by name has none. */
  readonly size: number | null;
}

const kilometer = 1000;

function rowsOf(entries: readonly (readonly [name: string, size: number | null, ...aliases: string[]])[]): Row[] {
  return entries.map(([name, size, ...aliases], step) => ({ id: name.replace(" ", "-"), name, aliases, step, size }));
}

export const distances: readonly Row[] = rowsOf([
  ["touch", 0, "self", "none", "single", "single target", "one target"],
  ["2 m", 2, "point blank"],
  ["5 m", 5],
  ["10 m", 10],
  ["25 m", 25],
  ["50 m", 50],
  ["100 m", 100],
  ["250 m", 250],
  ["500 m", 500],
  ["1 km", kilometer],
  ["2 km", 2 * kilometer],
  ["5 km", 5 * kilometer],
  ["10 km", 10 * kilometer],
  ["25 km", 25 * kilometer],
  ["50 km", 50 * kilometer],
  ["100 km", 100 * kilometer],
  ["regional", null],
  ["interstate", null],
  ["intercontinental", null],
  ["interplanetary", null],
  ["intergalactic", null],
]);

/** A turn is one second, so spans of game time count turns as they stand. */
export const durations: readonly Row[] = rowsOf([
  ["instant", 0, "instantaneous", "instantanious", "instantly", "none"],
  ["1 turn", 1],
  ["5 turns", 5],
  ["10 turns", 10],
  ["30 turns", 30],
  ["1 minute", minute],
  ["5 minutes", 5 * minute],
  ["10 minutes", 10 * minute],
  ["30 minutes", 30 * minute],
  ["1 hour", hour],
  ["6 hours", 6 * hour],
  ["12 hours", 12 * hour],
  ["1 day", day],
  ["5 days", 5 * day],
  ["10 days", 10 * day],
  ["1 month", month],
  ["6 months", 6 * month],
  ["1 year", year],
  ["5 years", 5 * year],
  ["10 years", 10 * year],
  ["permanent", null, "permanently", "perm", "forever"],
]);

export const scales = { range: distances, area: distances, duration: durations } as const;

export type Dimension = keyof typeof scales;

export const dimensions = ["range", "area", "duration"] as const satisfies readonly Dimension[];
