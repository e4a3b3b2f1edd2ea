import type { CSSProperties, ReactNode } from "react";
import type { Gauge } from "../../../engine/campaigns/campaign-rules.js";

const tracks = ["Wounds", "Strain"];

/** Wounds and strain as a cell for each point of threshold, with the other numbers beside them. */
export function Tracks({ gauges }: { gauges: readonly Gauge[] }): ReactNode {
  return (
    <dl className="genesys-tracks">
      {gauges.map(({ label, value, max }) => {
        const isTrack = tracks.includes(label) && max !== undefined;
        return (
          <div key={label} className={isTrack ? `track ${label.toLowerCase()}` : undefined}>
            <dt>{label}</dt>
            <dd>
              <b>{value}</b>
              {max !== undefined && `/${max}`}
              {isTrack && <span className="cells" style={{ "--taken": value, "--threshold": max } as CSSProperties} />}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
