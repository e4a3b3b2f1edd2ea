import {
  type Bar,
  barsFor,
  decimal,
  type Grid,
  gridCell,
  gridCore,
  groupedBars,
  type Measure,
  type Measures,
  numeral,
  type Odds,
  percent,
  type Spread,
} from "../../api/engine.js";
import type { Page } from "./page.js";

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

function showGrid(page: Page, measure: Measure<never> & { kind: "grid" }, grid: Grid): void {
  const { across, lines } = gridCore(grid, measure, Math.floor((page.width - 6) / 6));
  const cells = (texts: string[]): string => texts.map((text) => text.padStart(6)).join("");
  page.heading(`${measure.label}, in % (${measure.rows} down, ${measure.columns} across; likeliest part)`);
  page.row([cells(["", ...across.map(numeral)]), "dim"]);
  for (const { value, chances } of lines) page.row([cells([numeral(value)]), "dim"], cells(chances.map(gridCell)));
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
