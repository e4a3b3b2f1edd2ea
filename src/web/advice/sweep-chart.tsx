import type { ReactNode } from "react";
import { meritOf, nameValue, type Sweep, sweepTable } from "../../api/advice.js";
import { FigureTable } from "./figure-table.js";
import { dotsAt, Plot, type Point } from "./plot.js";

/** Each has a color and a dash of its own. More than these make a heat map. */
const mostLines = 5;

function LineChart({ sweep: { rows, columns, cells, measure } }: { sweep: Sweep }): ReactNode {
  const lines = (columns?.values ?? [measure.label]).map((name, column) => ({
    name: nameValue(name),
    points: cells.map((line, row): Point | undefined => {
      const y = line[column]?.value;
      return y !== undefined && Number.isFinite(y) ? { x: Number(rows.values[row]), y } : undefined;
    }),
  }));
  const known = (points: readonly (Point | undefined)[]): Point[] => points.filter((point) => point !== undefined);
  return (
    <figure>
      <Plot across={rows.label} up={measure} points={lines.flatMap(({ points }) => known(points))}>
        {(place) =>
          lines.map(({ name, points }, index) => {
            const placed = points.map((point) => point && place(point));
            return (
              <g key={name} className="series" data-hue={index}>
                <path
                  className="line"
                  d={placed.map((at, row) => (at ? `${placed[row - 1] ? "L" : "M"}${at.x} ${at.y}` : "")).join("")}
                />
                <path className="dots" d={dotsAt(known(placed))} />
              </g>
            );
          })
        }
      </Plot>
      {columns && (
        <figcaption className="plot-legend">
          {columns.label}:
          {lines.map(({ name }, index) => (
            <span key={name} className="series" data-hue={index}>
              <svg viewBox="0 0 28 6" aria-hidden="true">
                <path className="line" d="M0 3h28" />
              </svg>
              {name}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}

/** A line chart over its table, or where that would not read, the table as a heat map with the best cells brightest. */
export function SweepChart({ sweep }: { sweep: Sweep }): ReactNode {
  const { rows, columns, cells, measure } = sweep;
  const table = sweepTable(sweep);
  if (rows.kind === "number" && (columns?.values.length ?? 1) <= mostLines) {
    return (
      <>
        <LineChart sweep={sweep} />
        <FigureTable table={table} />
      </>
    );
  }
  const merits = cells.map((line) => line.map(({ value }) => meritOf(measure, value)));
  const finite = merits.flat().filter(Number.isFinite);
  const [worst, best] = [Math.min(...finite), Math.max(...finite)];
  const shareOf = (row: number, column: number): number =>
    Math.min(1, Math.max(0, ((merits[row]?.[column] ?? worst) - worst) / (best - worst || 1))) || 0;
  return <FigureTable table={table} shareOf={shareOf} />;
}
