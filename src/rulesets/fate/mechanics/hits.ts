import { AnswerError, type Chance, choose, done } from "../../../dice/index.js";
import { lookUp } from "../../../engine/basics/index.js";
import {
  about,
  type Line,
  line,
  type Modifier,
  modifier,
  type Party,
  sumLine,
  total,
} from "../../../engine/facts/index.js";
import { type Consequence, consequences, type Element, opposingElements } from "../content/spirits.js";
import { hitRules, rollRules } from "../reference/rules.js";
import { aboutActor } from "./sides.js";

/** Everything that stands between a hit's shifts and its stress. */
export interface Blow {
  readonly killingHands: boolean;
  readonly modifiers: readonly Modifier[];
}

interface Harm {
  readonly stress: number;
  /** Killing Hands kept the stress at 1, which earns a boost. */
  readonly floored: boolean;
}

export const killingHandsBonus = modifier(hitRules.killingHands, "Killing Hands", 1);

export function weaknessOf(own: Element, attack: Element): Modifier[] {
  return opposingElements[own] === attack ? [modifier(hitRules.weakness, `weak to ${attack}`, 2)] : [];
}

export function armorOf(armor: number): Modifier {
  return modifier(hitRules.armor, "armor", -armor);
}

export function harmOf({ killingHands, modifiers }: Blow, hit: number): Harm {
  if (hit < 1) return { stress: 0, floored: false };
  const stress = hit + total(modifiers);
  const floored = killingHands && stress < 1;
  return { stress: floored ? 1 : Math.max(0, stress), floored };
}

/** Whether a hit would have dealt stress, but for the armor. */
export function isStoppedByArmor(blow: Blow, hit: number): boolean {
  const unarmored = { ...blow, modifiers: blow.modifiers.filter(({ rule }) => rule !== hitRules.armor.id) };
  return harmOf(blow, hit).stress === 0 && harmOf(unarmored, hit).stress > 0;
}

const victimsRules = [hitRules.weakness, hitRules.armor, hitRules.resistance, hitRules.ignoredConsequence];

/** The blow without anything that the victim's sheet does to it. */
export function attackersPart({ killingHands, modifiers }: Blow): Blow {
  return { killingHands, modifiers: modifiers.filter(({ rule }) => victimsRules.every(({ id }) => id !== rule)) };
}

function hasTerms({ modifiers }: Blow): boolean {
  return modifiers.some(({ amount }) => amount !== 0);
}

/** A sum of the blow's terms, if it has any. Of a closed victim's, the players get none. */
export function sumBlow(blow: Blow, victim: Party, label: string, ...first: Modifier[]): Line[] {
  if (!hasTerms(blow)) return [];
  const sum = (words: string, { modifiers }: Blow): Line => sumLine(rollRules.attack, words, [...first, ...modifiers]);
  const own = attackersPart(blow);
  const otherwise = hasTerms(own) ? aboutActor(sum(`${label}, before any armor`, own)) : undefined;
  return [about(["caster", victim], sum(label, blow), otherwise)];
}

export function explainHarm(blow: Blow, hit: number, victim: Party = "target"): Line[] {
  if (hit < 1) return [];
  const sum = sumBlow(blow, victim, "Stress", modifier(rollRules.attack, "hit", hit));
  return harmOf(blow, hit).floored
    ? [...sum, aboutActor(line(hitRules.killingHands, "Killing Hands still deals 1, and gives a boost."))]
    : sum;
}

export interface Staging {
  readonly from: Consequence;
  readonly to: Consequence;
}

const stagings: readonly Staging[] = [
  { from: "mild", to: "moderate" },
  { from: "moderate", to: "severe" },
];

export const stagingChoice = {
  "stage-up": "With Killing Hands and a fate point: the consequence that this hit caused, mild or moderate, or no.",
};

function refuseStaging(typed: string, caused: readonly Consequence[]): undefined {
  const asked = lookUp(consequences, typed);
  if (!asked) return;
  const staging = stagings.find(({ from }) => from === asked.id);
  if (!staging)
    throw new AnswerError(`A ${asked.id} consequence cannot be staged up. Only a mild or moderate one can.`);
  const why = caused.includes(staging.from) ? `the target has no free ${staging.to} slot` : "this hit causes none";
  throw new AnswerError(`A ${asked.id} consequence cannot be staged up: ${why}.`);
}

/** `caused` are the consequences that the hit gave, or may have given, and `freeSlots` are where one could move. */
export function offerStaging(
  by: string,
  caused: readonly Consequence[],
  freeSlots: readonly Consequence[],
): Chance<Staging | null> {
  const possible = stagings.filter(({ from, to }) => caused.includes(from) && freeSlots.includes(to));
  if (possible.length === 0) return done(null);
  return choose<Staging | null>({
    id: "stage-up",
    by,
    label: "Stage up a consequence from this hit?",
    options: () => [
      { id: "no", label: "Leave it", value: null },
      ...possible.map((staging) => ({
        id: staging.from,
        label: `1 fate point: the ${staging.from} consequence becomes ${staging.to}`,
        value: staging,
      })),
    ],
    byHand: (typed) => refuseStaging(typed, caused),
  }).explain((staging) =>
    staging
      ? [aboutActor(line(hitRules.stagingLimits, `It still absorbs only as much as a ${staging.from} consequence.`))]
      : [],
  );
}
