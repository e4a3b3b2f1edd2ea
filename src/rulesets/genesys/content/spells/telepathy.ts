import { effect, perSuccess, type Spell } from "../effect.js";
import { diceAgainst, scope, trait } from "../grants.js";
import { additionalTarget, range } from "./shared.js";

export const telepathy: Spell = {
  id: "telepathy",
  name: "Telepathy",
  difficulty: 1,
  concentration: true,
  skills: ["primal", "divine"],
  says: "Reads the surface thoughts of a target at short range, who takes 1 strain per net success. Alien minds are harder, and advantage can buy detail.",
  ruling: "the strain comes once and ignores soak. A willing target is spared it, so that friendly uses do no harm.",
  achieves: "The target's surface thoughts lie open.",
  colors: { by: "advantage", says: "Advantage can buy more detail, or more sway over the mind." },
  on: "target",
  range: "short",
  hostile: "other",
  takes: "alien-mind",
  grants: [{ kind: "harm", track: "strain", amount: perSuccess, at: "casting", when: { willing: false } }],
  effects: [
    effect("Sense Emotions", 1, "The caster can read feelings in place of thoughts.", [trait("emotions-read")]),
    effect("Touch", -1, "The caster is touching the target.", { touches: true, excludes: ["range"] }),
    effect("Telepathic Communication", 1, "Caster and target can converse mind to mind.", {
      aliases: ["communication"],
      grants: [trait("mind-linked")],
    }),
    effect("Convince", 1, "The target readily believes the caster.", [trait("gullible")]),
    effect(
      "Terrify",
      1,
      "The target runs from the caster, short of harming itself, until a turn after the spell ends or it is out of range.",
      [trait("flees"), scope("flight-rounds", 1)],
    ),
    effect("Charm", 1, "The target leaves the caster's side in peace unless they strike first.", [
      trait("will-not-attack"),
    ]),
    additionalTarget(1, 2),
    range,
    effect(
      "Compulsion",
      2,
      "One target, never a nemesis, accepts the caster's lies and gives any help that is safe for it and its allies. Afterward it knows, and social checks between them have their difficulty upgraded.",
      {
        ruling: "the later penalty is permanent, as no end is given.",
        grants: [trait("compelled")],
        apart: {
          grants: [diceAgainst("upgrade-difficulty", 1, ["social"], "with-the-caster")],
          duration: { until: "forever-after-spell" },
        },
      },
    ),
    effect("Modify Memory", 2, "The target will remember neither the spell nor its time under it.", [trait("forgets")]),
    effect("Mind Control", 3, "The target obeys, and with a maneuver the caster dictates its turn.", {
      ruling: "it has no roll to escape and can take a nemesis, as neither limit is printed.",
      grants: [trait("obeys")],
    }),
  ],
};
