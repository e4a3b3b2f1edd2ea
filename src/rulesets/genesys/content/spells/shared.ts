import { scope, trait } from "../builders.js";
import { type Amount, type Effect, type EffectSpend, effect, type GrantSpec, perCopy } from "../effect.js";

export const range = effect("Range", 1, "Reaches one band further.", {
  repeats: true,
  outward: true,
  grants: [scope("range", perCopy)],
});

export function moreTargets(advantage: number, label = "One more target", amount: Amount = 1): EffectSpend {
  return { id: "target", label, price: { advantage }, adds: [scope("targets", amount)] };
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
  {
    kind: "stat",
    stat: "silhouette",
    mode: "add",
    amount: { per: "further-copy", times: 1 },
    when: { resize: "larger" },
  },
  {
    kind: "stat",
    stat: "silhouette",
    mode: "add",
    amount: { per: "further-copy", times: -1 },
    when: { resize: "smaller" },
  },
];

export const illusionRuling =
  "nothing about it is real, since the text never says what an illusion does. Seeing through it takes Perception or Vigilance, with the net successes (5 at most) for a difficulty that advantage may upgrade.";
