import type { ReactNode } from "react";
import { type FateCharacter, tracks } from "../../../rulesets/fate/campaign/shapes.js";
import { isSpirit, refreshOf } from "../../../rulesets/fate/campaign/traits.js";
import { inWords } from "../../ui/chips.js";
import { Boxes, slotBoxes, stressBoxes } from "./boxes.js";
import { useFateView } from "./use-fate.js";

export function StressTracks({ character }: { character: FateCharacter }): ReactNode {
  const view = useFateView();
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
