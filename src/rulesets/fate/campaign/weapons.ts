import { findNamed, reject } from "../../../engine/basics/index.js";
import { firearm, type Means, meleeWeapon, unarmed } from "../mechanics/attack.js";
import { isAstral } from "./planes.js";
import type { FateCharacter, Track } from "./shapes.js";
import { ratingOf, sameName } from "./traits.js";

interface Weapon {
  readonly id: string;
  readonly skill: string;
  readonly rating: number;
  readonly means: typeof firearm | typeof meleeWeapon;
}

/** What a command says of how it attacks. */
interface Manner {
  readonly weapon?: string;
  readonly with?: { readonly id: Means; readonly name: string };
  readonly skill?: string;
  readonly track: Track;
}

export function weaponsOf({ sheet: { weapons = {} } }: FateCharacter): Weapon[] {
  return Object.entries(weapons).map(([id, one]) => ({
    id,
    ...one,
    means: one.skill === "shoot" ? firearm : meleeWeapon,
  }));
}

function usualWeapon(attacker: FateCharacter, { with: means, skill, track }: Manner): Weapon | undefined {
  if (track === "mental" || isAstral(attacker)) return undefined;
  const fitting = weaponsOf(attacker).filter((one) => {
    if (means) return one.means.id === means.id;
    if (skill !== undefined) return sameName(one.skill, skill);
    return attacker.sheet.kind !== "adept" || one.means === meleeWeapon;
  });
  const strength = (one: Weapon): number => (ratingOf(attacker, one.skill) ?? Number.MIN_SAFE_INTEGER) + one.rating;
  return fitting.sort((one, other) => strength(other) - strength(one))[0];
}

/** The weapon on the attacker's sheet that an attack uses, if any. */
export function weaponFor(attacker: FateCharacter, manner: Manner): Weapon | undefined {
  if (manner.weapon === undefined) return usualWeapon(attacker, manner);
  const weapons = weaponsOf(attacker);
  if (weapons.length === 0) reject(`${attacker.name} has no weapons. Edit the character to add one.`, "weapon");
  const weapon = findNamed("weapon", weapons, manner.weapon, "weapon");
  if (manner.with && manner.with.id !== weapon.means.id) {
    reject(`${weapon.id} is ${weapon.means.name}, not ${manner.with.name}. Give only one of the two.`, "with");
  }
  return weapon;
}

/** How one attacks who has no weapon that fits. */
export function usualMeans(attacker: FateCharacter, skill: string | undefined): typeof firearm | typeof unarmed {
  if (skill !== undefined) return sameName(skill, "shoot") ? firearm : unarmed;
  return isAstral(attacker) || attacker.sheet.kind === "adept" ? unarmed : firearm;
}
