import { effect, knowledge, perSuccess, type Spell } from "../effect.js";
import { give, trait } from "../grants.js";
import { additionalTarget, range } from "./shared.js";

export const barrier: Spell = {
  id: "barrier",
  name: "Barrier",
  difficulty: 1,
  concentration: true,
  skills: ["arcana", "divine"],
  says: "Each hit on the caster, or on someone engaged with them, deals 1 less damage, and 1 less again for every two net successes after the first.",
  ruling: "it works on top of soak, and replaces any earlier Barrier as an Augment would.",
  on: "target",
  exclusive: true,
  range: "engaged",
  grants: [give("damage-reduction", 1), give("damage-reduction", { per: "further-success-pair", times: 1 })],
  effects: [
    additionalTarget(1),
    range,
    effect("Add Defense", 2, "Melee and ranged defense equal to Knowledge.", {
      ruling: "it gives a defense value, so it does not add to armor's, and no more than 4 counts.",
      grants: [give("melee-defense", knowledge), give("ranged-defense", knowledge)],
    }),
    effect("Empowered", 2, "The reduction is the net successes instead.", {
      supersedes: true,
      grants: [give("damage-reduction", perSuccess)],
    }),
    effect(
      "Reflection",
      2,
      "A magic attacker who rolls 3 threat or a despair is then hit for that attack's whole damage.",
      {
        skill: "arcana",
        ruling: "the attack still lands, as it is resolved first, and the attacker's soak applies.",
        grants: [{ kind: "reaction", reaction: "reflect", price: { threat: 3, despair: 1 } }],
      },
    ),
    effect("Sanctuary", 2, "An antithesis of the caster's faith must disengage from the target and stay off.", {
      skill: "divine",
      grants: [trait("sanctuary")],
    }),
  ],
};
