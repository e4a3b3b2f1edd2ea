import { defineAction, type Plan } from "../../../engine/actions/index.js";
import { about, openly, warning } from "../../../engine/facts/index.js";
import { describeBoost } from "../mechanics/effects.js";
import {
  conjuringAction,
  conjuringFields,
  describeMagic,
  type MagicRoll,
  magicMeasures,
  oddsWithTrack,
  readConjuring,
  rollMagic,
} from "../mechanics/magic.js";
import { spiritRules } from "../reference/rules.js";

export interface BanishResult extends MagicRoll {
  readonly banished: true;
  readonly boost: boolean;
}

export const banish = defineAction({
  summary: "Banish a spirit. It always goes, but a high Force drains.",
  fields: conjuringFields,
  ...conjuringAction,
  examples: [
    { about: "Send off a Force 4 spirit", input: { conjuring: 3, sorcery: 4, force: 4 } },
    { about: "A great spirit, with advantages built up", input: { conjuring: 4, force: 8, freeInvokes: 2 } },
  ],
  plan(input, context): Plan<BanishResult, typeof magicMeasures> {
    context.explain(openly(warning(spiritRules.sureConjuring, "Banishing cannot fail, however strong the spirit.")));
    const { contest, caster } = readConjuring(input, context, spiritRules.banishing);
    const chance = rollMagic(contest, caster).map(
      (rolled): BanishResult => ({ ...rolled, banished: true, boost: rolled.outcome === "style" }),
    );
    const banished = input.sides.isRecorded ? [] : [openly("The spirit is banished.")];
    return {
      title: about("target", `Banishing a Force ${input.force} spirit`, openly("Banishing a spirit")),
      chance,
      describe: (result) => describeMagic(result, [...banished, ...describeBoost(result.boost)]),
      kernel: (math) => oddsWithTrack(math, chance, magicMeasures),
    };
  },
});
