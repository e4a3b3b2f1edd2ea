import { type Arithmetic, type Chance, transform } from "../../../dice/index.js";
import {
  type Context,
  chanceOf,
  defineAction,
  type Figures,
  type Measures,
  type Plan,
  type Situation,
  spreadOf,
} from "../../../engine/actions/index.js";
import { need } from "../../../engine/basics/index.js";
import { about, count, type Modifier, modifier, type Sentence, total, warning } from "../../../engine/facts/index.js";
import { integer, oneOf, optional } from "../../../engine/fields/index.js";
import { type Level, levels } from "../content/levels.js";
import {
  describeSpirit,
  type Ritual,
  ritualFor,
  type Spirit,
  type SpiritType,
  spiritReminders,
  spiritTypes,
} from "../content/spirits.js";
import type { Domain } from "../content/totems.js";
import { drainFigures, drainMeasures, explainRepeating, type Repeatable } from "../dice/kernel/drain-odds.js";
import {
  type Critical,
  criticalOf,
  pointsOdds,
  pointsOf,
  refuseIfHopeless,
  skillTest,
  successesOf,
  type Test,
} from "../dice/success.js";
import {
  casterLine,
  casterSum,
  type FociUsed,
  focusFields,
  placeFoci,
  score,
  typedCaster,
  type WithCaster,
} from "../mechanics/caster.js";
import { conjurerFields, conjurerModifiers, conjuringSkill } from "../mechanics/conjurer.js";
import {
  type Cost,
  type Drain,
  describeCost,
  overcastWarning,
  readReserve,
  reserveFields,
  rollDrain,
} from "../mechanics/drain.js";
import { castRoll, karmaChoice, karmaFields, keptOdds, readKarma, rollCast } from "../mechanics/karma.js";
import { spiritRules } from "../reference/rules.js";
import { switches } from "../reference/switches.js";

const summoningFields = {
  spirit: oneOf({ label: "Spirit", help: "The type of spirit.", options: spiritTypes }),
  conjure: integer({
    label: "Conjure",
    help: "The level of Conjure for this type, or else the best one.",
    min: 0,
    max: 50,
  }),
  ...conjurerFields,
  ...reserveFields,
  ...focusFields,
  ...karmaFields(["cast", "drain"]),
  typeSkill: optional(score("Type skill", "The skill with this type of spirit, where the table conjures as it casts.")),
};

/** A conjuring with every number settled, ready to roll. */
export interface Summoning extends Repeatable {
  readonly type: SpiritType;
  readonly force: number;
  readonly domain?: Domain;
  readonly test: Test;
  readonly foci: FociUsed;
}

function drainLevel(force: number, conjure: number): Level {
  if (force <= conjure) return force < conjure / 2 ? levels.L : levels.M;
  return force <= 2 * conjure ? levels.S : levels.D;
}

type Input = Situation<typeof summoningFields, WithCaster>;

function summoningSkill(input: Input, context: Context): Modifier[] {
  if (!context.isOn(switches.conjureAsSpell)) return conjuringSkill(input);
  const skill = need(input, "typeSkill", "this table learns each type like a spell");
  return [modifier(switches.conjureAsSpell, "type skill", skill)];
}

function readSummoning(input: Input, context: Context): Summoning {
  const { spirit: type, force, conjure, shock } = input;
  if (conjure === 0) context.refuse(spiritRules.conjureNeeded, "Conjure 0 summons nothing. It takes 1 or more.");
  const domain = type.id === "nature" ? input.domain : undefined;
  const foci = placeFoci(input, input, context);
  const shared = [modifier(spiritRules.conjuring, "Force", -force), ...conjurerModifiers(input, domain, context)];
  const terms = [...summoningSkill(input, context), ...shared, ...foci.cast, ...context.adjustments("cast")];
  const drainTerms = [...conjuringSkill(input), ...shared, ...foci.drain, ...context.adjustments("drain")];
  const test = skillTest(total(terms));
  refuseIfHopeless("conjuring", test.target, context);

  const level = drainLevel(force, conjure);
  const track = force > conjure ? "injury" : "fatigue";
  context.explain(
    ...(input.caster.isTracked ? [] : spiritReminders(type, force)),
    casterSum(spiritRules.conjuring, "Conjuring target", terms, "cast"),
    casterSum(spiritRules.conjuringDrain, "Drain target", drainTerms, "drain"),
    casterLine(spiritRules.conjuringDrainLevel, `Force ${force} against Conjure ${conjure} is ${level.name} drain.`),
  );
  if (track === "injury") context.explain(overcastWarning(spiritRules.conjuringDrain, "Force is above Conjure"));
  const drain: Drain = { test: skillTest(total(drainTerms)), level, track, ...readReserve(input, track, context) };
  const karma = readKarma(input, context);
  explainRepeating({ drain, karma, shock }, context);
  return { type, force, domain, test, foci: foci.used, drain, karma, shock, steadyTarget: test.target + shock };
}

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
      return services > 0 ? [casterLine(spiritRules.services, `That earns ${count(services, "service")}.`)] : [];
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
        const when = ritual ? ` the ${ritual.hours}-hour ritual` : "";
        if (isTracked) return [about("caster", `${spirit ? "A" : "No"} spirit answers${when}.`)];
        return [...(spirit ? describeSpirit(type, spirit) : ["No spirit answers."]), ...describeCost(result, drain)];
      },
      kernel: (math) => conjureFigures(math, summoning),
    };
  },
});
