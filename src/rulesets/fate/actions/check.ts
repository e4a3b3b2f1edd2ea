import { defineAction } from "../../../engine/actions/index.js";
import { modifier } from "../../../engine/facts/index.js";
import { skill } from "../mechanics/fields.js";
import type { OrdinaryPlan } from "../mechanics/ordinary.js";
import { ordinaryAction, ordinaryFields, planOrdinary } from "../mechanics/ordinary.js";
import { namelessSides } from "../mechanics/sides.js";
import { rollRules } from "../reference/rules.js";

export const check = defineAction({
  summary: "Roll any skill without magic, to overcome or to create an advantage.",
  fields: { skill: skill("Skill", "The rating of the skill rolled."), ...ordinaryFields },
  ...ordinaryAction,
  examples: [
    { about: "Climb a fence", input: { skill: 2, difficulty: "fair" } },
    { about: "Pin a guard down", input: { skill: 3, intent: "create-advantage", aspect: "Pinned", opposition: 2 } },
  ],
  fromFlags: () => namelessSides("character"),
  plan(input, context): OrdinaryPlan {
    const rating = modifier(rollRules.roll, "Skill", input.skill);
    return planOrdinary(input, context, { role: "character", skill: rating });
  },
});
