import type { Arithmetic } from "../../../dice/arithmetic.js";
import type { Chance } from "../../../dice/chance.js";
import { transform } from "../../../dice/distribution.js";
import { defineAction, type Plan } from "../../../engine/actions/action.js";
import { chanceOf, type Figures, type Measures, spreadOf } from "../../../engine/actions/figures.js";
import type { Sentence } from "../../../engine/facts/facts.js";
import { about } from "../../../engine/facts/facts.js";
import { count, line, warning } from "../../../engine/facts/working.js";
import { describeSpirit, type Ritual, ritualFor, type Spirit } from "../content/spirits.js";
import { drainFigures, drainMeasures } from "../dice/kernel/drain-odds.js";
import { type Critical, criticalOf, pointsOdds, pointsOf, successesOf } from "../dice/success.js";
import type { FociUsed, WithCaster } from "../mechanics/caster.js";
import { typedCaster } from "../mechanics/caster.js";
import { type Cost, describeCost, rollDrain } from "../mechanics/drain.js";
import { castRoll, karmaChoice, keptOdds, rollCast } from "../mechanics/karma.js";
import { readSummoning, type Summoning, summoningFields } from "../mechanics/spirits/summoning.js";
import { spiritRules } from "../reference/rules.js";

export interface ConjureResult extends Cost {
  readonly target: number;
  readonly critical: Critical;
  readonly success: boolean;
  readonly points: number;
  readonly spirit?: Spirit;
  /** What the attempt took, whether or not it worked. */
  readonly ritual?: Ritual;
  readonly foci: FociUsed;
}

const measures = {
  success: { kind: "chance", label: "Success", of: (result) => result.success },
  services: { kind: "number", label: "Services", of: (result) => result.spirit?.services ?? 0 },
  ...drainMeasures,
} as const satisfies Measures<ConjureResult>;

function spiritOf({ type, force, domain }: Summoning, points: number, cost: Cost): Spirit {
  const { id, leaves } = type;
  return {
    type: id,
    force,
    services: successesOf(points),
    ...(domain && { domain }),
    ...(leaves && { leaves }),
    ...(leaves === "after-hours" && { hours: successesOf(points) }),
    controlled: !(cost.collapse && cost.drain.track === "fatigue"),
  };
}

function conjureChain(summoning: Summoning): Chance<ConjureResult> {
  const { test, drain, foci } = summoning;
  const ritual = ritualFor(summoning.type, summoning.force);
  return rollCast("Conjuring", test, summoning.karma)
    .explain(({ rolled }) => {
      const services = successesOf(pointsOf(test, rolled));
      return services > 0
        ? [about("caster", line(spiritRules.services, `That earns ${count(services, "service")}.`))]
        : [];
    })
    .step(({ rolled, karma }) => {
      const points = pointsOf(test, rolled);
      return rollDrain(drain, karma).map((cost) => ({
        target: test.target,
        critical: criticalOf(test, rolled),
        success: points > 0,
        points,
        ...(points > 0 && { spirit: spiritOf(summoning, points, cost) }),
        ...(ritual && { ritual }),
        foci,
        ...cost,
      }));
    })
    .explain(({ spirit }) =>
      spirit?.controlled === false
        ? [about("caster", warning(spiritRules.lostSpirit, "A conjurer who passes out from drain loses the spirit."))]
        : [],
    );
}

function conjureFigures<N>(math: Arithmetic<N>, summoning: Summoning): Figures<typeof measures, N> {
  const { test, karma } = summoning;
  const points = pointsOdds(math, test, keptOdds(math, castRoll("Conjuring", test), karma));
  return {
    success: chanceOf(math, points, (amount) => amount > 0),
    services: spreadOf(math, transform(math, points, successesOf)),
    ...drainFigures(math, summoning),
  };
}

export const conjure = defineAction({
  summary: "Summon a spirit, and take the drain.",
  fields: summoningFields,
  rolls: { cast: "The three faces of the Conjuring roll, or their total.", drain: "Three faces or their total." },
  choices: { "reroll-cast": karmaChoice("cast"), "reroll-drain": karmaChoice("drain") },
  adjustable: { cast: "the conjuring target", drain: "the drain target" },
  measures,
  examples: [
    {
      about: "A Bear shaman calls a forest spirit",
      input: { spirit: "nature", domain: "forest", force: 3, skill: 14, conjure: 3, totem: "bear", fatigue: 10 },
    },
    {
      about: "An elemental stronger than the mage's Conjure",
      input: { spirit: "elemental", force: 5, skill: 16, conjure: 3, charisma: true, hitPoints: 11 },
    },
  ],
  fromFlags: (): WithCaster => ({ caster: typedCaster }),
  plan(input, context): Plan<ConjureResult, typeof measures, Summoning> {
    const summoning = readSummoning(input, context);
    const { type, force, drain } = summoning;
    const { isTracked } = input.caster;
    return {
      title: about("caster", `Conjuring a Force ${force} ${type.name}`),
      setup: summoning,
      chance: conjureChain(summoning),
      describe(result): Sentence[] {
        const { spirit, ritual } = result;
        if (isTracked)
          return [
            about(
              "caster",
              `${spirit ? "A" : "No"} spirit answers${ritual ? ` the ${ritual.hours}-hour ritual` : ""}.`,
            ),
          ];
        return [...(spirit ? describeSpirit(type, spirit) : ["No spirit answers."]), ...describeCost(result, drain)];
      },
      kernel: (math) => conjureFigures(math, summoning),
    };
  },
});
