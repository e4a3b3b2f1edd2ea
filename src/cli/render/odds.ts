import type { Grid, Measure, Measures, Shares, Spread } from "../../engine/figures.js";
import type { Odds } from "../../engine/odds.js";
import { numeral } from "../../engine/working.js";
import type { Page } from "./page.js";

interface Bar {
  readonly label: string;
  readonly chance: number;
  readonly exact?: string;
}

const mostBars = 24;
/** Values at either end are charted together until they hold this much. */
const thinTail = 0.001;

/** Never rounds a possible outcome to 0%, nor an uncertain one to 100%. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.00005) return "<0.01%";
  if (chance < 1 && chance >= 0.99995) return ">99.99%";
  return `${(chance * 100).toFixed(2)}%`;
}

function decimal(value: number): string {
  return numeral(Number(value.toFixed(2)));
}

function showBars(page: Page, bars: readonly Bar[], full: number): void {
  const labelWidth = Math.max(...bars.map(({ label }) => label.length));
  const cells = Math.max(5, Math.min(40, page.width - labelWidth - 14));
  for (const { label, chance, exact } of bars) {
    const eighths = Math.round((chance / full) * cells * 8);
    const bar = "█".repeat(Math.floor(eighths / 8)) + " ▏▎▍▌▋▊▉".charAt(eighths % 8).trim();
    const fraction = exact === undefined ? "" : `${" ".repeat(cells - bar.length)}  ${exact}`;
    page.row(`  ${label.padStart(labelWidth)} ${percent(chance).padStart(8)}  `, [bar, "green"], [fraction, "dim"]);
  }
}

/** How many of the first chances make up a tail too thin to chart one by one. */
function tailLength(chances: readonly number[]): number {
  let sum = 0;
  return chances.findIndex((chance) => {
    sum += chance;
    return sum >= thinTail;
  });
}

function groupedBars({ distribution, truncated }: Spread): Bar[] {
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

function barsFor(values: readonly string[], { distribution }: Shares, exact?: Shares<string>): Bar[] {
  return values
    .filter((value) => value in distribution)
    .map((value) => ({ label: value, chance: distribution[value] as number, exact: exact?.distribution[value] }));
}

function showChart(page: Page, heading: string, bars: readonly Bar[]): void {
  page.heading(heading);
  showBars(page, bars, Math.max(...bars.map(({ chance }) => chance)));
}

function showMean(mean: number | null, exact?: string | null): string {
  if (mean === null) return "never";
  return `${decimal(mean)} on average${exact ? ` (${exact})` : ""}`;
}

function showSpread(page: Page, label: string, spread: Spread, exact?: Spread<string>): void {
  const values = Object.keys(spread.distribution).sort((a, b) => Number(a) - Number(b));
  const bars = exact ? barsFor(values, spread, exact) : groupedBars(spread);
  showChart(page, `${label}${spread.track ? ` (${spread.track})` : ""}: ${showMean(spread.mean, exact?.mean)}`, bars);
  if (exact && spread.truncated) page.row(["  The list ends where less than 1e-12 is left.", "dim"]);
}

/** The indices of the `most` likeliest entries, in their own order, without those that would print as nothing. */
function likeliest(weights: readonly number[], most: number): number[] {
  const ranked = [...weights.keys()].sort((a, b) => (weights[b] as number) - (weights[a] as number));
  return ranked
    .filter((index) => (weights[index] as number) >= 0.005)
    .slice(0, most)
    .sort((a, b) => a - b);
}

function showGrid(page: Page, { label, rows, columns }: Measure<never> & { kind: "grid" }, grid: Grid): void {
  const { chances } = grid;
  const [down, across] = [grid[rows] ?? [], grid[columns] ?? []];
  const at = (row: number, column: number): number => chances[row]?.[column] ?? 0;
  const rowSums = down.map((_, row) => across.reduce((sum, _, column) => sum + at(row, column), 0));
  const columnSums = across.map((_, column) => down.reduce((sum, _, row) => sum + at(row, column), 0));
  const shownColumns = likeliest(columnSums, Math.floor((page.width - 6) / 6));
  const cell = (text: string): string => text.padStart(6);
  page.heading(`${label}, in % (${rows} down, ${columns} across; likeliest part)`);
  page.row(cell(""), [shownColumns.map((column) => cell(numeral(across[column] as number))).join(""), "dim"]);
  for (const row of likeliest(rowSums, mostBars)) {
    const cells = shownColumns.map((column) => (at(row, column) < 0.0005 ? "·" : (at(row, column) * 100).toFixed(1)));
    page.row([cell(numeral(down[row] as number)), "dim"], cells.map(cell).join(""));
  }
}

export function showOdds(page: Page, { odds, exact }: Odds, measures: Measures<never>): void {
  const present = Object.entries(measures).filter(([name]) => name in odds);
  const chances = present
    .filter(([, { kind }]) => kind === "chance")
    .map(([name, { label }]) => ({ label, chance: odds[name] as number, exact: exact?.[name] as string | undefined }));
  if (chances.length > 0) {
    page.heading("Chances");
    showBars(page, chances, 1);
  }
  for (const [name, measure] of present) {
    const [figure, fractions] = [odds[name] as Spread, exact?.[name] as Spread<string> | undefined];
    if (measure.kind === "number") showSpread(page, measure.label, figure, fractions);
    if (measure.kind === "word") showChart(page, measure.label, barsFor(measure.words, figure, fractions));
    if (measure.kind === "mean") page.heading(`${measure.label}: ${showMean(figure.mean, fractions?.mean)}`);
    if (measure.kind === "grid") showGrid(page, measure, odds[name] as Grid);
  }
}
