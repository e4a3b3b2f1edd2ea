import { defineAction, type Measures, type Plan } from "../../../engine/actions/index.js";
import { count, say } from "../../../engine/facts/index.js";
import { successesOf } from "../dice/success.js";
import { type ContestResult, contestAction, contestTitle, describeContest, planContest } from "../mechanics/contest.js";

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
    const { caster, spirit } = input;
    const owes = caster.isTracked ? say`owes ${caster.name}` : "owes";
    return {
      title: contestTitle("Seizing", input),
      chance: planContest(input, context).map((result) => ({
        ...result,
        services: result.success ? successesOf(result.margin) : 0,
      })),
      describe: (result) =>
        result.success
          ? describeContest(
              { caster, spirit },
              result,
              say`is seized, and ${owes} ${count(result.services, "service")}`,
              "is seized",
            )
          : describeContest({ caster, spirit }, result, "is not seized"),
    };
  },
});
