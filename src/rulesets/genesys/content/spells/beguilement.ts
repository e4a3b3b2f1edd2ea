import { effect, knowledge, type Spell } from "../effect.js";
import { dice, scope, trait } from "../grants.js";
import { boon, moreTargets } from "./shared.js";

export const beguilement: Spell = {
  id: "beguilement",
  name: "Beguilement",
  difficulty: 1,
  concentration: true,
  skills: ["arcana", "primal"],
  says: "One creature or minion group at short range feels an emotion that the caster picks, which upgrades or downgrades its social checks once. Afterward it knows that it was not itself.",
  ruling:
    "the caster picks upgrade or downgrade, of the target's positive dice. There is no roll to resist, as with Curse.",
  achieves: "The chosen emotion takes hold.",
  on: "target",
  range: "short",
  hostile: "other",
  grants: [
    { ...dice("upgrade-ability", 1, ["social"]), when: { mood: "upgrade" } },
    { ...dice("downgrade-ability", 1, ["social"]), when: { mood: "downgrade" } },
  ],
  effects: [
    effect("Additional Target", 2, "As many more targets as Knowledge, and that many again per 2 advantage.", {
      grants: [scope("targets", knowledge)],
      spends: [moreTargets(2, "As many more targets as Knowledge", knowledge)],
    }),
    effect("Easy Feeling", 1, "The target suspects nothing once the spell is over.", [trait("unsuspecting")]),
    effect(
      "Terrify",
      1,
      "The target runs from the caster, short of harming itself, until a round after the spell ends or it is out of range. 1 advantage adds a band or a round.",
      {
        ruling: "the caster picks band or round for each advantage, as the text sets no limit.",
        grants: [trait("flees"), scope("flight-rounds", 1)],
        spends: [
          boon("flee-further", "The target flees one more band", 1, [scope("flight-bands", 1)]),
          boon("flee-longer", "The target flees one more round", 1, [scope("flight-rounds", 1)]),
        ],
      },
    ),
    effect(
      "Suggestion",
      2,
      "Each round of concentration, the caster may prompt an action or maneuver that suits the emotion.",
      [trait("takes-suggestions")],
    ),
    effect("Forgetfulness", 2, "The target will not remember its time under the spell.", [trait("forgets")]),
    effect("Minor Charm", 1, "The target leaves the caster's side in peace unless they strike first.", [
      trait("will-not-attack"),
    ]),
    effect("Major Charm", 3, "The target treats the caster, or someone the caster names, as a dear friend.", {
      ruling: "it does not need Minor Charm, as no such condition is stated.",
      grants: [trait("devoted")],
    }),
    effect(
      "Dominate",
      3,
      "The target follows any order. It can use an action on opposed Discipline to break free, with extra dice if the orders went against its nature.",
      {
        ruling:
          "orders are part of concentrating. The extra dice help the target, so they are boosts, as many as the GM likes.",
        excludes: ["additional-target"],
        grants: [trait("obeys"), trait("may-break-free")],
      },
    ),
  ],
};
