import type { Spell } from "../effect.js";
import { trait } from "../grants.js";
import { additionalTarget, range } from "./shared.js";

export const dispel: Spell = {
  id: "dispel",
  name: "Dispel",
  difficulty: 3,
  concentration: false,
  skills: ["arcana"],
  says: "Frees one target at short range from the magic that it is under. Anyone else under the same spell stays so.",
  ruling: "every spell on the target ends, since the text speaks of its effects without picking one.",
  achieves: "The spells on the target end. Their other targets stay affected.",
  on: "target",
  onThings: true,
  range: "short",
  grants: [trait("spells-ended")],
  effects: [range, additionalTarget(2)],
};
