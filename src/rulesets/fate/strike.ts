import { type Chance, done } from "../../dice/chance.js";
import { need } from "../../engine/errors.js";
import type { Measures } from "../../engine/figures.js";
import { type Context, defineAction, type Plan } from "../../engine/ruleset.js";
import { type Modifier, modifier, reminder } from "../../engine/working.js";
import { type Rolled, readContest, readOpposition, rollContest, skillTerm } from "./contest.js";
import { type Cost, costChoice, describeCost } from "./costs.js";
import { type Drain, describeDrain, explainTrack, oddsWithTrack } from "./drain.js";
import { attackWith, describeBoost, leastHit, magicHitOf, styleChoice } from "./effects.js";
import { adjustable, opposedRolls } from "./fields.js";
import { type Blow, explainHarm, harmOf } from "./hits.js";
import { describeSpent, type Invokes, invokeChoice, noInvokes } from "./invokes.js";
import { magicCannotFail, rollMagic } from "./magic.js";
import { type MagicOutcome, type Outcome, outcomeNames, outcomeOf } from "./outcomes.js";
import { hitRules, rollRules } from "./rules.js";
import { traitsOf } from "./spirits.js";
import { offerStaging, type Staging, stagingChoice } from "./staging.js";
import {
  type Attack,
  readAttack,
  readEndurance,
  readFreeSlots,
  type StrikeInput,
  strikeFields,
} from "./strike-input.js";
import { trackingOf } from "./tracking.js";

/** The attack up to its hit. A hit that was already rolled has only `shifts`, and only a spell has drain and a cost. */
interface Swing {
  readonly total?: number;
  readonly difficulty?: number;
  readonly shifts: number;
  readonly outcome?: Outcome | MagicOutcome;
  readonly drain?: Drain;
  readonly cost?: Cost | null;
  readonly spent: Invokes;
  readonly invoked?: Rolled["invoked"];
  readonly hit: number;
  readonly boost: boolean;
}

export interface StrikeResult extends Omit<Swing, "boost"> {
  /** What the target must absorb. */
  readonly stress: number;
  /** Style and Killing Hands can each give one. */
  readonly boosts: number;
  /** Only for a spirit. */
  readonly dissipates?: boolean;
  readonly stagedUp: Staging | null;
}

const measures = {
  success: { kind: "chance", label: "Deals stress", of: (result) => result.stress > 0 },
  stress: { kind: "number", label: "Stress", of: (result) => result.stress },
  dissipates: { kind: "chance", label: "The spirit dissipates", of: (result) => result.dissipates },
  drain: { kind: "number", label: "Drain", of: (result) => result.drain?.amount },
} as const satisfies Measures<StrikeResult>;

const by = "attacker";

function readDefense(input: StrikeInput): Modifier | undefined {
  if (input.force === undefined) return skillTerm("skill", input.opposition);
  return modifier(hitRules.spiritDefense, "Will", traitsOf(input.force).will);
}

function readSwing(input: StrikeInput, context: Context, attack: Attack): Chance<Swing> {
  const { shifts } = input;
  if (shifts !== undefined) return done({ shifts, spent: noInvokes, hit: shifts, boost: false });
  const opposition = readOpposition(input, context, () => readDefense(input));
  const nameStress = (hit: number): string => `${harmOf(attack, hit).stress} stress`;

  if (input.with.id === "spell") {
    const caster = { sorcery: need(input, "sorcery", "a spell is rolled with Sorcery"), conjuring: input.conjuring };
    const skill = modifier(rollRules.roll, "Sorcery", caster.sorcery);
    const contest = readContest(input, context, { by, skill, opposition });
    context.explain(magicCannotFail, leastHit, explainTrack(caster, opposition));
    return rollMagic(contest, caster, (margin) => nameStress(magicHitOf(margin))).step((rolled) =>
      attackWith(magicHitOf(rolled.shifts), by, nameStress).map((hit) => ({ ...rolled, ...hit })),
    );
  }

  const rating = need(input, "skill", `this attack is rolled with ${attack.skill}`);
  const skill = modifier(attack.skill === "Will" ? hitRules.closeCombat : rollRules.roll, attack.skill, rating);
  const worth = (margin: number): string => `${outcomeNames[outcomeOf(margin)]}, ${nameStress(margin)}`;
  const contest = readContest(input, context, { by, skill, opposition });
  return rollContest(contest, { worth, matching: "a tie or better" }).step((rolled) =>
    attackWith(rolled.shifts, by, nameStress).map((hit) => ({ ...rolled, outcome: outcomeOf(rolled.shifts), ...hit })),
  );
}

