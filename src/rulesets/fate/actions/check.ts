import { defineAction, type Plan } from "../../../engine/actions/action.js";
import { say } from "../../../engine/facts/facts.js";
import { modifier } from "../../../engine/facts/working.js";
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
import { rollRules } from "../reference/rules.js";

export const check = defineAction({
  summary: "Roll any skill without magic, to overcome or to create an advantage.",
  fields: { skill: skill("Skill", "The rating of the skill rolled."), ...ordinaryFields },
  rolls: opposedRolls,
  choices: { ...invokeChoice, ...costChoice },
  adjustable,
  measures: ordinaryMeasures,
  examples: [
    { about: "Climb a fence", input: { skill: 2, difficulty: "fair" } },
    { about: "Pin a guard down", input: { skill: 3, intent: "create-advantage", aspect: "Pinned", opposition: 2 } },
  ],
  fromFlags: () => namelessSides("character"),
  plan(input, context): Plan<OrdinaryResult, typeof ordinaryMeasures> {
    const rating = modifier(rollRules.roll, "Skill", input.skill);
    const { contest, chance } = readOrdinary(input, context, "character", rating);
    return {
      title: titleOf(contest, aboutActor(say`${contest.skill} to ${input.intent.name}`)),
      chance,
      describe: (result) => describeOrdinary(contest, result),
    };
  },
});
