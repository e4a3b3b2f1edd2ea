import { defineAction, type Measures, type Plan } from "../../../engine/actions/index.js";
import { type ContestResult, contestAction, contestTitle, describeContest, planContest } from "../mechanics/contest.js";

const measures = {
  success: { kind: "chance", label: "Banished", of: (result) => result.success },
} as const satisfies Measures<ContestResult>;

export const banish = defineAction({
  summary: "Banish a spirit in a Quick Contest.",
  ...contestAction,
  measures,
  examples: [
    { about: "Against a Force 4 spirit", input: { skill: 15, force: 4, charisma: true } },
    {
      about: "Against a type the conjurer never learned",
      input: { skill: 18, force: 2, foreignType: true, outsideSpecialty: true },
    },
  ],
  plan(input, context): Plan<ContestResult, typeof measures> {
    const { caster, spirit } = input;
    return {
      title: contestTitle("Banishing", input),
      chance: planContest(input, context),
      // A campaign tells of a spirit's going as it takes the spirit off the table.
      describe: (result) =>
        result.success && caster.isTracked
          ? []
          : describeContest({ caster, spirit }, result, result.success ? "is banished" : "stays"),
    };
  },
});
