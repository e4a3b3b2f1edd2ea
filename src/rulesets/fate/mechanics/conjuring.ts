import type { Context } from "../../../engine/actions/index.js";
import type { Rule } from "../../../engine/basics/index.js";
import { modifier } from "../../../engine/facts/index.js";
import { integer, type Values } from "../../../engine/fields/index.js";
import { rollRules } from "../reference/rules.js";
import { type Contest, opposedBy, readContest } from "./contest.js";
import { explainTrack, type Magician } from "./drain.js";
import { highestForce, otherSkill, rollFields, skill } from "./fields.js";
import { magicCannotFail } from "./magic.js";
import type { WithSides } from "./sides.js";

export const conjurerFields = {
  conjuring: skill("Conjuring", "The caster's Conjuring."),
  sorcery: otherSkill("Sorcery"),
};

export const conjuringFields = {
  ...conjurerFields,
  force: integer({ label: "Force", help: "The spirit's Force, which is the difficulty.", min: 1, max: highestForce }),
  ...rollFields,
};

/** Conjuring against a spirit's Force, under the rule that calls for the roll. */
export function readConjuring(
  input: Values<typeof conjuringFields> & WithSides,
  context: Context,
  rule: Rule,
): { contest: Contest; caster: Magician } {
  const caster = { sorcery: input.sorcery, conjuring: input.conjuring };
  const opposition = opposedBy(input, context, "fixed", [modifier(rule, "Force", input.force)]);
  const conjuring = modifier(rollRules.roll, "Conjuring", caster.conjuring);
  const contest = readContest(input, context, { role: "caster", skill: conjuring, opposition });
  context.explain(magicCannotFail, explainTrack(caster, contest));
  return { contest, caster };
}
