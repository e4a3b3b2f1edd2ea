import { effect, perCopy, type Spell } from "../effect.js";
import { diceAgainst, give, scope } from "../grants.js";
import { boon, moreTargets, range } from "./shared.js";

export const mask: Spell = {
  id: "mask",
  name: "Mask",
  aliases: ["illusion"],
  difficulty: 1,
  concentration: false,
  switchedConcentration: "maskConcentration",
  skills: ["arcana"],
  says: "Makes a harmless image with sound, of silhouette 1 or less, at short range, or disguises the caster or someone engaged without hiding their size. Average Vigilance sees through it, or Perception for one who suspects.",
  ruling:
    "the text gives no duration, so without concentration it lasts the encounter or until dismissed. Seeing through it is Formidable at worst.",
  achieves: "The illusion takes shape. Vigilance sees through it, or Perception for one who suspects.",
  on: "target",
  onThings: true,
  range: "short",
  duration: { until: "encounter-ends" },
  takes: "disguise",
  grants: [scope("silhouette", 1), scope("detection-difficulty", 2)],
  effects: [
    effect("Realism", 1, "It fools more senses and is 1 harder to see through, and 1 harder again per 2 advantage.", {
      source: "Expanded Player's Guide",
      grants: [scope("detection-difficulty", 1)],
      spends: [boon("realism", "1 harder to see through", 2, [scope("detection-difficulty", 1)])],
    }),
    effect("Blur", 1, "Combat checks against the masked character gain a threat, even from those who know better.", {
      touches: true,
      grants: [diceAgainst("threat", 1, ["combat"])],
    }),
    effect(
      "Mirror Image",
      1,
      "The masked character can spend an attacker's 3 threat or despair to have the attack strike an image.",
      {
        touches: true,
        grants: [{ kind: "reaction", reaction: "mirror-image", price: { threat: 3, despair: 1 } }],
      },
    ),
    effect("Additional Illusion", 1, "One more image or disguise, and another per 2 advantage.", {
      source: "Expanded Player's Guide",
      grants: [scope("targets", 1)],
      spends: [{ ...moreTargets(2, "One more image or disguise"), id: "illusion" }],
    }),
    range,
    effect("Size", 1, "The image or the disguised target can be 1 silhouette larger.", {
      repeats: true,
      grants: [scope("silhouette", perCopy)],
    }),
    effect(
      "Terror",
      2,
      "Those who take it for real make a Hard Discipline check, with 2 strain per threat. Whoever fails cannot approach.",
      {
        ruling: "Hard is three dice, though two are printed, and the strain applies to a success too.",
        grants: [{ kind: "hazard", hazard: "terror", amount: 2 }],
      },
    ),
    effect("Invisibility", 3, "The masked character cannot be seen.", {
      touches: true,
      ruling: "it counts as four levels of concealment, like the base game's potion.",
      grants: [give("concealment", 4)],
    }),
  ],
};
