import type { CSSProperties, ReactNode } from "react";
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
  roughly,
  type Spread,
  spaced,
} from "../../api/engine.js";
import { inWords } from "../ui/chips.js";

// Each chart is drawn as a table, so it reads to a screen reader as it is.

export function BarChart({ caption, bars, full }: { caption: string; bars: readonly Bar[]; full?: number }): ReactNode {
  const longest = full ?? Math.max(...bars.map(({ chance }) => chance));
  return (
    <table className="bars">
      <caption>{caption}</caption>
      <tbody>
        {bars.map(({ label, chance }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td style={{ "--share": chance / longest } as CSSProperties}>{percent(chance)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const mostColumns = 8;

function HeatMap({ measure, grid }: { measure: Measure<never> & { kind: "grid" }; grid: Grid }): ReactNode {
  const { across, lines } = gridCore(grid, measure, mostColumns);
  const hottest = Math.max(...lines.flatMap(({ chances }) => chances));
  return (
    <table className="heat">
      <caption>
        {measure.label} <small>{`In %, ${measure.rows} down and ${measure.columns} across`}</small>
      </caption>
      <thead>
        <tr>
          <td />
          {across.map((value) => (
            <th scope="col" key={value}>
              {numeral(value)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.toReversed().map(({ value, chances }) => (
          <tr key={value} className={value > 0 ? "gain" : undefined}>
            <th scope="row">{numeral(value)}</th>
            {chances.map((chance, column) => (
              <td key={across[column]} style={{ "--share": chance / hottest } as CSSProperties}>
                {gridCell(chance)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function meanOf({ mean }: { mean: number | null }): string {
  return mean === null ? "never" : decimal(mean);
}

/** A measure in a word or a number. */
export function figureText(measure: Measure<never>, figure: unknown): string {
  if (measure.kind === "chance") return percent(figure as number);
  if (measure.kind !== "word") return meanOf(figure as Spread);
  const [likeliest = "", chance = 0] =
    Object.entries((figure as Spread).distribution).sort((a, b) => b[1] - a[1])[0] ?? [];
  return `${spaced(likeliest)} ${roughly(chance)}`;
}

function Chart({ measure, figure }: { measure: Measure<never>; figure: unknown }): ReactNode {
  const spread = figure as Spread;
  const { label } = measure;
  if (measure.kind === "grid") return <HeatMap measure={measure} grid={figure as Grid} />;
  if (measure.kind === "word") {
    const bars = barsFor(measure.words, spread).map((bar) => ({ ...bar, label: inWords(bar.label) }));
    return <BarChart caption={label} bars={bars} />;
  }
  const caption = `${label}${spread.track ? ` (${spread.track})` : ""}: ${meanOf(spread)}${spread.mean === null ? "" : " on average"}`;
  if (measure.kind === "number") return <BarChart caption={caption} bars={groupedBars(spread)} />;
  return <p className="caption">{caption}</p>;
}

export function OddsCharts({ odds, measures }: { odds: Odds["odds"]; measures: Measures<never> }): ReactNode {
  const present = Object.entries(measures).filter(([name]) => name in odds);
  const others = present
    .filter(([, { kind }]) => kind !== "chance")
    .sort(([, a], [, b]) => Number(b.kind === "grid") - Number(a.kind === "grid"));
  return (
    <div className="stack">
      {others.map(([name, measure]) => (
        <Chart key={name} measure={measure} figure={odds[name]} />
      ))}
    </div>
  );
}
