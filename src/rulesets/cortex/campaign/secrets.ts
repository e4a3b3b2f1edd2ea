import { lookUp } from "../../../engine/basics/index.js";
import type { Effect, IsOpen, Secrets } from "../../../engine/campaigns/index.js";
import type { CortexShapes, CortexView, EffectOf, Shift } from "./shapes.js";
import { noteOf } from "./sustaining.js";
import { unshiftedAssetsOf } from "./traits/assets.js";
import { isInSight } from "./traits/rated.js";

type Known = ReturnType<Secrets<CortexShapes>["effect"]>;

/** Of the GM's spells the players know only those that change a die of theirs or of the place, and not how they are held. */
function knownSpell(view: CortexView, spell: EffectOf<"spell">, isOpen: IsOpen): Known {
  const { name, ends, data, owner } = spell;
  const isTheirs = isOpen(owner);
  const isFelt = ({ bearer }: Shift): boolean => {
    if (view.character(bearer)?.shown === "hidden") return false;
    return bearer === undefined || isOpen(bearer) || (isTheirs && data.creates);
  };
  const shifts = data.shifts.filter(isFelt);
  if (isTheirs) {
    const isHeldUnseen = data.holder?.by === "spirit" && !isOpen(data.holder.key);
    const holder = isHeldUnseen ? ({ by: "spirit" } as const) : data.holder;
    return { name, note: noteOf(data), ends, data: { ...data, holder, shifts } };
  }
  // Its name would give away a hidden asset that it works on.
  const isKnown = ({ bearer, asset }: Shift): boolean => {
    const inSight = unshiftedAssetsOf(view, view.character(bearer)).filter(({ effect }) => isInSight(view, effect));
    return lookUp(inSight, asset) !== undefined;
  };
  if (!shifts.some(isKnown)) return undefined;
  return {
    name,
    ends: [{ at: "rule", when: "the GM says" }],
    data: { kind: "spell", size: "none", creates: data.creates, shifts },
  };
}

function knownEffect(view: CortexView, effect: Effect<CortexShapes>, isOpen: IsOpen): Known {
  const { data, on, owner } = effect;
  switch (data?.kind) {
    case "spell":
      return knownSpell(view, { ...effect, data }, isOpen);
    // Whoever bears it, it is there to be seen, and the players roll its die.
    case "complication":
      return effect;
    case "aura":
    case "counterspell":
      return isOpen(owner) ? effect : undefined;
    case "asset":
    case "boost":
    case "rolled":
    case "task":
    case "rest":
      return on.length === 0 || on.some(isOpen) ? effect : undefined;
    default:
      return undefined;
  }
}

export const secrets: Secrets<CortexShapes> = {
  moves: ["spell", "conjure", "counterspell", "sustain", "focus", "service", "test", "attack", "recover", "buy-asset"],
  choices: ["assign", "defend", "hold", "extra-effect", "opportunity", "stay-in"],
  openDifficulties: ["opposition"],
  guesses: { sheet: ["pool"], status: ["stress"] },
  isBinding: ({ data }) => data?.kind === "aura",
  // One pool serves for a magician and a spirit as well, so the stand-in does not tell which it is.
  standIn: () => ({ sheet: { kind: "extra", pool: "d8,2d6" } }),
  scene: ({ scene }) => ({ place: scene.place }),
  effect: knownEffect,
};
