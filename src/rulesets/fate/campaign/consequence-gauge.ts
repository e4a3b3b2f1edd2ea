import { AnswerError, type Chance, choose, type Option } from "../../../dice/index.js";
import { lookUp } from "../../../engine/basics/index.js";
import type { Direction, Track as Gauge } from "../../../engine/campaigns/index.js";
import { about, capitalized, say } from "../../../engine/facts/index.js";
import { longestName } from "../mechanics/fields.js";
import { hitCauses, inflict, plainName } from "./harm.js";
import { type FateCharacter, type FateShapes, type FateView, type SlotId, type Track, tracks } from "./shapes.js";
import { consequencesOf, freeSlots, slots } from "./tracks.js";
import { otherSide, sideOf } from "./traits.js";

export const injuryChoice = {
  injury: 'What a consequence that is marked by hand is: physical or mental. "physical:Sore Knee" names it.',
};

interface Injury {
  readonly slot: SlotId;
  readonly track: Track;
  readonly name: string;
}

function readInjury(options: readonly Option<Injury>[], typed: string): Option<Injury> | undefined {
  const [id = "", ...rest] = typed.split(":");
  const name = rest.join(":").trim();
  const option = lookUp(options, id.trim());
  if (!option || !name) return option;
  if (name.length > longestName) throw new AnswerError(`A consequence's name has at most ${longestName} characters.`);
  return { ...option, id: `${option.id}:${name}`, value: { ...option.value, name } };
}

function askInjury(view: FateView, victim: FateCharacter, absorbs: number): Chance<Injury> {
  const options = tracks.flatMap((track) => {
    const slot = freeSlots(view, victim, track).find((free) => slots[free].absorbs === absorbs);
    const label = track === "physical" ? "To the body" : "To the mind";
    return slot ? { id: track, label, value: { slot, track, name: plainName(slot, hitCauses[track]) } } : [];
  });
  const label = say`${victim}'s new consequence`;
  return choose({
    id: "injury",
    by: victim.id,
    label,
    options: () => options,
    byHand: (typed) => readInjury(options, typed),
  });
}

function amountsOf(some: readonly SlotId[]): Direction["amounts"] {
  return [...new Map(some.map((slot) => [slots[slot].absorbs, capitalized(slots[slot].severity)]))]
    .map(([amount, label]) => ({ amount, label }))
    .sort((one, other) => one.amount - other.amount);
}

/** A consequence is marked by the shifts that it absorbs. */
export function consequenceGauge(view: FateView, character: FateCharacter): Gauge<FateShapes> {
  const taken = consequencesOf(view, character);
  return {
    id: "consequences",
    label: "Consequences",
    value: taken.map(({ data }) => slots[data.slot].severity).join(", ") || "none",
    up: { verb: "Take", amounts: amountsOf(tracks.flatMap((track) => freeSlots(view, character, track))) },
    down: { verb: "Clear", amounts: amountsOf(taken.map(({ data }) => data.slot)) },
    change(game, amount): void {
      const cleared = taken.find(({ data }) => slots[data.slot].absorbs === -amount);
      if (cleared) {
        game.endEffect(cleared, say`${character} has recovered`);
        return;
      }
      const injury = game.ask(askInjury(game, character, amount));
      const consequence = inflict(game, character, { ...injury, side: otherSide(sideOf(game, character)) });
      game.report(
        about(character, say`${character} takes the ${slots[injury.slot].severity} consequence “${consequence}”.`),
      );
    },
  };
}
