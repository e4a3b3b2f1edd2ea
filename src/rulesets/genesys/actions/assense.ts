import { defineAction } from "../../../engine/actions/index.js";
import { about, count, modifier, type Phrase, say, sumLine, total } from "../../../engine/facts/index.js";
import { toggle, withDefault } from "../../../engine/fields/index.js";
import { pick, rollAmount } from "../content/index.js";
import { average, formidable, plainRoller } from "../dice/index.js";
import {
  type CheckParts,
  type CheckPlan,
  plainCheck,
  plainCheckRule,
  planCheck,
  situationFields,
  skillDice,
  traitFields,
} from "../mechanics/check.js";
import { auraBoons, auraFacts, auraMishaps } from "../mechanics/spending/aura.js";
import { rules } from "../reference/index.js";

export interface AssensingParts extends CheckParts {
  /** What is read, where that is no character. */
  readonly subject?: Phrase;
  /** A ward has no health or feelings to buy. A success tells all of it. */
  readonly isWard?: boolean;
}

export const assense = defineAction({
  summary: "Read an aura, and buy what it tells with the symbols rolled.",
  fields: {
    characteristic: traitFields.characteristic("The assenser's Cunning."),
    ranks: withDefault(traitFields.ranks("Ranks in Perception."), 0),
    hours: rollAmount("Aura's age", "Whole hours since the aura was made. A living one is 0.", 1000),
    tradition: pick("Tradition", "What the assenser is.", ["mage", "shaman", "adept", "mystic-adept"]),
    astralPerception: toggle({ label: "Astral Perception", help: "The adept has this talent." }),
    ...situationFields,
  },
  ...plainCheckRule,
  examples: [
    {
      about: "Size up a stranger",
      input: { characteristic: 3, ranks: 1 },
      dice: { check: "sssa" },
      choices: { spend: ["awakened", "cyberware", "signature"] },
    },
    {
      about: "An adept reads an hour-old trace",
      input: { characteristic: 2, hours: 1, tradition: "adept", astralPerception: true },
    },
  ],
  fromFlags: (): AssensingParts => ({ roller: plainRoller() }),
  plan(input, context): CheckPlan {
    const { tradition, hours, subject, isWard } = input;
    if (tradition !== "mage" && tradition !== "shaman" && !input.astralPerception) {
      context.refuse(rules.astralAccess, "An adept can assense only with the Astral Perception talent.");
    }
    const terms = [
      modifier(rules.assensing, "assensing", average),
      modifier(rules.assensing, "for the aura's age", hours),
    ];
    context.explain(about("caster", sumLine(rules.assensing, "Difficulty", terms)));
    if (total(terms) > formidable) {
      const limit = `Past ${count(formidable - average, "hour")} it costs a story point, if the GM agrees, and uses Formidable's dice.`;
      context.refuse(
        rules.impossible,
        `An aura ${hours} hours old has difficulty ${total(terms)}, which is Impossible. ${limit}`,
      );
    }
    const dice = skillDice(input, Math.min(total(terms), formidable), context);
    return plainCheck({
      title: about("caster", subject === undefined ? "Assensing" : say`Assensing “${subject}”`),
      check: planCheck(input, input.roller, context, dice),
      spends: () => [...(isWard ? [] : auraFacts), ...auraBoons],
      mishaps: auraMishaps,
      budget: ({ successes }) => ({ success: isWard ? 0 : Math.max(0, successes) }),
    });
  },
});
