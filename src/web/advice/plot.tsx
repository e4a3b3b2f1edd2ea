import type { ReactNode } from "react";
import type { Goal } from "../../api/advice.js";
import { decimal } from "../../api/engine.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface PlotProps {
  readonly across: string;
  readonly up: Pick<Goal, "label" | "kind">;
  /** All that has to fit. */
  readonly points: readonly Point[];
  /** Draws the marks, given where a point falls. */
  children(place: (point: Point) => Point): ReactNode;
}

const frame = { width: 340, height: 190, left: 46, right: 326, top: 26, bottom: 154 };
const mostSteps = 5;

/** Round numbers from below the least of `values` to above the greatest. */
function ticksFor(values: readonly number[]): number[] {
  const least = values.reduce((a, b) => Math.min(a, b));
  const greatest = values.reduce((a, b) => Math.max(a, b));
  const rough = Math.max(values.every(Number.isInteger) ? 1 : 0.01, (greatest - least) / mostSteps);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.floor(least / step + 1e-9);
  const steps = Math.max(1, Math.ceil(greatest / step - 1e-9) - first);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}

function scale(ticks: readonly number[], from: number, to: number): (value: number) => number {
  const [first = 0, last = 1] = [ticks[0], ticks.at(-1)];
  return (value) => Number((from + ((value - first) / (last - first)) * (to - from)).toFixed(1));
}

/** A path with a dot at each point. */
export function dotsAt(points: readonly Point[]): string {
  return [...new Set(points.map(({ x, y }) => `M${x} ${y}h0`))].join("");
}

/** Two labeled axes. The figures themselves are always in a table or a list beside it. */
export function Plot({ across, up, points, children }: PlotProps): ReactNode {
  if (points.length === 0) return null;
  const { width, height, left, right, top, bottom } = frame;
  const xTicks = ticksFor(points.map(({ x }) => x));
  const yTicks = ticksFor([0, ...points.map(({ y }) => y)]);
  const [xOf, yOf] = [scale(xTicks, left, right), scale(yTicks, bottom, top)];
  return (
    <svg className="plot" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={`${up.label} against ${across}`}>
      <text x={0} y={11} className="title">
        {up.label}
      </text>
      {yTicks.map((tick) => (
        <g key={tick}>
          <line x1={left} x2={right} y1={yOf(tick)} y2={yOf(tick)} />
          <text x={left - 12} y={yOf(tick) + 4} textAnchor="end">
            {up.kind === "chance" ? `${decimal(tick * 100)}%` : decimal(tick)}
          </text>
        </g>
      ))}
      {xTicks.map((tick) => (
        <text key={tick} x={xOf(tick)} y={bottom + 18} textAnchor="middle">
          {decimal(tick)}
        </text>
      ))}
      <text x={width} y={height - 3} textAnchor="end" className="title">
        {across}
      </text>
      {children(({ x, y }) => ({ x: xOf(x), y: yOf(y) }))}
    </svg>
  );
}
