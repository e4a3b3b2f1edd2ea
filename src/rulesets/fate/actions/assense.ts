import { defineAction } from "../../../engine/actions/index.js";
import { line, modifier } from "../../../engine/facts/index.js";
import { skill } from "../mechanics/fields.js";
import type { OrdinaryPlan } from "../mechanics/ordinary.js";
import { ordinaryAction, ordinaryFields, planOrdinary } from "../mechanics/ordinary.js";
import { aboutActor, namelessSides } from "../mechanics/sides.js";
import { magicRules } from "../reference/rules.js";

export const assense = defineAction({
  summary: "Read an aura or a magical trace with Investigate. This can fail, and never drains.",
  fields: { investigate: skill("Investigate", "The magician's Investigate."), ...ordinaryFields },
  ...ordinaryAction,
  examples: [
    { about: "Follow an astral trail", input: { investigate: 3, difficulty: "good" } },
    {
      about: "Find the flaw in a masked aura",
      input: { investigate: 3, intent: "create-advantage", aspect: "Frayed Masking", opposition: 2 },
    },
  ],
  fromFlags: () => namelessSides("magician"),
  plan(input, context): OrdinaryPlan {
    const investigate = modifier(magicRules.assensing, "Investigate", input.investigate);
    const otherwise = (success: boolean): string =>
      success ? "The assensing gets its answer." : "Nothing lasting is learned.";
    const plan = planOrdinary(input, context, { role: "magician", skill: investigate, name: "Assensing", otherwise });
    context.explain(
      aboutActor(line(magicRules.assensingCanFail, "Unlike a spell, assensing may fail, and it never drains.")),
    );
    return plan;
  },
});
