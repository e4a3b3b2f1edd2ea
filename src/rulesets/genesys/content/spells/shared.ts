import { type Amount, type Effect, type EffectSpend, effect, type GrantSpec, perCopy } from "../effect.js";
import { add, scope, trait } from "../grants.js";

export const range = effect("Range", 1, "Reaches one band further.", {
  repeats: true,
  outward: true,
  grants: [scope("range", perCopy)],
});

/** A spend of advantage that adds to the spell's grants. */
export function boon(id: string, label: string, advantage: number, adds: readonly GrantSpec[]): EffectSpend {
  return { id, label, price: { advantage }, adds };
}

export function moreTargets(advantage: number, label = "One more target", amount: Amount = 1): EffectSpend {
  return boon("target", label, advantage, [scope("targets", amount)]);
}

export function additionalTarget(cost: number, advantage = 1): Effect {
  return effect("Additional Target", cost, `One more target, and another per ${advantage} advantage.`, {
    outward: true,
    grants: [scope("targets", 1)],
    spends: [moreTargets(advantage)],
  });
}

export const newForm: readonly GrantSpec[] = [
  trait("changed-form"),
  { ...trait("keeps-gear"), when: { keepsGear: true } },
  { ...add<Amount>("silhouette", { per: "further-copy", times: 1 }), when: { resize: "larger" } },
  { ...add<Amount>("silhouette", { per: "further-copy", times: -1 }), when: { resize: "smaller" } },
];

export const illusionRuling =
  "nothing about it is real, since the text never says what an illusion does. Seeing through it takes Perception or Vigilance, with the net successes (5 at most) for a difficulty that advantage may upgrade.";
