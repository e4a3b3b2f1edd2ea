import { defineAction, type Measures, type Plan } from "../../../engine/actions/index.js";
import { about, sumLine } from "../../../engine/facts/index.js";
import { forOneRoll, integer, withDefault } from "../../../engine/fields/index.js";
import { rollAmount, severities } from "../content/index.js";
import {
  type CriticalInjury,
  describeInjury,
  injuryAdjustable,
  injuryBonus,
  injuryRolls,
  rollInjury,
  targetCriticals,
} from "../mechanics/injury.js";
import { rules } from "../reference/index.js";

const measures = {
  severity: { kind: "word", label: "Severity", words: severities.map(({ id }) => id), of: (result) => result.severity },
} as const satisfies Measures<CriticalInjury>;

export const critical = defineAction({
  summary: "Roll a Critical Injury by itself.",
  fields: {
    targetCriticals,
    vicious: rollAmount("Vicious", "The attack's Vicious rating.", 20),
    purchases: forOneRoll(
      withDefault(
        integer({ label: "Purchases", help: "How many times this hit bought a critical.", min: 1, max: 20 }),
        1,
      ),
    ),
  },
  rolls: injuryRolls,
  adjustable: injuryAdjustable,
  measures,
  examples: [
    { about: "A first injury", input: {} },
    {
      about: "A vicious hit on someone already hurt",
      input: { targetCriticals: 1, vicious: 2 },
      dice: { critical: "47" },
    },
  ],
  plan(input, context): Plan<CriticalInjury, typeof measures> {
    const bonus = [
      ...injuryBonus(input.targetCriticals, input.vicious, input.purchases),
      ...context.adjustments("critical"),
    ];
    if (bonus.some((term) => term.amount !== 0))
      context.explain(about("target", sumLine(rules.criticalInjury, "Added to the d100", bonus, "critical")));
    return {
      title: "Critical Injury",
      chance: rollInjury(bonus),
      describe: (result) => [about("target", describeInjury(result))],
    };
  },
});
