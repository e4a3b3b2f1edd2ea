import type { Spell } from "../effect.js";
import { attack } from "./attack.js";
import { augment } from "./augment.js";
import { barrier } from "./barrier.js";
import { beguilement } from "./beguilement.js";
import { conjure } from "./conjure.js";
import { curse } from "./curse.js";
import { deception } from "./deception.js";
import { dispel } from "./dispel.js";
import { heal } from "./heal.js";
import { mask } from "./mask.js";
import { predict } from "./predict.js";
import { shapeShift } from "./shape-shift.js";
import { telekinesis } from "./telekinesis.js";
import { telepathy } from "./telepathy.js";

const utility: Spell = {
  id: "utility",
  name: "Utility",
  difficulty: 1,
  concentration: false,
  skills: ["arcana", "primal", "divine"],
  says: "Small magic that colors the story without changing its numbers. It has no additional effects, and a feat that seems harder than Easy belongs to another spell.",
  achieves: "The small magic works.",
  on: "caster",
  grants: [],
  effects: [],
};

export const spells: readonly Spell[] = [
  attack,
  beguilement,
  conjure,
  deception,
  utility,
  augment,
  heal,
  shapeShift,
  telepathy,
  barrier,
  curse,
  dispel,
  mask,
  telekinesis,
  predict,
];
