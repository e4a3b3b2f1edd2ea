import { type Amount, effect, knowledge, type Spell } from "../effect.js";
import { add, event, give, quality, scope, trait } from "../grants.js";
import { range } from "./shared.js";

const characteristic: Amount = { per: "characteristic", times: 1 };

export const attack: Spell = {
  id: "attack",
  name: "Attack",
  difficulty: 1,
  concentration: false,
  skills: ["arcana", "primal", "divine"],
  says: "A combat check against one target at short range who is not engaged with the caster. A hit deals the casting characteristic plus net successes. With no critical rating, only a triumph buys a Critical Injury.",
  on: "target",
  range: "short",
  hostile: "combat",
  grants: [add("damage", characteristic), scope("damage-per-success", 1)],
  effects: [
    effect("Blast", 1, "Blast, rated at Knowledge.", [quality("blast", knowledge)]),
    effect("Close Combat", 1, "The target can be someone engaged with the caster.", {
      ruling:
        "use melee defense only if the target really is engaged, as the effect permits that without requiring it.",
      grants: [trait("engaged-target")],
    }),
    effect("Deadly", 1, "Critical rating 2, and Vicious rated at Knowledge.", [
      give("critical-rating", 2),
      quality("vicious", knowledge),
    ]),
    effect("Fire", 1, "Burn, rated at Knowledge.", [quality("burn", knowledge)]),
    effect("Holy/Unholy", 1, "Each success is worth 2 damage against an antithesis of the caster's faith.", {
      skill: "divine",
      aliases: ["holy", "unholy"],
      grants: [{ ...scope("damage-per-success", 1), when: { antithesis: true } }],
    }),
    effect("Ice", 1, "Ensnare, rated at Knowledge.", [quality("ensnare", knowledge)]),
    effect("Impact", 1, "Knockdown, and Disorient rated at Knowledge.", [
      quality("knockdown"),
      quality("disorient", knowledge),
    ]),
    effect("Lightning", 1, "Stun rated at Knowledge, and Auto-fire, which takes 1 more difficulty to use.", [
      quality("stun", knowledge),
      quality("auto-fire"),
    ]),
    effect("Manipulative", 1, "After a hit, 1 advantage shifts the target by a range band.", {
      skill: "arcana",
      ruling: "the target moves once, as nothing says that the spend repeats.",
      spends: [
        {
          id: "move",
          label: "Move the target one range band",
          price: { advantage: 1 },
          once: true,
          gives: [event("target", "moved-one-band")],
        },
      ],
    }),
    effect("Non-Lethal", 1, "Stun Damage.", { skill: "primal", grants: [quality("stun-damage")] }),
    range,
    effect("Destructive", 2, "Sunder, and Pierce rated at Knowledge.", [
      quality("sunder"),
      quality("pierce", knowledge),
    ]),
    effect("Empowered", 2, "The characteristic counts twice for damage, and any Blast covers short range.", {
      ruling: "an implement's damage is not doubled, since the effect names the characteristic alone.",
      grants: [add("damage", characteristic), trait("wide-blast")],
    }),
    effect(
      "Poisonous",
      2,
      "A damaged target who fails a Hard Resilience check takes Knowledge in wounds and in strain.",
      {
        ruling: "at least 1 damage must pass soak, or nothing was delivered. The poison itself ignores soak.",
        grants: [{ kind: "hazard", hazard: "poison", amount: knowledge }],
      },
    ),
  ],
};
