import { effect, type GrantSpec, knowledge, perCopy, type Spell } from "../effect.js";
import { dice, give, quality, scope, trait } from "../grants.js";
import { boon, illusionRuling, range } from "./shared.js";

function obscure(levels: number): GrantSpec[] {
  return [give("concealment", levels), dice("setback", levels, ["sight-based"])];
}

const shock: GrantSpec = { kind: "harm", track: "strain", amount: knowledge, at: "casting" };

export const deception: Spell = {
  id: "deception",
  name: "Deception",
  aliases: ["fog", "obfuscation"],
  difficulty: 1,
  concentration: true,
  skills: ["arcana", "primal", "divine"],
  says: "Fog, smoke or darkness fills engaged range. Those inside have two levels of concealment, which hinders their own checks as well as Perception and attacks from outside. Dark vision sees through darkness.",
  ruling:
    "it centers on the caster unless it has Range. Its dice were lost in print, so it adds a setback per level to checks that rely on sight.",
  achieves: "The area is shrouded.",
  on: "area",
  range: "engaged",
  grants: [...obscure(2), scope("area", 0), { ...trait("darkness"), when: { darkness: true } }],
  effects: [
    effect("Additional Sense", 1, "It also blocks one other sense, and another per 2 advantage.", {
      grants: [scope("senses", 1)],
      spends: [boon("sense", "Block one more sense", 2, [scope("senses", 1)])],
    }),
    range,
    effect("Extend", 1, "It spreads one band wider, and another per 2 advantage.", {
      repeats: true,
      grants: [scope("area", perCopy)],
      spends: [boon("extend", "Spread one band wider", 2, [scope("area", 1)])],
    }),
    effect("Thicken", 1, "It imposes one more die, and another per 2 advantage.", {
      ruling: "the die is a setback, since the fog is denser.",
      grants: obscure(1),
      spends: [boon("thicken", "One more setback", 2, obscure(1))],
    }),
    effect("Hinder", 1, "It is difficult terrain, or else has Ensnare 2. 2 advantage strengthens it.", {
      ruling:
        "the text leaves the choice open, so the caster makes it. Only Ensnare has a number for advantage to raise.",
      grants: [
        { ...trait("difficult-terrain"), when: { hindrance: "terrain" } },
        { ...quality("ensnare", 2), when: { hindrance: "ensnare" } },
      ],
      spends: [
        {
          id: "hinder",
          label: "Raise Ensnare by 1",
          price: { advantage: 2 },
          adds: [quality("ensnare", 1)],
          when: { hindrance: "ensnare" },
        },
      ],
    }),
    effect("Burn", 2, "Whoever starts a turn inside takes Knowledge in strain.", [
      { kind: "harm", track: "strain", amount: knowledge, at: "each-turn" },
    ]),
    effect(
      "Poisonous",
      2,
      "Anyone exposed who fails a Hard Resilience check takes Knowledge in wounds and in strain.",
      {
        ruling: "each victim checks once, on first exposure, as no interval is given.",
        grants: [{ kind: "hazard", hazard: "poison", amount: knowledge }],
      },
    ),
    effect("Lightning", 1, "The area has Stun, rated at Knowledge.", {
      ruling: "2 advantage stuns those inside once, at casting. If it recurred it would outdo Burn, which costs more.",
      spends: [{ id: "stun", label: "Stun everyone inside", price: { advantage: 2 }, once: true, adds: [shock] }],
    }),
    effect("Holy/Unholy", 1, "Successes are worth 2 damage each against an antithesis of the caster's faith inside.", {
      skill: "divine",
      aliases: ["holy", "unholy"],
      ruling:
        "the spell has no damage of its own, so this applies to attacks on those inside whom the GM calls an antithesis.",
      grants: [trait("holy")],
    }),
    effect("Manipulative", 1, "A maneuver moves the area by one band.", {
      skill: "arcana",
      grants: [trait("movable")],
    }),
    effect("Sleep", 1, "The area has Stun, and deals Knowledge in strain.", {
      skill: "primal",
      ruling: "the strain comes once, at casting, with no spend. If it recurred it would outdo Burn, which costs more.",
      grants: [shock],
    }),
    effect("One Way", 2, "It can be seen through from one side.", {
      ruling: "the caster picks the side when casting. Those on it take no penalty, since they see clearly.",
      grants: [
        { ...trait("clear-from-outside"), when: { clearFrom: "outside" } },
        { ...trait("clear-from-inside"), when: { clearFrom: "inside" } },
      ],
    }),
    effect("Illusion", 1, "The fog is only an illusion.", {
      ruling: illusionRuling,
      switchedCost: { name: "cheapFogIllusion", cost: -1 },
      grants: [trait("illusory")],
    }),
  ],
};
