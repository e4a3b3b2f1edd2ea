import { transform } from "../../../dice/index.js";
import {
  type Context,
  defineAction,
  figuresOf,
  type Measures,
  type Plan,
  type Situation,
} from "../../../engine/actions/index.js";
import { about } from "../../../engine/facts/index.js";
import type { Track } from "../content/index.js";
import { checkMeasures, succeeds, type Tally, talliesOf } from "../dice/index.js";
import {
  type CheckParts,
  type CheckPlan,
  type CheckResult,
  plainCheck,
  plainCheckRule,
  planCheck,
} from "../mechanics/check.js";
import { helpfulSpends } from "../mechanics/spending/combat.js";
import { countHarm } from "../mechanics/spending/qualities.js";
import { check } from "./check.js";

export interface Healing {
  /** The most that the patient recovers. */
  readonly healed: Readonly<Record<Track, number>>;
}

const measures = {
  ...checkMeasures,
  woundsHealed: { kind: "number", label: "Wounds healed", of: (result) => result.healed.wounds },
  strainHealed: { kind: "number", label: "Strain healed", of: (result) => result.healed.strain },
} as const satisfies Measures<Tally & Healing>;

/** `spare` is the advantage that has bought nothing else. */
function withHealing<Roll extends Tally>(rolled: Roll, spare = rolled.advantage): Roll & Healing {
  const { successes } = rolled;
  const healed = succeeds(successes) ? { wounds: successes, strain: Math.max(0, spare) } : { wounds: 0, strain: 0 };
  return { ...rolled, healed };
}

export const medicine = defineAction({
  summary: "Make a Medicine check, and heal the patient's wounds and strain by it.",
  fields: check.fields,
  ...plainCheckRule,
  measures,
  examples: [],
  plan(
    input: Situation<typeof check.fields, CheckParts>,
    context: Context,
  ): Plan<CheckResult & Healing, typeof measures, CheckPlan["setup"]> {
    const { roller } = input;
    const built = planCheck(input, roller, context, input.pool);
    const plan = plainCheck({ title: about(roller, "Medicine"), check: built, spends: () => helpfulSpends });
    const verdict = ({ wounds, strain }: Healing["healed"]): string =>
      wounds === 0
        ? "It heals nothing."
        : `It heals up to ${countHarm(wounds, "wounds")}${strain > 0 ? ` and ${countHarm(strain, "strain")}` : ""}.`;
    return {
      ...plan,
      chance: plan.chance.map((result) => withHealing(result, result.unspent.advantage)),
      describe: (result) => [...plan.describe(result), about(roller, verdict(result.healed))],
      kernel: (math) =>
        figuresOf(
          math,
          transform(math, talliesOf(math, built), (rolled) => withHealing(rolled)),
          measures,
        ),
    };
  },
});
