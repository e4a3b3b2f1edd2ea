import { defineAction, type Plan } from "../../../engine/actions/action.js";
import type { Measures } from "../../../engine/actions/figures.js";
import { describeKarma } from "../mechanics/drain.js";
import {
  type ContestResult,
  contestAction,
  contestTitle,
  describeMargin,
  planContest,
} from "../mechanics/spirits/contest.js";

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
    return {
      title: contestTitle("Banishing", input.force, context),
      chance: planContest(input, context),
      describe: ({ success, margin, karmaSpent }) => [
        `The spirit ${success ? "is banished" : "stays"}: ${describeMargin(margin)}.`,
        ...describeKarma(karmaSpent),
      ],
    };
  },
});
