import { defineAction, type Plan } from "../../../engine/actions/action.js";
import type { Measures } from "../../../engine/actions/figures.js";
import { count } from "../../../engine/facts/working.js";
import { successesOf } from "../dice/success.js";
import { describeKarma } from "../mechanics/drain.js";
import {
  type ContestResult,
  contestAction,
  contestTitle,
  describeMargin,
  planContest,
} from "../mechanics/spirits/contest.js";

export interface ControlResult extends ContestResult {
  /** What the spirit owes its new master. */
  readonly services: number;
}

const measures = {
  success: { kind: "chance", label: "Control seized", of: (result) => result.success },
  services: { kind: "number", label: "Services", of: (result) => result.services },
} as const satisfies Measures<ControlResult>;

export const control = defineAction({
  summary: "Seize control of a spirit in a Quick Contest.",
  ...contestAction,
  measures,
  examples: [
    { about: "Taking a spirit from its owner", input: { skill: 16, force: 4, ownerSkill: 14 } },
    { about: "Taming an uncontrolled spirit, with Karma in hand", input: { skill: 14, force: 3, karma: 1 } },
  ],
  plan(input, context): Plan<ControlResult, typeof measures> {
    return {
      title: contestTitle("Seizing", input.force, context),
      chance: planContest(input, context).map((result) => ({
        ...result,
        services: result.success ? successesOf(result.margin) : 0,
      })),
      describe: ({ success, margin, services, karmaSpent }) => [
        success
          ? `The spirit is seized, and owes ${count(services, "service")}: ${describeMargin(margin)}.`
          : `The spirit is not seized: ${describeMargin(margin)}.`,
        ...describeKarma(karmaSpent),
      ],
    };
  },
});
