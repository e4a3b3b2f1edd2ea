import { effect, perCopy, type Spell } from "../effect.js";
import { add, dice, diceAgainst, trait } from "../grants.js";

export const shapeShift: Spell = {
  id: "shape-shift",
  name: "Shape-Shift",
  difficulty: 2,
  concentration: false,
  skills: ["primal"],
  says: "The caster becomes part beast, upgrading either Brawn or Agility checks, while Intellect and Presence checks have their difficulty upgraded. The form ends with an Average Discipline check, a Critical Injury or incapacitation.",
  ruling:
    "no check uses both Intellect and Presence, so either is hindered. Trying to change back takes an action, and a new form replaces the old.",
  achieves: "The caster takes a beast's form.",
  on: "caster",
  exclusive: true,
  duration: { until: "form-ends" },
  grants: [
    { ...dice("upgrade-ability", 1, ["brawn"]), when: { physique: "brawn" } },
    { ...dice("upgrade-ability", 1, ["agility"]), when: { physique: "agility" } },
    dice("upgrade-difficulty", 1, ["intellect", "presence"]),
  ],
  effects: [
    effect("Enlarge", 1, "Silhouette rises by 1, with a bonus on Brawn checks.", {
      repeats: true,
      ruling: "the bonus was lost in print, and is read as a boost per step.",
      grants: [
        add("silhouette", perCopy),
        { ...dice("boost", perCopy, ["brawn"]), switched: { name: "enlargeAdvantage", on: false } },
        { ...dice("advantage", perCopy, ["brawn"]), switched: { name: "enlargeAdvantage", on: true } },
      ],
    }),
    effect("Shrink", 1, "Silhouette falls by 1, to no less than 0, which affects checks aimed at the caster.", {
      repeats: true,
      ruling: "those checks take a setback per step, since helping them would punish a paid effect.",
      grants: [add("silhouette", { per: "copy", times: -1 }), diceAgainst("setback", perCopy, ["all"])],
    }),
    effect("Aquatic", 1, "The caster breathes water and moves through it unhindered.", {
      ruling: "what it removes is setback dice, as nothing else fits the gap in the text.",
      grants: [trait("breathes-water"), trait("swims-freely")],
    }),
    effect(
      "Rending Strike",
      1,
      "Teeth or claws, used with Brawl or Melee: damage +4, critical rating 2, Pierce 2, Vicious 1.",
      [{ kind: "weapon", amount: 4, checks: ["brawl", "melee"], critical: 2, qualities: { pierce: 2, vicious: 1 } }],
    ),
    effect("True Form", 1, "The caster passes wholly for the beast and can talk with its kind, but cannot use gear.", {
      ruling: "the spell's upgrades still apply, as nothing takes them away.",
      grants: [trait("true-form")],
    }),
    effect("Flight", 2, "Wings let the caster fly.", [trait("flies")]),
  ],
};
