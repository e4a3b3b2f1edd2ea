import type { IsOpen, Secrets } from "../../../engine/campaigns/index.js";
import { noteOn } from "./casting-time.js";
import { attributes, type MegaEffect, type MegaView, type MegaWorldShapes, type PendingSpell } from "./shapes.js";

type Known = ReturnType<Secrets<MegaWorldShapes>["effect"]>;

function knownWork(view: MegaView, work: PendingSpell, isOpen: IsOpen): PendingSpell {
  const targets = work.targets.filter((id) => view.character(id) && view.character(id)?.shown !== "hidden");
  return { ...work, targets, ...(work.item !== undefined && !isOpen(work.targets[0]) && { item: "an item" }) };
}

/** Of the magic of the GM's characters, the players know only what moves their own numbers or takes their time. */
function knownEffect(view: MegaView, { name, note, data, ends, on, owner }: MegaEffect, isOpen: IsOpen): Known {
  switch (data?.kind) {
    case "readied":
      if (!isOpen(owner)) return undefined;
      return { name, note, ends, data: { ...data, work: knownWork(view, data.work, isOpen) } };
    case "casting": {
      if (!isOpen(owner)) return on.some(isOpen) ? { name: "A ritual", ends, data: { kind: "casting" } } : undefined;
      const work = data.work && knownWork(view, data.work, isOpen);
      return { name, note: noteOn(view, work), ends, data: { ...data, work } };
    }
    case "spell": {
      if (isOpen(owner ?? data.user)) return { name, note, ends, data };
      const { raises } = data;
      if (!raises || !on.some(isOpen)) return undefined;
      return {
        name,
        note: `+${raises.by} ${attributes[raises.attribute]}`,
        ends: [{ at: "rule", when: "it wears off" }],
        data: { kind: "spell", upkeep: "paid", raises },
      };
    }
    default:
      return on.some(isOpen) ? { name, note, ends, data } : undefined;
  }
}

export const secrets: Secrets<MegaWorldShapes> = {
  moves: ["spell", "ritual", "release", "keep-up", "use-item", "check", "attack", "aim", "first-aid"],
  choices: ["spend", "upkeep", "join", "accept", "lend"],
  aimsUnseen: true,
  guesses: { sheet: ["power", "reflexes", "armorClass", "damageResistance"] },
  // First aid has no odds without a wound.
  standIn: () => ({ sheet: { kind: "extra", build: 3, reflexes: 2, power: 3 }, status: { damage: 1 } }),
  scene: () => ({}),
  effect: knownEffect,
};
