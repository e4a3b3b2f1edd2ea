import { effect, knowledge, type Spell } from "../effect.js";
import { add, dice, give, trait } from "../grants.js";
import { additionalTarget, illusionRuling, newForm, range } from "./shared.js";

export const haste = effect("Haste", 1, "A second maneuver costs no strain. Two a turn is still the limit.", [
  trait("free-second-maneuver"),
]);

export const augment: Spell = {
  id: "augment",
  name: "Augment",
  difficulty: 2,
  concentration: true,
  skills: ["primal", "qi", "divine"],
  says: "The caster, or someone engaged with them, adds an ability die to every skill check.",
  ruling:
    "it replaces any earlier Augment, since nobody can be under two. An adept's powers end only by the adept's own doing, so nobody else can augment one who has them up.",
  on: "target",
  exclusive: true,
  range: "engaged",
  grants: [dice("ability", 1)],
  effects: [
    effect("Divine Health", 1, "Wound threshold rises by Knowledge.", {
      skill: "divine",
      grants: [add("wound-threshold", knowledge)],
    }),
    haste,
    effect("Primal Fury", 1, "Unarmed attacks add Knowledge to damage and have critical rating 3.", {
      skill: "primal",
      grants: [add("damage", knowledge, ["unarmed"]), give("critical-rating", 3, ["unarmed"])],
    }),
    range,
    effect("Swift", 1, "Difficult terrain does not slow the target, and nothing immobilizes it.", [
      trait("ignores-difficult-terrain"),
      trait("cannot-be-immobilized"),
    ]),
    { ...additionalTarget(1), switchedCost: { name: "bookAdditionalTarget", cost: 2 } },
    effect("Camouflage", 1, "Three levels of concealment.", {
      ruling: "only the best source of concealment counts, as its levels describe how well hidden someone is.",
      grants: [give("concealment", 3)],
    }),
    effect(
      "Shapechange",
      1,
      "The target takes the shape, but not the abilities, of a kind of creature that the caster has seen. Gear adapts to a similar body or else melds into it. Each repeat shifts silhouette by 1.",
      {
        repeats: true,
        grants: newForm,
      },
    ),
    effect("Skinwalker", 1, "The new shape can copy one individual, with a die for how well the caster knows them.", {
      requires: "shapechange",
      ruling: "the two dice are printed alike, and are read as a boost or a setback of the GM's choice.",
      grants: [
        trait("copies-an-individual"),
        { ...dice("boost", 1, ["all"], "to-pass-as-the-subject"), when: { familiarity: "boost" } },
        { ...dice("setback", 1, ["all"], "to-pass-as-the-subject"), when: { familiarity: "setback" } },
      ],
    }),
    effect("Water Breathing", 1, "The target can breathe under water.", [trait("breathes-water")]),
    effect("Illusion", -1, "The new shape is only an illusion.", {
      requires: "shapechange",
      ruling: illusionRuling,
      grants: [trait("illusory")],
    }),
  ],
};
