import { type Chance, done, numberedDie, type Roll, roll, sumOf } from "../../../dice/index.js";
import {
  about,
  capitalized,
  type Modifier,
  modifier,
  type Party,
  sumLine,
  total,
} from "../../../engine/facts/index.js";
import {
  type Characteristic,
  injuredCharacteristics,
  injuries,
  lasting,
  lower,
  rollAmount,
  type Sourced,
  severities,
  sourced,
} from "../content/index.js";
import { rules } from "../reference/index.js";

export interface CriticalInjury {
  readonly total: number;
  readonly id: string;
  readonly name: string;
  readonly says: string;
  readonly severity: (typeof severities)[number]["id"];
  /** The characteristic that it lowers. */
  readonly characteristic?: Characteristic;
  readonly consequences: readonly Sourced[];
}

export const injuryRolls = {
  critical: "The d100 of a Critical Injury, from 1 to 100.",
  injury: "The d10 that picks the characteristic for a Horrific or Gruesome Injury.",
};

export const injuryAdjustable = { critical: "the Critical Injury roll" };

export const targetCriticals = rollAmount("Target's Critical Injuries", "The target's unhealed Critical Injuries.", 20);

const step = 10;
export const injuryRoll: Roll<number, number> = {
  id: "critical",
  by: "caster",
  label: "Critical Injury",
  pool: sumOf([numberedDie(100)]),
};
export const characteristicRoll: Roll<number, number> = {
  id: "injury",
  by: "caster",
  label: "Injured characteristic",
  pool: sumOf([numberedDie(10)]),
};

function rowAt<Row extends { readonly from: number }>(rows: readonly Row[], value: number): Row {
  return rows.reduce((found, row) => (row.from <= value ? row : found));
}

export function injuryBonus(unhealed: number, vicious: number, purchases: number): Modifier[] {
  return [
    modifier(rules.criticalInjury, "unhealed injuries", step * unhealed),
    modifier(rules.criticalInjury, "Vicious", step * vicious),
    modifier(rules.criticalInjury, "further purchases", step * (purchases - 1)),
  ];
}

export function injuryTotal(face: number, bonus: readonly Modifier[], victim: Party = "target"): Chance<number> {
  const terms = [modifier(rules.criticalInjury, "rolled", face), ...bonus];
  return done(Math.max(1, total(terms)), () => [
    about(victim, sumLine(rules.criticalInjury, "Injury", terms, "critical")),
  ]);
}

export function lowersCharacteristic(sum: number): boolean {
  return rowAt(injuries, sum).lowers !== undefined;
}

/** `face` is that of `characteristicRoll`, for an injury that lowers one. */
export function injuryAt(sum: number, face = 1): CriticalInjury {
  const { id, name, says, gives, lowers } = rowAt(injuries, sum);
  const injury = { total: sum, id, name, says, severity: rowAt(severities, sum).id, consequences: sourced(id, gives) };
  if (!lowers) return injury;
  const characteristic = rowAt(injuredCharacteristics, face).id;
  return { ...injury, characteristic, consequences: sourced(id, [lasting("target", lowers, lower(characteristic))]) };
}

export function rollInjury(bonus: readonly Modifier[]): Chance<CriticalInjury> {
  return roll(injuryRoll)
    .step((face) => injuryTotal(face, bonus))
    .step((sum) =>
      lowersCharacteristic(sum) ? roll(characteristicRoll).map((face) => injuryAt(sum, face)) : done(injuryAt(sum)),
    );
}

export function describeInjury({ total: sum, name, says, severity, characteristic }: CriticalInjury): string {
  const which = characteristic ? ` It is ${capitalized(characteristic)}.` : "";
  return `Critical Injury ${sum}: ${name}${severity === "dead" ? "" : ` (${capitalized(severity)})`}. ${says}${which}`;
}
