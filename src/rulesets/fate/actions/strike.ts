import { type Chance, done } from "../../../dice/index.js";
import { type Context, defineAction, type Measures, type Plan } from "../../../engine/actions/index.js";
import { need } from "../../../engine/basics/index.js";
import { about, line, type Modifier, modifier, reminder, type Sentence, say } from "../../../engine/facts/index.js";
import { traitsOf } from "../content/spirits.js";
import { type MagicOutcome, type Outcome, outcomeOf } from "../dice/ladder.js";
import {
  type Attack,
  readAttack,
  readEndurance,
  readFreeSlots,
  type StrikeInput,
  strikeFields,
} from "../mechanics/attack.js";
import { readContest, readOpposition, rollContest, skillTerm } from "../mechanics/contest.js";
import { costChoice } from "../mechanics/costs.js";
import { attackWith, describeBoost, leastHit, magicHitOf, styleChoice, weaponHitOf } from "../mechanics/effects.js";
import { adjustable, opposedAction } from "../mechanics/fields.js";
import {
  attackersPart,
  type Blow,
  explainHarm,
  harmOf,
  isStoppedByArmor,
  offerStaging,
  type Staging,
  stagingChoice,
} from "../mechanics/hits.js";
import { type Invokes, invokeChoice, nameWorth, noInvokes, type Worth } from "../mechanics/invokes.js";
import {
  describePrice,
  explainTrack,
  type MagicRoll,
  magicCannotFail,
  oddsWithTrack,
  rollMagic,
} from "../mechanics/magic.js";
import { aboutActor, aboutBoth, namelessSides, type RollSide, type Sides, type WithSides } from "../mechanics/sides.js";
import { hitRules, rollRules } from "../reference/rules.js";

/** The attack up to its hit. A hit that was already rolled has only `shifts`, and only a spell has drain and a cost. */
interface Swing extends Partial<Omit<MagicRoll, "outcome" | "overwhelming">> {
  readonly shifts: number;
  readonly outcome?: Outcome | MagicOutcome;
  readonly spent: Invokes;
  readonly hit: number;
  readonly boost: boolean;
}

