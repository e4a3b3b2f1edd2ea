import { defineAction } from "../../../engine/actions/index.js";
import { about, type Sentence } from "../../../engine/facts/index.js";
import { plainRoller } from "../dice/index.js";
import {
  type CheckParts,
  type CheckPlan,
  plainCheck,
  plainCheckRule,
  planCheck,
  poolField,
  situationFields,
} from "../mechanics/check.js";
import { combatSpends } from "../mechanics/spending/combat.js";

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
  ...plainCheckRule,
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
