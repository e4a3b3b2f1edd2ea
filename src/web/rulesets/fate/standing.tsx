import type { ReactNode } from "react";
import { capitalized } from "../../../engine/facts/working.js";
import { standingOf } from "../../../rulesets/fate/campaign/portray.js";
import type { FateCharacter } from "../../../rulesets/fate/campaign/shapes.js";
import { useFateView } from "./use-fate.js";

/** Who holds a spirit, which plane a character is on, and the like. */
export function Standing({ character }: { character: FateCharacter }): ReactNode {
  const notes = standingOf(useFateView(), character);
  if (notes.length === 0) return null;
  return (
    <ul className="fate-standing">
      {notes.map((note) => (
        <li key={note}>{capitalized(note)}</li>
      ))}
    </ul>
  );
}
