import type { ReactNode } from "react";
import { type Gauge, numeral } from "../../api/engine.js";

interface GaugesProps {
  readonly gauges: readonly Gauge[];
  /** What lies over a gauge that can be changed. */
  control?(track: string): ReactNode;
}

export function Gauges({ gauges, control }: GaugesProps): ReactNode {
  if (gauges.length === 0) return null;
  return (
    <dl className="gauges">
      {gauges.map(({ id, label, value, max }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <b>{typeof value === "number" ? numeral(value) : value}</b>
            {max !== undefined && <span>/{max}</span>}
            {max !== undefined && typeof value === "number" && (
              <span className="meter">
                <span style={{ width: `${Math.max(0, Math.min(1, value / (max || 1))) * 100}%` }} />
              </span>
            )}
            {id && control?.(id)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** `value` of `max` as dots, for services and charges. */
export function Pips({ label, value, max = value }: { label: string; value: number; max?: number }): ReactNode {
  return (
    <span className="pips" role="img" aria-label={`${label}: ${value}${max === value ? "" : ` of ${max}`}`}>
      {"●".repeat(Math.min(value, 20))}
      <span>{"○".repeat(Math.max(0, Math.min(max, 20) - value))}</span>
    </span>
  );
}
