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
import { type Consequence, consequences, type Element, opposingElements, traitsOf } from "../content/spirits.js";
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

/** What a spirit takes off a hit by a normal weapon. `isStrict` is asked only where it matters. */
export function resistanceOf(force: number, isStrict: () => boolean): Modifier[] {
  const [mild] = consequences;
  const resistance = modifier(hitRules.resistance, "resistance", -2);
  if (!traitsOf(force).consequences.includes(mild.id) && isStrict()) return [resistance];
  return [resistance, modifier(hitRules.ignoredConsequence, "ignored mild consequence", -mild.absorbs)];
}

export function harmOf({ killingHands, modifiers }: Blow, hit: number): Harm {
  if (hit < 1) return { stress: 0, floored: false };
  const stress = hit + total(modifiers);
  const floored = killingHands && stress < 1;
  return { stress: floored ? 1 : Math.max(0, stress), floored };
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

/** The largest hit that a spirit survives. */
export function mostAbsorbed(stressLeft: number, freeSlots: readonly Consequence[]): number {
  return consequences.reduce((sum, { id, absorbs }) => sum + (freeSlots.includes(id) ? absorbs : 0), stressLeft);
}
