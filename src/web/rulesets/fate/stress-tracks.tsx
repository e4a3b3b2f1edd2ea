import type { ReactNode } from "react";
import { capitalized, spaced } from "../../../api/engine.js";
import {
  type Absorption,
  boxesOf,
  countsPoints,
  type FateCharacter,
  type FateView,
  fate,
  freeBoxes,
  freeSlots,
  isSpirit,
  refreshOf,
  slots,
  slotsOf,
  standingOf,
  type Track,
  tracks,
} from "../../../rulesets/fate/index.js";
import { useView } from "../../table/context.js";
import { TrackButton } from "../../table/track-button.js";
import { inWords } from "../../ui/chips.js";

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
            <TrackButton of={character.id} track={hasPool ? "stress" : track} />
          </dd>
        </div>
      ))}
      {consequences.length > 0 && (
        <div>
          <dt>Consequences</dt>
          <dd>
            <Boxes boxes={consequences} round />
            <TrackButton of={character.id} track="consequences" />
          </dd>
        </div>
      )}
      {refreshOf(character) + fatePoints > 0 && (
        <div>
          <dt>Fate</dt>
          <dd className="fate-points">
            {fatePoints}
            <TrackButton of={character.id} track="fate-points" />
          </dd>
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

interface Box {
  readonly name: string;
  /** The shifts that it absorbs. */
  readonly worth: number;
  /** `filling` is about to be used. */
  readonly state: "free" | "filling" | "used";
}

function stateOf<T>(one: T, free: readonly T[], filling: readonly T[] = []): Box["state"] {
  if (filling.includes(one)) return "filling";
  return free.includes(one) ? "free" : "used";
}

export function stressBoxes(view: FateView, character: FateCharacter, track: Track, way?: Absorption): Box[] {
  const free = freeBoxes(view, character, track);
  const isPool = countsPoints(view, character);
  return boxesOf(view, character, track).map((box) => ({
    name: `box ${box}`,
    worth: isPool ? 1 : box,
    state: stateOf(box, free, way?.boxes),
  }));
}

export function slotBoxes(view: FateView, character: FateCharacter, on: readonly Track[], way?: Absorption): Box[] {
  const filling = way?.slots;
  const free = on.flatMap((track) => freeSlots(view, character, track));
  return [...new Set(on.flatMap((track) => slotsOf(view, character, track)))]
    .sort((one, other) => slots[one].absorbs - slots[other].absorbs)
    .map((slot) => ({ name: spaced(slot), worth: slots[slot].absorbs, state: stateOf(slot, free, filling) }));
}

/** Stress boxes as squares, or consequences as rounds. */
export function Boxes({ boxes, round }: { boxes: readonly Box[]; round?: boolean }): ReactNode {
  const label = boxes.map(({ name, state }) => `${name} ${state === "free" ? "free" : "used"}`).join(", ");
  if (boxes.length === 0) return null;
  return (
    <span className={round ? "fate-boxes fate-round" : "fate-boxes"} role="img" aria-label={label}>
      {boxes.map(({ name, worth, state }) => (
        <span key={name} data-state={state}>
          {state === "used" ? "×" : worth}
        </span>
      ))}
    </span>
  );
}
