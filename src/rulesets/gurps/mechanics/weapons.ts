import { copies, numberedDie, type Pool, plainMinus, sumOf } from "../../../dice/index.js";
import { sides } from "../dice/success.js";
import type { physicalTypes } from "./damage.js";

export interface DamageDice {
  readonly dice: number;
  readonly adds: number;
}

export const mostDice = 30;

/** Nothing for text that is not dice, as in 2d+1. */
export function parseDamageDice(typed: string): DamageDice | undefined {
  const [, dice = "0", adds = "0"] = /^(\d{1,2})d6?([+-]\d{1,2})?$/i.exec(plainMinus(typed).replace(/\s/g, "")) ?? [];
  return Number(dice) >= 1 && Number(dice) <= mostDice ? { dice: Number(dice), adds: Number(adds) } : undefined;
}

export function damagePool(dice: number): Pool<number, number> {
  return sumOf(copies(dice, numberedDie(sides)));
}

/** The dice that are `steps` points above 1d−1. What would be +3 is another die, less 1. */
function stepsUp(steps: number): DamageDice {
  const more = Math.max(0, Math.min(mostDice - 1, Math.floor(steps / 4)));
  return { dice: 1 + more, adds: steps - 4 * more - 1 };
}

/** Thrust is 1d−1 at ST 11, and gains a point for each 2 ST. */
export function thrustAt(st: number): DamageDice {
  return stepsUp(Math.floor((st - 11) / 2));
}

/** Swing is 1d−1 at ST 9, and gains a point for each ST. */
export function swingAt(st: number): DamageDice {
  return stepsUp(st - 9);
}

/** Nothing for text that is not thrust or swing, as in thr−2 or sw+1. */
export function parseMuscleDamage(typed: string): { readonly base: "thr" | "sw"; readonly adds: number } | undefined {
  const [, base, adds = "0"] =
    /^(thr|thrust|sw|swing)([+-]\d{1,2})?$/i.exec(plainMinus(typed).replace(/\s/g, "")) ?? [];
  return base ? { base: /^t/i.test(base) ? "thr" : "sw", adds: Number(adds) } : undefined;
}

/** The dice that a sheet's damage comes to in the hands of someone with this ST. */
export function damageAt(written: string, st: number): DamageDice {
  const muscle = parseMuscleDamage(written);
  if (!muscle) return parseDamageDice(written) as DamageDice;
  const { dice, adds } = muscle.base === "thr" ? thrustAt(st) : swingAt(st);
  return { dice, adds: adds + muscle.adds };
}

export const weaponKinds = ["melee", "thrown", "missile", "gun"] as const;

export type WeaponKind = (typeof weaponKinds)[number];

const rangedSkills: readonly (readonly [RegExp, WeaponKind])[] = [
  [/\b(guns?|gunner|beam|firearms?|pistols?|rifles?|shotguns?|smg|black powder)\b/i, "gun"],
  [/\b(bow|crossbow|sling|blowpipe)\b/i, "missile"],
  [/\bthrow/i, "thrown"],
];

export function kindForSkill(skill: string): WeaponKind {
  return rangedSkills.find(([pattern]) => pattern.test(skill))?.[1] ?? "melee";
}

export interface Weapon extends DamageDice {
  readonly id: string;
  readonly skill: string;
  readonly type: (typeof physicalTypes)[number];
  readonly kind: WeaponKind;
  readonly bonus?: number;
  readonly accuracy?: number;
  readonly snapShot?: number;
  readonly unskilled?: number;
  readonly natural?: boolean;
}

const unarmedSkills = /^(brawling|boxing|judo|karate)\b/i;

export function isUnarmed({ id, skill, natural }: Weapon): boolean {
  return natural === true || unarmedSkills.test(skill) || /^(punch|kick)$/i.test(id);
}

/** The Parry that a skill gives, and how often in a turn. */
export function parryWith(skill: string, level: number): { score: number; times: number } {
  const share = unarmedSkills.test(skill) || /^(staff|fencing)\b/i.test(skill) ? 2 / 3 : 1 / 2;
  return {
    score: Math.floor(level * share) - Number(/^knife\b/i.test(skill)),
    times: /^fencing\b/i.test(skill) ? 2 : 1,
  };
}

interface Protection {
  readonly pd: number;
  readonly dr: number;
}

/** Kevlar's PD falls from 2 to 1, which leaves what a shield adds. */
export function kevlarAgainstImpaling({ pd, dr }: Protection): Protection {
  return { pd: Math.max(0, pd - 1), dr: Math.min(2, dr) };
}
