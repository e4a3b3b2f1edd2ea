import type { ReactNode } from "react";
import { DieArt, type DieProps, dieShapes, PlainDie } from "../../ui/die.js";

/** The pips of each face, as places on a three by three grid in reading order. */
const pips: Readonly<Record<string, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** GURPS is played with plain six-siders, so a face is matched against the table by its pips. */
export function PipDie({ die, face }: DieProps): ReactNode {
  const places = pips[face ?? ""];
  const shape = dieShapes[die];
  if (!places || !shape) return <PlainDie die={die} face={face} />;
  return (
    <DieArt shape={shape} label={`${die} showing ${face}`} className="gurps-die">
      {places.map((place) => (
        <circle key={place} cx={14.5 + 9.5 * (place % 3)} cy={14.5 + 9.5 * Math.floor(place / 3)} r="3.6" />
      ))}
    </DieArt>
  );
}
