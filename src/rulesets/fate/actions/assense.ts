import { defineAction, type Plan } from "../../../engine/actions/action.js";
import { line, modifier } from "../../../engine/facts/working.js";
import { titleOf } from "../mechanics/contest.js";
import { costChoice } from "../mechanics/costs.js";
import { adjustable, opposedRolls, skill } from "../mechanics/fields.js";
import { invokeChoice } from "../mechanics/invokes.js";
import {
  describeOrdinary,
  type OrdinaryResult,
  ordinaryFields,
  ordinaryMeasures,
  readOrdinary,
} from "../mechanics/ordinary.js";
import { aboutActor, namelessSides } from "../mechanics/sides.js";
import { magicRules } from "../reference/rules.js";

export const assense = defineAction({
  summary: "Read an aura or a magical trace with Investigate. This can fail, and never drains.",
  fields: { investigate: skill("Investigate", "The magician's Investigate."), ...ordinaryFields },
  rolls: opposedRolls,
  choices: { ...invokeChoice, ...costChoice },
  adjustable,
  measures: ordinaryMeasures,
  examples: [
    { about: "Follow an astral trail", input: { investigate: 3, difficulty: "good" } },
    {
      about: "Find the flaw in a masked aura",
      input: { investigate: 3, intent: "create-advantage", aspect: "Frayed Masking", opposition: 2 },
    },
  ],
  fromFlags: () => namelessSides("magician"),
  plan(input, context): Plan<OrdinaryResult, typeof ordinaryMeasures> {
    const investigate = modifier(magicRules.assensing, "Investigate", input.investigate);
    const { contest, chance } = readOrdinary(input, context, "magician", investigate);
    context.explain(
      aboutActor(line(magicRules.assensingCanFail, "Unlike a spell, assensing may fail, and it never drains.")),
    );
    return {
      title: titleOf(contest, aboutActor(`Assensing to ${input.intent.name}`)),
      chance,
      describe: (result) =>
        describeOrdinary(contest, result, [
          result.success ? "The assensing gets its answer." : "Nothing lasting is learned.",
        ]),
    };
  },
});
