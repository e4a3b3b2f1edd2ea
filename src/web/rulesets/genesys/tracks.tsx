import type { CSSProperties, ReactNode } from "react";
import type { Gauge } from "../../../api/engine.js";
import { type Character, tracksOf } from "../../../rulesets/genesys/index.js";
import { TrackButton } from "../../table/track-button.js";

/** Wounds and strain as a cell for each point of threshold, with the other numbers beside them. */
export function Tracks({ character, gauges }: { character: Character; gauges: readonly Gauge[] }): ReactNode {
  const tracks = tracksOf(character);
  return (
    <dl className="genesys-tracks">
      {gauges.map(({ id, label, value, max }, index) => {
        const isTrack = index < tracks.length && max !== undefined;
        return (
          <div key={label} className={isTrack ? `track ${tracks[index]}` : undefined}>
            <dt>{label}</dt>
            <dd>
              <b>{value}</b>
              {max !== undefined && `/${max}`}
              {isTrack && <span className="cells" style={{ "--taken": value, "--threshold": max } as CSSProperties} />}
              {id && <TrackButton of={character.id} track={id} />}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
