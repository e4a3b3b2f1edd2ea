import type { ReactNode } from "react";
import { capitalized } from "../../../engine/facts/working.js";
import { standingOf } from "../../../rulesets/fate/campaign/portray.js";
import type { FateCharacter } from "../../../rulesets/fate/campaign/shapes.js";
import { tracks } from "../../../rulesets/fate/campaign/shapes.js";
import { isSpirit, refreshOf } from "../../../rulesets/fate/campaign/traits.js";
import { fate } from "../../../rulesets/fate/index.js";
import { useView } from "../../table/context.js";
import { inWords } from "../../ui/chips.js";
import { Boxes, slotBoxes, stressBoxes } from "./boxes.js";

export function StressTracks({ character }: { character: FateCharacter }): ReactNode {
  const view = useView(fate);
  const { fatePoints } = character.status;
  const hasPool = isSpirit(character);
  const consequences = slotBoxes(view, character, tracks);
  return (
    <dl className="fate-facts fate-tracks">
      {(hasPool ? tracks.slice(0, 1) : tracks).map((track) => (
        <div key={track}>
          <dt>{hasPool ? "Stress" : inWords(track)}</dt>
          <dd>
            <Boxes boxes={stressBoxes(view, character, track)} />
          </dd>
        </div>
      ))}
      {consequences.length > 0 && (
        <div>
          <dt>Consequences</dt>
          <dd>
            <Boxes boxes={consequences} round />
          </dd>
        </div>
      )}
      {refreshOf(character) + fatePoints > 0 && (
        <div>
          <dt>Fate</dt>
          <dd className="fate-points">{fatePoints}</dd>
        </div>
      )}
    </dl>
  );
}

/** Who holds a spirit, which plane a character is on, and the like. */
export function Standing({ character }: { character: FateCharacter }): ReactNode {
  const notes = standingOf(useView(fate), character);
  if (notes.length === 0) return null;
  return (
    <ul className="fate-standing">
      {notes.map((note) => (
        <li key={note}>{capitalized(note)}</li>
      ))}
    </ul>
  );
}
