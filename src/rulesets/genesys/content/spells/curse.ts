import { type Amount, effect, type Spell } from "../effect.js";
import { add, condition, dice, trait } from "../grants.js";
import { additionalTarget, newForm, range } from "./shared.js";

const lessKnowledge: Amount = { per: "knowledge", times: -1 };

export const curse: Spell = {
  id: "curse",
  name: "Curse",
  difficulty: 2,
  concentration: true,
  skills: ["arcana", "divine"],
  says: "A target at short range has the ability of every skill check lowered by one.",
  ruling:
    "it mirrors Augment, so it takes an ability die (or failing that, a proficiency die) and replaces its own caster's earlier Curse. Those of different casters stand together, and a penalty that both give counts once.",
  on: "target",
  exclusive: true,
  range: "short",
  hostile: "other",
  grants: [dice("ability", -1)],
  effects: [
    effect("Enervate", 1, "Whenever the target takes strain, it takes 1 more.", {
      ruling: "it counts once for each cause of strain, or it would set itself off.",
      grants: [add("strain-whenever-strained", 1)],
    }),
    effect("Misfortune", 1, "After each of the target's rolls, the caster may turn one die to a failure.", {
      ruling: "that die is a setback die, since boost dice have no failure.",
      grants: [trait("misfortune")],
    }),
    range,
    additionalTarget(2),
    effect("Despair", 2, "Wound and strain thresholds fall by Knowledge.", {
      skill: "divine",
      excludes: ["additional-target"],
      grants: [add("wound-threshold", lessKnowledge), add("strain-threshold", lessKnowledge)],
    }),
    effect(
      "Doom",
      2,
      "After each of the target's rolls, the caster may turn one die that shows neither triumph nor despair.",
      {
        skill: "arcana",
        ruling: "any new face is allowed, as only the old one is limited.",
        grants: [trait("doom")],
      },
    ),
    effect("Paralyzed", 3, "The target is staggered.", {
      excludes: ["additional-target"],
      grants: [condition("staggered")],
    }),
    effect(
      "Polymorph",
      3,
      "The target is forced into the shape, without the abilities, of a kind of creature that the caster has seen, never of an individual. Gear adapts to a similar body or else melds into it. Each repeat shifts silhouette by 1.",
      {
        repeats: true,
        grants: newForm,
      },
    ),
  ],
};
