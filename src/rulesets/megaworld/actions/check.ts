import { defineAction } from "../../../engine/actions/index.js";
import { about } from "../../../engine/facts/index.js";
import { nameOutcome } from "../dice/successes.js";
import type { SkillPlan, SkillRoll } from "../mechanics/skill-roll.js";
import { planSkill, skillAction } from "../mechanics/skill-roll.js";

export const skillRoll = defineAction({
  ...skillAction,
  summary: "Roll an attribute and a skill.",
  plan: ({ task }: { readonly task: SkillRoll }, context): SkillPlan => ({
    ...planSkill(task, context),
    title: "Skill roll",
    describe: ({ successes }) => [about(task.roller, successes === 0 ? "Failure." : nameOutcome(successes))],
  }),
});
