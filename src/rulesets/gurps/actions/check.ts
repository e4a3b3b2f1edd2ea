import { defineAction, type Measures, type Plan } from "../../../engine/actions/index.js";
import { about, type Sentence, say, total } from "../../../engine/facts/index.js";
import { describeRoll, refuseIfHopeless } from "../dice/success.js";
import {
  type Roller,
  rollForSuccess,
  type SuccessResult,
  type SuccessRoll,
  targetLine,
} from "../mechanics/success-roll.js";

const measures = {
  success: { kind: "chance", label: "Success", of: (result) => result.success },
  critical: {
    kind: "word",
    label: "Critical",
    words: ["failure", "none", "success"],
    idle: "none",
    of: (result) => result.critical,
  },
} as const satisfies Measures<SuccessResult>;

export interface CheckParts {
  readonly roller: Roller;
  /** The name of the attribute or skill. */
  readonly against: string;
  readonly task: Pick<SuccessRoll, "rule" | "terms" | "test">;
}

export const check = defineAction({
  summary: "Roll 3d6 against an attribute or a skill.",
  fields: {},
  rolls: { check: "Three faces or their total." },
  adjustable: { check: "the target" },
  measures,
  examples: [],
  plan({ roller, against, task }: CheckParts, context): Plan<SuccessResult, typeof measures> {
    const terms = [...task.terms, ...context.adjustments("check")];
    const spec = { ...task, id: "check", label: `Roll against ${against}`, terms };
    refuseIfHopeless(against, total(terms), context);
    context.explain(targetLine(roller, spec, "check"));
    return {
      title: "Success roll",
      chance: rollForSuccess(roller, spec),
      describe({ success, critical, margin }): Sentence[] {
        const verdict = `${success ? "succeeds" : "fails"}${critical === "none" ? "" : " critically"}`;
        return [about(roller, say`${roller.name} ${verdict}: ${describeRoll(margin)}.`)];
      },
    };
  },
});
