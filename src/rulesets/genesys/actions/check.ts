import { defineAction, type Plan } from "../../../engine/actions/action.js";
import { written } from "../../../engine/fields/fields.js";
import { changes, parsePool } from "../dice/pool.js";
import { checkMeasures, typedSymbols } from "../dice/roll.js";
import { planCheck, situationFields } from "../mechanics/check.js";
import { type CheckResult, plainCheck } from "../mechanics/plain-check.js";
import { combatSpends } from "../mechanics/spending/combat.js";
import { menuChoices } from "../mechanics/spending/menu.js";

export const check = defineAction({
  summary: "Roll any pool of narrative dice.",
  fields: {
    pool: written({
      label: "Pool",
      help: "The dice by color: y proficiency, g ability, b boost, r challenge, p difficulty, k setback. Counts work too, as in 2y1g2p.",
      placeholder: "DICE",
      examples: ["", "gp", "ypp", "ybrk", "yyggbpppk"],
      parse: parsePool,
    }),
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
  plan(input, context): Plan<CheckResult, typeof checkMeasures> {
    return plainCheck({
      title: "Check",
      check: planCheck(input, context, input.pool),
      spends: ({ success }) => combatSpends(success),
    });
  },
});
