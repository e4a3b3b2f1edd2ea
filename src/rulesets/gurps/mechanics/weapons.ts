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

/** Thrust is 1d−1 at ST 11, and gains a point for each 2 ST. What would be +3 is another die, less 1. */
export function thrustAt(st: number): DamageDice {
  const steps = Math.floor((st - 11) / 2);
  const more = Math.max(0, Math.floor(steps / 4));
  return { dice: 1 + more, adds: steps - 4 * more - 1 };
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
}

const unarmedSkills = /^(brawling|boxing|judo|karate)\b/i;

export function isUnarmed({ id, skill }: Weapon): boolean {
  return unarmedSkills.test(skill) || /^(punch|kick)$/i.test(id);
}

/** The Parry that a skill gives, and how often in a turn. */
export function parryWith(skill: string, level: number): { score: number; times: number } {
  const share = unarmedSkills.test(skill) || /^(staff|fencing)\b/i.test(skill) ? 2 / 3 : 1 / 2;
  return {
    score: Math.floor(level * share) - Number(/^knife\b/i.test(skill)),
    times: /^fencing\b/i.test(skill) ? 2 : 1,
  };
}
