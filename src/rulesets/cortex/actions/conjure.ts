import { done } from "../../../dice/index.js";
import { type Context, defineAction, type Measures, type Plan } from "../../../engine/actions/index.js";
import { about, count, type Line, line, openly, warning } from "../../../engine/facts/index.js";
import { castingOdds } from "../dice/kernel/odds.js";
import { d12, nameOf, type RankName, rankOf } from "../dice/ranks.js";
import { type CastingResult, resultOf, rollCasting } from "../mechanics/casting.js";
import { assignHelp, castingFields } from "../mechanics/fields.js";
import { castingLines, describeCosts, describeRoll, toCaster } from "../mechanics/narration.js";
import { hitchMeasures, type Outcome, outcomeMeasures } from "../mechanics/outcome.js";
import type { CastingSituation, RollSetup } from "../mechanics/setup.js";
import { adjustable, noCampaign, readCaster, readDifficulty } from "../mechanics/setup.js";
import { conjuringRules } from "../reference/rules.js";

export const spiritDice = 3;

interface Spirit {
  readonly force: RankName;
  /** What it rolls, such as "3d8". */
  readonly pool: string;
  readonly services: number;
}

export interface ConjureResult extends CastingResult {
  readonly spirit: Spirit | null;
}

const spiritMeasures = {
  ...outcomeMeasures,
  services: { kind: "number", label: "Services", of: ({ services }) => services },
} as const satisfies Measures<Outcome>;

const measures = { ...spiritMeasures, ...hitchMeasures };

function spiritLines({ spirit, effect }: ConjureResult): Line[] {
  if (!spirit) return [];
  const { force, services } = spirit;
  return toCaster([
    ...(force === effect ? [] : [line(conjuringRules.heroicForce, `Force stops at ${force}.`)]),
    services === 0
      ? warning(conjuringRules.noServices, "With no Services die, the spirit owes nothing.")
      : line(conjuringRules.services, `A ${nameOf(services)} for Services gives ${count(services, "task")}.`),
  ]);
}

function describe(result: ConjureResult): string[] {
  const { spirit } = result;
  const arrival = spirit
    ? [`A Force ${spirit.force} spirit comes. It rolls ${spirit.pool} and owes ${count(spirit.services, "service")}.`]
    : [];
  return [describeRoll(result), ...arrival, ...describeCosts(result)];
}

function plan(input: CastingSituation, context: Context): Plan<ConjureResult, typeof measures, RollSetup> {
  const { circumstances } = input;
  const caster = readCaster(input, context, { targets: 1, services: true, drain: true }, conjuringRules.conjuring);
  context.explain(about("caster", line(conjuringRules.noServices, "The policy secures a service before all else.")));
  const difficulty = readDifficulty(input.difficulty, context, circumstances);
  return {
    title: openly("Conjure a spirit"),
    chance: rollCasting(caster, difficulty).step((casting) => {
      const rolled = resultOf(caster, difficulty, casting);
      const force = nameOf(Math.min(d12, rankOf(rolled.effect)));
      const spirit = rolled.success ? { force, pool: `${spiritDice}${force}`, services: rolled.services } : null;
      const result = { ...rolled, spirit };
      return done(result, () => [...castingLines(caster, difficulty, casting, result), ...spiritLines(result)]);
    }),
    describe: caster.participants.inCampaign ? (result) => [about("caster", describeRoll(result))] : describe,
    setup: { caster, opposition: difficulty, inPlay: circumstances.inPlay },
    kernel: (math) => castingOdds(math, caster, difficulty, spiritMeasures),
  };
}

export const conjure = defineAction({
  summary: "Summon and bind a spirit, with a die each for its Force, its services and the Drain.",
  fields: castingFields,
  rolls: { pool: "The conjurer's faces, in the order of the dice.", opposition: "The faces of the difficulty dice." },
  choices: { assign: `${assignHelp} The effect is the Force, and "services=d6" fills that slot.` },
  adjustable,
  measures,
  examples: [
    { about: "Call a spirit", input: { pool: "d8,3d6", magic: "d8", difficulty: 11 } },
    {
      about: "A novice, ready to spend a plot point",
      input: { pool: "3d6", magic: "d6", difficulty: 7, plotPoints: 1 },
    },
  ],
  fromFlags: () => ({ circumstances: noCampaign }),
  plan,
});
