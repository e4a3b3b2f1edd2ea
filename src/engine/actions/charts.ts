import { numeral } from "../facts/working.js";
import type { Grid, Shares, Spread } from "./figures.js";

export interface Bar {
  readonly label: string;
  readonly chance: number;
  readonly exact?: string;
}

const mostBars = 24;
/** Values at either end are charted together until they hold this much. */
const thinTail = 0.001;

/** Never rounds a possible outcome to 0%, nor an uncertain one to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.00005) return "<0.01%";
  if (chance < 1 && chance >= 0.99995) return ">99.99%";
  return `${(chance * 100).toFixed(2)}%`;
}

/** A whole percent, to fit a chip. It too neither denies a chance nor promises a certainty. */
export function roughly(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1%";
  // A certainty can come out a hair under 1 in floats.
  return whole === 100 && chance < 1 - 1e-12 ? ">99%" : `${whole}%`;
}

export function decimal(value: number): string {
  return numeral(Number(value.toFixed(2)));
}

/** How many of the first chances make up a tail too thin to chart one by one. */
function tailLength(chances: readonly number[]): number {
  let sum = 0;
  return chances.findIndex((chance) => {
    sum += chance;
    return sum >= thinTail;
  });
}

export function groupedBars({ distribution, truncated }: Spread): Bar[] {
  const values = Object.keys(distribution)
    .map(Number)
    .sort((a, b) => a - b);
  const chances = values.map((value) => distribution[value] as number);
  const [low, high] = [tailLength(chances), values.length - tailLength(chances.toReversed())];
  const body = values.slice(low, high);
  const size = Math.ceil(body.length / mostBars);
  const middle = Array.from({ length: Math.ceil(body.length / size) }, (_, i) => body.slice(i * size, (i + 1) * size));
  const groups = [values.slice(0, low), ...middle, values.slice(high)].filter((group) => group.length > 0);
  return groups.map((group, index) => {
    const [first, last] = [group[0], group.at(-1)].map((value) => numeral(value as number));
    const open = truncated && index === groups.length - 1;
    const label = open ? `${first} or more` : first === last ? `${first}` : `${first} to ${last}`;
    return { label, chance: group.reduce((sum, value) => sum + (distribution[value] as number), 0) };
  });
}

export function barsFor(values: readonly string[], { distribution }: Shares, exact?: Shares<string>): Bar[] {
  return values
    .filter((value) => value in distribution)
    .map((value) => ({ label: value, chance: distribution[value] as number, exact: exact?.distribution[value] }));
}

/** The indices of the `most` likeliest entries, in their own order, without those that would print as nothing. */
function likeliest(weights: readonly number[], most: number): number[] {
  const ranked = [...weights.keys()].sort((a, b) => (weights[b] as number) - (weights[a] as number));
  return ranked
    .filter((index) => (weights[index] as number) >= 0.005)
    .slice(0, most)
    .sort((a, b) => a - b);
}

/** The likeliest rows and columns of a grid, with their values. */
export function gridCore(
  grid: Grid,
  { rows, columns }: { rows: string; columns: string },
  mostColumns: number,
): { across: number[]; lines: { value: number; chances: number[] }[] } {
  const [down, across] = [grid[rows] ?? [], grid[columns] ?? []];
  const at = (row: number, column: number): number => grid.chances[row]?.[column] ?? 0;
  const rowSums = down.map((_, row) => across.reduce((sum, _, column) => sum + at(row, column), 0));
  const columnSums = across.map((_, column) => down.reduce((sum, _, row) => sum + at(row, column), 0));
  const shown = likeliest(columnSums, mostColumns);
  return {
    across: shown.map((column) => across[column] as number),
    lines: likeliest(rowSums, mostBars).map((row) => ({
      value: down[row] as number,
      chances: shown.map((column) => at(row, column)),
    })),
  };
}

/** A cell of a grid in percent, or a dot for next to nothing. */
export function gridCell(chance: number): string {
  return chance < 0.0005 ? "·" : (chance * 100).toFixed(1);
}
