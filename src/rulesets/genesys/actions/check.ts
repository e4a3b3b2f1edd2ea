import { defineAction } from "../../../engine/actions/action.js";
import type { Sentence } from "../../../engine/facts/facts.js";
import { about } from "../../../engine/facts/facts.js";
import { checkMeasures } from "../dice/kernel.js";
import { changes, plainRoller } from "../dice/pool.js";
import { typedSymbols } from "../dice/roll.js";
import type { CheckParts } from "../mechanics/check.js";
import { planCheck, poolField, situationFields } from "../mechanics/check.js";
import type { CheckPlan } from "../mechanics/plain-check.js";
import { plainCheck } from "../mechanics/plain-check.js";
import { combatSpends } from "../mechanics/spending/combat.js";
import { menuChoices } from "../mechanics/spending/menu.js";

export const check = defineAction({
  summary: "Roll any pool of narrative dice.",
  fields: {
    pool: poolField(
      "Pool",
      "The dice by color: y proficiency, g ability, b boost, r challenge, p difficulty, k setback. Counts work too, as in 2y1g2p.",
      ["", "gp", "ypp", "ybrk", "yyggbpppk"],
    ),
    ...situationFields,
  },
  rolls: { check: typedSymbols },
  choices: menuChoices,
  adjustable: changes,
  measures: checkMeasures,
  examples: [
    { about: "An Average check", input: { pool: "ygpp" } },
    {
      about: "An Easy check, upgraded, with your own dice",
      input: { pool: "ggp", upgradeDifficulty: 1 },
      dice: { check: "ssaf" },
    },
  ],
  fromFlags: (): CheckParts & { title: Sentence } => ({ roller: plainRoller(), title: about("caster", "Check") }),
  plan(input, context): CheckPlan {
    return plainCheck({
      title: input.title,
      check: planCheck(input, input.roller, context, input.pool),
      spends: ({ success }) => combatSpends(success),
    });
  },
});
