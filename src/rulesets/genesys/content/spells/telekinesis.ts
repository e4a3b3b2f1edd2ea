import { effect, knowledge, perCopy, type Spell } from "../effect.js";
import { condition, dice, lasting, rounds, scope, trait } from "../grants.js";
import { moreTargets, range } from "./shared.js";

export const telekinesis: Spell = {
  id: "telekinesis",
  name: "Telekinesis",
  difficulty: 2,
  concentration: true,
  skills: ["arcana"],
  says: "Shifts the caster, or anything of silhouette 1 within short range, to another spot in the same range band. Utility is enough for silhouette 0.",
  ruling: "it deals no damage and allows no roll to resist, as the text gives neither.",
  achieves: "The target can be moved anywhere in its range band.",
  on: "target",
  onThings: true,
  range: "short",
  hostile: "other",
  grants: [scope("silhouette", 1)],
  effects: [
    range,
    effect("Additional Target", 1, "Two more targets, and another per advantage.", {
      grants: [scope("targets", 2)],
      spends: [moreTargets(1)],
    }),
    effect("Take Control", 1, "It can move what is fastened down or held.", [trait("moves-held-objects")]),
    effect("Precision Touch", 1, "It handles things as deftly as the caster's own hands.", [
      trait("fine-manipulation"),
    ]),
    effect("Strength", 1, "The target can be 1 silhouette larger.", {
      repeats: true,
      grants: [scope("silhouette", perCopy)],
    }),
    effect(
      "Stasis",
      1,
      "The target hangs immobilized, with a setback on every check. Concentration extends this for Knowledge rounds at most, and a triumph staggers it for the first.",
      {
        grants: [condition("immobilized"), dice("setback", 1), scope("extensions", knowledge)],
        spends: [
          {
            id: "stagger",
            label: "Stagger the target for a round",
            price: { triumph: 1 },
            once: true,
            gives: [lasting("target", rounds(1), condition("staggered"))],
          },
        ],
      },
    ),
  ],
};
