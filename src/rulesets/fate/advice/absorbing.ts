import { distributionOf, floats } from "../../../dice/index.js";
import { remembering } from "../../../engine/basics/index.js";
import { askAbsorption } from "../campaign/absorbing.js";
import type { FateCharacter, FateEffect, FateView, SlotId } from "../campaign/shapes.js";
import { checkBoxes } from "../campaign/tracks.js";
import type { Drain } from "../mechanics/magic.js";

/** A character's boxes, and the consequences that they have taken since the start. */
export interface Harm {
  readonly physical: number[];
  readonly mental: number[];
  readonly stress: number;
  readonly slots: readonly SlotId[];
}

interface Absorbing {
  readonly start: Harm;
  /** Nothing if it takes them out. */
  after(harm: Harm, hit: Drain): Harm | undefined;
}

function consequenceIn(slot: SlotId, { track }: Drain): FateEffect {
  const data = { kind: "consequence", slot, track, fresh: true, invokes: { players: 0, gm: 0 } } as const;
  return { id: slot, name: slot, on: [], ends: [], modifiers: [], data };
}

/** How a character takes one hit or drain after another, each as the table suggests. */
export function absorbing(view: FateView, character: FateCharacter): Absorbing {
  const absorptions = remembering<Partial<Harm> | undefined>();

  /** What a hit changes, which is nothing on the other track. */
  function absorb({ slots, ...boxes }: Harm, hit: Drain): Partial<Harm> | undefined {
    const { track, amount } = hit;
    const victim = { ...character, status: { ...character.status, ...boxes } };
    const taken = slots.map((slot) => consequenceIn(slot, hit));
    const harmed: FateView = { ...view, effectsOn: (one) => [...view.effectsOn(one), ...taken] };
    const asking = askAbsorption(harmed, { victim, stress: amount, track, choice: "absorb" });
    const way = distributionOf(floats, asking).outcomes[0]?.[0]?.value;
    if (!way) return undefined;
    checkBoxes(victim, track, way.boxes);
    return { [track]: victim.status[track], stress: victim.status.stress, slots: [...slots, ...way.slots].sort() };
  }

  const { physical, mental, stress } = character.status;
  return {
    start: { physical, mental, stress, slots: [] },
    after(harm, hit): Harm | undefined {
      const key = `${hit.track} ${hit.amount} ${harm[hit.track]} ${harm.stress} ${harm.slots}`;
      const changes = absorptions(key, () => absorb(harm, hit));
      return changes && Object.assign({}, harm, changes);
    },
  };
}
