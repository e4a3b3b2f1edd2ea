import { effect, perSuccess, type Spell } from "../effect.js";
import { lasting, scope, trait } from "../grants.js";
import { additionalTarget, range } from "./shared.js";

export const heal: Spell = {
  id: "heal",
  name: "Heal",
  difficulty: 1,
  concentration: false,
  skills: ["primal", "divine"],
  says: "On a success, an engaged target who is not incapacitated heals a wound per net success and 1 strain per net advantage.",
  ruling:
    "advantage that is spent heals no strain, as a symbol is used once. Every target gets the full result, before the caster pays.",
  on: "target",
  range: "engaged",
  grants: [scope("wounds-healed", perSuccess)],
  effects: [
    additionalTarget(1),
    range,
    effect("Restoration", 1, "One ongoing status on the target ends.", {
      ruling: "the rest of a spell that gave the status goes on, as only Dispel ends spells.",
      grants: [trait("status-ended")],
    }),
    effect("Heal Critical", 2, "One of the target's Critical Injuries is healed too.", {
      ruling: "the cost is the same at any severity, as only one is printed.",
      grants: [trait("critical-injury-healed")],
    }),
    effect("Revive Incapacitated", 2, "The target can be incapacitated.", [trait("may-be-incapacitated")]),
    effect(
      "Resurrection",
      4,
      "Someone who died in this encounter lives again, with wounds at their threshold. After one failure nobody can try again.",
      {
        ruling:
          "it does not need Revive Incapacitated, since the two together could never be cast. The target is conscious.",
        grants: [trait("resurrected")],
        onFailure: [lasting("target", "forever", trait("cannot-be-resurrected"))],
      },
    ),
  ],
};
