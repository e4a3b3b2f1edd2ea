import { effect, type Spell } from "../effect.js";
import { scope, trait } from "../grants.js";
import { illusionRuling, moreTargets, range } from "./shared.js";

export const conjure: Spell = {
  id: "conjure",
  name: "Conjure",
  difficulty: 1,
  concentration: true,
  skills: ["arcana", "primal"],
  says: "Calls up a simple tool, a one-handed melee weapon or a minion of silhouette 1 or less, engaged with the caster. The GM runs a creature by its instincts, which may be hostile, and it acts right after the caster.",
  achieves:
    "The summons is answered. A creature acts right after the caster, and follows its instincts unless it is an ally.",
  on: "summon",
  range: "engaged",
  grants: [scope("silhouette", 1)],
  effects: [
    effect("Additional Summon", 1, "One more item or creature, and another per 2 advantage.", {
      grants: [scope("targets", 1)],
      spends: [{ ...moreTargets(2, "One more item or creature"), id: "summon" }],
    }),
    effect(
      "Medium Summon",
      1,
      "It can be a tool with moving parts, a two-handed melee weapon or a rival of silhouette 1 or less.",
      [trait("medium-summon")],
    ),
    range,
    effect("Summon Ally", 1, "Summoned creatures are friendly and obedient, and one maneuver directs them all.", [
      trait("obeys"),
    ]),
    effect("Grand Summon", 2, "It can be a rival of silhouette 3 or less.", {
      ruling: "it does not need Medium Summon and never brings a nemesis, as the text mentions neither.",
      grants: [trait("grand-summon"), scope("silhouette", 2)],
    }),
    effect("Illusion", -1, "What appears is only an illusion.", {
      ruling: illusionRuling,
      grants: [trait("illusory")],
    }),
    effect("Necromancy", 1, "A corpse or skeleton in range rises as a mindless undead minion.", {
      ruling: "like any summons, it is uncontrolled without Summon Ally.",
      grants: [trait("undead")],
    }),
  ],
};
