import type { ReactNode } from "react";
import { count } from "../../../api/engine.js";
import type { Share } from "../../../rulesets/megaworld/index.js";

const radius = 56;
const mostLabeled = 10;

/** The helpers around the pool that they feed. A half share is drawn dashed. */
export function CircleArt({ dice, shares }: { dice?: number; shares: readonly Share[] }): ReactNode {
  const isCrowd = shares.length > mostLabeled;
  const pool = dice === undefined ? "" : `, rolling ${count(dice, "die", "dice")}`;
  return (
    <svg viewBox="-72 -72 144 144" role="img" aria-label={`The leader and ${count(shares.length, "helper")}${pool}`}>
      <circle className="ring" r={radius} />
      {shares.map((share, index) => {
        const angle = (2 * Math.PI * index) / shares.length;
        const [x, y] = [radius * Math.sin(angle), -radius * Math.cos(angle)];
        return (
          <g key={angle} className={share.kind === "half" ? "half" : undefined}>
            <line x2={x} y2={y} />
            <circle cx={x} cy={y} r={isCrowd ? 3 : 14} />
            {!isCrowd && (
              <text x={x} y={y}>
                +{share.dice}
              </text>
            )}
          </g>
        );
      })}
      <circle className="pool" r="29" />
      <text className="total" y="-6">
        {dice ?? "–"}
      </text>
      <text y="14">{dice === 1 ? "die" : "dice"}</text>
    </svg>
  );
}