export interface StrikeResult extends Omit<Swing, "boost"> {
  /** What the target must absorb. */
  readonly stress: number;
  /** Style can give one, and so can Killing Hands or armor that stops a weapon. */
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

const role = "attacker";

function readDefense(input: StrikeInput): Modifier | undefined {
  if (input.force === undefined) return skillTerm("skill", input.opposition);
  return modifier(hitRules.spiritDefense, "Will", traitsOf(input.force).will);
}

function readSwing(input: StrikeInput, context: Context, attack: Attack): Chance<Swing> {
  const { shifts } = input;
  if (shifts !== undefined)
    return done({ shifts, spent: noInvokes, hit: weaponHitOf(shifts, attack.weapon), boost: false });
  const opposition = readOpposition(input, context, () => readDefense(input));
  const harm = (hit: number, secret?: RollSide): Worth =>
    secret === "other" ? { hit: Math.max(0, hit) } : { stress: harmOf(attack, hit).stress };
  const { actor, secret } = input.sides;
  const hitWith = (hit: number): ReturnType<typeof attackWith> =>
    attackWith(hit, actor.id, (kept) => nameWorth(harm(kept, secret)), attack.weapon);

  if (input.with.id === "spell") {
    const caster = { sorcery: need(input, "sorcery", "a spell is rolled with Sorcery"), conjuring: input.conjuring };
    const skill = modifier(rollRules.roll, "Sorcery", caster.sorcery);
    const contest = readContest(input, context, { role, skill, opposition });
    context.explain(magicCannotFail, leastHit, explainTrack(caster, contest));
    return rollMagic(contest, caster, (margin, side) => harm(magicHitOf(margin), side)).step((rolled) =>
      hitWith(magicHitOf(rolled.shifts)).map((hit) => Object.assign({}, rolled, hit)),
    );
  }

  const rating = need(input, "skill", `this attack is rolled with ${attack.skill}`);
  const skill = modifier(attack.skill === "Will" ? hitRules.closeCombat : rollRules.roll, attack.skill, rating);
  const worth = (margin: number, _: number, side?: RollSide): Worth => ({
    outcome: outcomeOf(margin),
    ...harm(weaponHitOf(margin, attack.weapon), side),
  });
  const contest = readContest(input, context, { role, skill, opposition });
  return rollContest(contest, { worth, matching: "a tie or better" }).step((rolled) =>
    hitWith(rolled.shifts).map((hit) => ({ outcome: outcomeOf(rolled.shifts), ...rolled, ...hit })),
  );
}

const armorBoost = aboutActor(line(hitRules.armorBoost, "Armor stops the hit, which gives a boost instead."));

function land({ boost, ...swing }: Swing, blow: Attack, endurance: number | undefined): Chance<StrikeResult> {
  const { stress, floored } = harmOf(blow, swing.hit);
  const stopped = blow.weapon !== undefined && isStoppedByArmor(blow, swing.hit);
  const fate = endurance === undefined ? {} : { dissipates: stress > endurance };
  const result = { stress, ...swing, boosts: Number(boost) + Number(floored || stopped), ...fate, stagedUp: null };
  return done(result, () => [...explainHarm(blow, swing.hit), ...(stopped ? [armorBoost] : [])]);
}

function readStaging(input: StrikeInput, { killingHands }: Blow): (result: StrikeResult) => Chance<StrikeResult> {
  if (!killingHands || input.stagedThisScene || input.fatePoints === 0) return done;
  const { fatePoints } = input;
  const freeSlots = readFreeSlots(input);
  const used = reminder(hitRules.stagingUp, "Staging up is now used for this scene.");
  const offer = offerStaging(role, freeSlots, freeSlots).explain((staging) => (staging ? [used] : []));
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

function describe(result: StrikeResult, blow: Blow, sides: Sides): Sentence[] {
  const { hit, stagedUp, boosts } = result;
  const dealt = `A hit for ${harmOf(attackersPart(blow), hit).stress} stress, before any armor or resistance.`;
  return [
    about(sides.other, describeHarm(result), aboutActor(hit === 0 ? describeHarm(result) : dealt)),
    ...(stagedUp ? [`Its ${stagedUp.from} consequence becomes ${stagedUp.to}.`] : []),
    ...(boosts > 1 ? [aboutActor(`Gain ${boosts} boosts.`)] : describeBoost(boosts === 1)),
    ...describePrice(result),
  ];
}

export const strike = defineAction({
  summary: "Attack a spirit or anyone else with a spell, a weapon or bare hands, and find the stress.",
  fields: strikeFields,
  ...opposedAction,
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
    {
      about: "A Weapon:2 pistol against Armor:1",
      input: { with: "firearm", skill: 3, weaponRating: 2, opposition: 2, armor: 1 },
    },
    { about: "A sword hit that is already rolled", input: { with: "melee-weapon", shifts: 6, force: 3 } },
  ],
  fromFlags: (): WithSides & Pick<StrikeInput, "weaponName"> => namelessSides(role),
  plan(input, context): Plan<StrikeResult, typeof measures> {
    const attack = readAttack(input, context);
    const endurance = readEndurance(input, context);
    // A campaign sees how the hit is absorbed, so it stages up and tells of a spirit's end afterward.
    const { sides } = input;
    const chance = readSwing(input, context, attack)
      .step((swing) => land(swing, attack, endurance))
      .step(sides.isRecorded ? done : readStaging(input, attack));
    const target = input.force === undefined ? "" : ` on a Force ${input.force} spirit`;
    const { skill = attack.skill } = sides.actor;
    const unusualSkill = input.with.id === "unarmed" && skill !== attack.skill ? skill : undefined;
    const means = attack.killingHands ? "Killing Hands" : (input.weaponName ?? unusualSkill ?? input.with.name);
    return {
      title: aboutBoth(sides, say`An attack${target} with ${means}`, aboutActor(say`An attack with ${means}`)),
      chance,
      describe: (result) => describe(sides.isRecorded ? { ...result, dissipates: undefined } : result, attack, sides),
      kernel: (math) => oddsWithTrack(math, chance, measures),
    };
  },
});
