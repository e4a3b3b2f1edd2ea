import { defineAction } from "../../../engine/actions/index.js";
import { about, type Fact } from "../../../engine/facts/index.js";
import { nameSuccesses } from "../dice/successes.js";
import type { Hit, SkillPlan, SkillRoll } from "../mechanics/skill-roll.js";
import { planSkill, skillAction } from "../mechanics/skill-roll.js";

export interface Strike {
  readonly task: SkillRoll & { readonly defender: string };
  readonly hit: Hit;
}

export const strike = defineAction({
  ...skillAction,
  summary: "Strike at someone.",
  adjustable: { ...skillAction.adjustable, damage: "the blow's damage" },
  plan: ({ task, hit }: Strike, context): SkillPlan => ({
    ...planSkill(task, context, hit),
    title: "Attack",
    describe({ successes }): Fact[] {
      const toDefender = about(task.defender, successes === 0 ? "A miss." : "A hit.");
      return [about(task.roller, successes === 0 ? "A miss." : `A hit, with ${nameSuccesses(successes)}.`, toDefender)];
    },
  }),
});
