import type { ReactNode } from "react";

/** A star or polygon of `points` corners, joining every `step`th. */
function figure(points: number, step: number): string {
  const corner = (index: number): string => {
    const angle = (2 * Math.PI * index) / points;
    return `${(32 + 24 * Math.sin(angle)).toFixed(1)} ${(32 - 24 * Math.cos(angle)).toFixed(1)}`;
  };
  return Array.from({ length: points }, (_, index) => `M${corner(index)}L${corner(index + step)}`).join("");
}

const figures = [figure(8, 3), figure(6, 2), figure(7, 2), figure(4, 1) + figure(4, 2), figure(5, 2), figure(9, 4)];

/** The emblem of the game at `index`, or without one Leyline's own. */
export function Sigil({ index }: { index?: number }): ReactNode {
  return (
    <svg className="sigil" viewBox="0 0 64 64" aria-hidden="true">
      <circle cx="32" cy="32" r="24" />
      <circle cx="32" cy="32" r="29" className="ticks" />
      <path d={index === undefined ? figure(3, 1) : figures[index % figures.length]} />
      {index === undefined && <path d="M3 49 61 15" className="ley" />}
      <circle cx="32" cy="32" r="3" className="node" />
    </svg>
  );
}
