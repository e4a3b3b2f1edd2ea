import type { Spell } from "../effect.js";

export const utility: Spell = {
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
