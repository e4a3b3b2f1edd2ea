import {
  about,
  joined,
  type Line,
  line,
  numeral,
  type Phrase,
  reminder,
  say,
  signed,
} from "../../../engine/facts/index.js";
import { type Bands, inBand, type Level } from "../content/levels.js";
import { pools, sides } from "../dice/success.js";
import { effectRules } from "../reference/rules.js";
import { switches } from "../reference/switches.js";
import { casterLine } from "./caster.js";
import type { Track } from "./drain.js";
import type { OwnRoll } from "./karma.js";
import { partyOf, type Someone } from "./opponent.js";

interface DamageType {
  readonly least: number;
  readonly factor: number;
  /** The most that one hit does, in multiples of HT, wherever the type is capped. */
  readonly cap?: number;
}

export const physicalTypes = ["crushing", "cutting", "impaling", "fire"] as const;

export type DamageTypeId = (typeof physicalTypes)[number] | "mana";

export const damageTypes: Readonly<Record<DamageTypeId, DamageType>> = {
  mana: { least: 0, factor: 1, cap: 2 },
  crushing: { least: 0, factor: 1 },
  cutting: { least: 1, factor: 1.5 },
  impaling: { least: 1, factor: 2, cap: 1 },
  fire: { least: 0, factor: 1, cap: 2 },
};

export const multipliers: Bands = [
  { from: 1, value: 1 },
  { from: 2, value: 1.5 },
  { from: 3, value: 2 },
  { from: 5, value: 3 },
  { from: 7, value: 4 },
  { from: 9, value: 5 },
];

const lastListedPoints = 11;
const deathRollStep = 5;
const fatalMultiple = 5;

export interface Attack {
  readonly level: Level;
  /** The level's constant, with any adjustments. */
  readonly adds: number;
  readonly type: DamageTypeId;
  readonly track: Track;
  readonly capped: boolean;
}

export interface Body extends Someone {
  readonly dr: number;
  readonly ht?: number;
}

export function makeDamageDice(dice: number, adds: number): string {
  return `${dice}d${adds === 0 ? "" : signed(adds)}`;
}

export function multiplierFor(points: number): number {
  return inBand(multipliers, points);
}

export function basicDamage({ adds, type }: Pick<Attack, "adds" | "type">, rolled: number): number {
  return Math.max(damageTypes[type].least, rolled + adds);
}

export function multiplied(attack: Attack, rolled: number, multiplier: number): number {
  return Math.floor(basicDamage(attack, rolled) * multiplier);
}

export function pastArmor(type: DamageTypeId, damage: number, dr: number): number {
  return Math.floor(Math.max(0, damage - dr) * damageTypes[type].factor);
}

export function capFor({ type, capped }: Attack, { ht }: Pick<Body, "ht">): number {
  const { cap } = damageTypes[type];
  return capped && cap !== undefined && ht !== undefined ? cap * ht : Number.POSITIVE_INFINITY;
}

export function damageTo(body: Body, attack: Attack, rolled: number, multiplier: number): number {
  return Math.min(pastArmor(attack.type, multiplied(attack, rolled, multiplier), body.dr), capFor(attack, body));
}

export function damageRoll(attack: Attack): OwnRoll {
  const { dice } = attack.level;
  const worth = (rolled: number): string => `${basicDamage(attack, rolled)} damage before the multiplier`;
  return { id: "damage", label: "Damage", pool: pools[dice], ideal: dice * sides, worth };
}

/** The steps of `pastArmor` that change something. */
export function armorLines(prefix: Phrase, type: DamageTypeId, damage: number, dr: number, whose: string): Line[] {
  const { factor } = damageTypes[type];
  const through = pastArmor(type, damage, dr);
  const lines: Line[] = [];
  if (dr > 0) lines.push(line(effectRules.damageOrder, say`${prefix}DR ${dr} leaves ${Math.max(0, damage - dr)}.`));
  if (factor !== 1 && through > 0)
    lines.push(line(effectRules.damageType, say`${prefix}× ${factor} for ${type} = ${through}.`));
  return lines.map((step) => about(whose, step));
}

/** The steps of `damageTo` that change something. `prefix` tells several targets apart. */
export function damageLines(prefix: Phrase, body: Body, attack: Attack, rolled: number, points: number): Line[] {
  const { type, adds } = attack;
  const whose = partyOf(body);
  const multiplier = multiplierFor(points);
  const basic = basicDamage(attack, rolled);
  const raw = multiplied(attack, rolled, multiplier);

  const taken = damageTo(body, attack, rolled, multiplier);
  const floored = basic !== rolled + adds;
  const dice = floored || adds === 0 ? basic : `(${rolled} ${adds < 0 ? "−" : "+"} ${Math.abs(adds)})`;
  const rule = points === 1 || points > lastListedPoints ? effectRules.multiplierEnds : effectRules.damage;
  const lines: Line[] = [];
  if (floored)
    lines.push(casterLine(effectRules.damageOrder, say`${prefix}${numeral(rolled + adds)} damage counts as ${basic}.`));
  const felt = about(whose, say`${prefix}The spell does ${raw} damage.`);
  lines.push(casterLine(rule, say`${prefix}${dice} × ${multiplier} for ${points} net = ${raw} damage.`, felt));
  lines.push(...armorLines(prefix, type, raw, body.dr, whose));
  if (taken < pastArmor(type, raw, body.dr)) {
    const cap = type === "mana" ? effectRules.manaCap : switches.blowThrough;
    lines.push(about(whose, line(cap, joined([prefix, `HT ${body.ht} caps it at ${taken}.`]))));
  }
  // A campaign rolls for a character's stun itself.
  if (!body.id && attack.track === "injury" && body.ht !== undefined && stuns(taken, body.ht))
    lines.push(reminder(effectRules.stunned, say`${prefix}Over half HT: stunned, and a HT roll to stay standing.`));
  return lines;
}

export function stuns(injury: number, ht: number): boolean {
  return injury > ht / 2;
}

export function isPastHope(ht: number, hitPoints: number): boolean {
  return hitPoints <= -fatalMultiple * ht;
}

/** The hit points at which a fall from one number of them to another calls for a roll to live. */
export function deathRollsBetween(ht: number, from: number, to: number): number[] {
  const thresholds: number[] = [];
  for (let at = -ht; at >= to; at -= deathRollStep) if (at < from) thresholds.push(at);
  return thresholds;
}
