import type { Part } from "../part.js";

export interface GcsWeapon {
  readonly name: string;
  /** Such as Swung or Thrown. */
  readonly usage: string;
  readonly level?: number;
  readonly damage: string;
  readonly isRanged: boolean;
  readonly accuracy?: number;
  /** The skills that it can be used with, the most fitting first. */
  readonly skills: readonly string[];
}

function skillsOf(weapon: Part): string[] {
  return [...weapon.at("defaults").items()]
    .filter((one) => one.at("name").text() !== "")
    .sort((a, b) => (b.at("modifier").number() ?? 0) - (a.at("modifier").number() ?? 0))
    .map((one) => [one.at("name").text(), one.at("specialization").text()])
    .map(([name, specialty]) => `${name}${specialty && ` (${specialty})`}`);
}

/** Each way to attack with a piece of equipment or a trait. */
export function weaponsIn(row: Part, name: string): GcsWeapon[] {
  return [...row.at("weapons").items()].map((weapon) => {
    const accuracy = /\d+/.exec(weapon.at("accuracy").text())?.[0];
    return {
      name,
      usage: weapon.at("usage").text(),
      level: weapon.at("calc.level").number(),
      damage: weapon.at("calc.damage").text(),
      isRanged: weapon.at("range").text() !== "" || weapon.at("type").text() === "ranged_weapon",
      accuracy: accuracy === undefined ? undefined : Number(accuracy),
      skills: skillsOf(weapon),
    };
  });
}

/** A shield's Defense Bonus, which GCS writes as a bonus to Block or as a modifier that names all three defenses. */
export function defenseBonusOf(row: Part): number {
  const bonus = [...row.at("features").items()].find(
    (one) => one.at("attribute").text() === "block" || /dodge.*parry.*block/i.test(one.at("situation").text()),
  );
  return bonus?.at("amount").number() ?? 0;
}