function land({ boost, ...swing }: Swing, blow: Blow, endurance: number | undefined): Chance<StrikeResult> {
  const { stress, floored } = harmOf(blow, swing.hit);
  const fate = endurance === undefined ? {} : { dissipates: stress > endurance };
  const result = { ...swing, stress, boosts: Number(boost) + Number(floored), ...fate, stagedUp: null };
  return done(result, () => explainHarm(blow, swing.hit));
}

function readStaging(input: StrikeInput, { killingHands }: Blow): (result: StrikeResult) => Chance<StrikeResult> {
  if (!killingHands || input.stagedThisScene || input.fatePoints === 0) return done;
  const { fatePoints } = input;
  const freeSlots = readFreeSlots(input);
  const used = reminder(hitRules.stagingUp, "Staging up is now used for this scene.");
  const offer = offerStaging(by, freeSlots, freeSlots).explain((staging) => (staging ? [used] : []));
  return (result) => {
    if (result.stress === 0 || result.dissipates || result.spent.fatePoints >= fatePoints) return done(result);
    const spent = { ...result.spent, fatePoints: result.spent.fatePoints + 1 };
    return offer.map((stagedUp) => (stagedUp ? { ...result, spent, stagedUp } : result));
  };
}

function describeHarm({ hit, stress, dissipates }: StrikeResult): string {
  if (hit === 0) return "No hit.";
  if (stress === 0) return "The hit is shrugged off, for no stress.";
  if (dissipates === undefined) return `The target takes ${stress} stress.`;
  return `The spirit takes ${stress} stress${dissipates ? " and dissipates" : ", and can absorb it"}.`;
}

function describe(result: StrikeResult): string[] {
  const { stagedUp, drain, boosts } = result;
  return [
    describeHarm(result),
    ...(stagedUp ? [`Its ${stagedUp.from} consequence becomes ${stagedUp.to}.`] : []),
    ...(boosts > 1 ? [`Gain ${boosts} boosts.`] : describeBoost(boosts === 1)),
    ...(drain ? [describeDrain(drain)] : []),
    ...describeCost(result.cost ?? null),
    ...describeSpent(result.spent),
  ];
}

export const strike = defineAction({
  summary: "Attack a spirit or anyone else with a spell, a weapon or bare hands, and find the stress.",
  fields: strikeFields,
  rolls: opposedRolls,
  choices: { ...invokeChoice, ...costChoice, ...styleChoice, ...stagingChoice },
  adjustable: { ...adjustable, stress: "the stress of a hit" },
  measures,
  examples: [
    {
      about: "Shoot a Force 4 spirit, with advantages built up",
      input: { with: "firearm", skill: 4, bonus: 4, force: 4 },
    },
    {
      about: "Douse a fire elemental",
      input: { with: "spell", sorcery: 4, force: 4, element: "fire", attackElement: "water" },
    },
    {
      about: "Killing Hands on a guard, staging up the wound",
      input: { with: "unarmed", skill: 4, opposition: 2, killingHands: true, fatePoints: 1 },
      dice: { roll: "+0-0", opposition: "0" },
      choices: { "stage-up": ["mild"] },
    },
    { about: "A sword hit that is already rolled", input: { with: "melee-weapon", shifts: 6, force: 3 } },
  ],
  plan(input, context): Plan<StrikeResult, typeof measures> {
    const attack = readAttack(input, context);
    const endurance = readEndurance(input, context);
    // A campaign sees how the hit is absorbed, so it stages up and tells of a spirit's end afterward.
    const tracking = trackingOf(context);
    const chance = readSwing(input, context, attack)
      .step((swing) => land(swing, attack, endurance))
      .step(tracking ? done : readStaging(input, attack));
    const target = input.force === undefined ? "" : ` on a Force ${input.force} spirit`;
    const unusualSkill = input.with.id === "unarmed" && tracking?.skill !== attack.skill ? tracking?.skill : undefined;
    return {
      title: `An attack${target} with ${attack.killingHands ? "Killing Hands" : (unusualSkill ?? input.with.name)}`,
      chance,
      describe: (result) => describe(tracking ? { ...result, dissipates: undefined } : result),
      kernel: (math) => oddsWithTrack(math, chance, measures),
    };
  },
});
