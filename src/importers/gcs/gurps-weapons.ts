import { mostWeapons } from "../../rulesets/gurps/campaign/weapon-fields.js";
import { kindForSkill, parseDamageDice, type Weapon, type WeaponKind } from "../../rulesets/gurps/mechanics/weapons.js";
import { byName, fitNamed } from "../fitting.js";
import type { Notes } from "../notes.js";
import type { GcsCharacter } from "./read.js";
import type { GcsWeapon } from "./read-weapons.js";

/** Bullets, which GCS has as piercing, are crushing in the third edition. */
const types: Readonly<Record<string, Weapon["type"]>> = {
  cr: "crushing",
  pi: "crushing",
  cut: "cutting",
  imp: "impaling",
  burn: "fire",
};

/** GCS gives these to everyone, and a sheet has its punch already. */
const bareHands = /^natural attacks$/i;
const mostArmorPd = 2;

type Levels = Readonly<Record<string, number>>;

function kindOf({ isRanged, skills }: GcsWeapon): WeaponKind {
  if (!isRanged) return "melee";
  const kind = kindForSkill(skills[0] ?? "");
  return kind === "melee" ? "missile" : kind;
}

/** The weapon rolls against the best of its skills that the sheet has, or else DX, with a bonus that gives the saved level. */
function entryFor(weapon: GcsWeapon, skills: Levels, dx: number): object | undefined {
  const { level, accuracy } = weapon;
  const [, damage = "", type = ""] = /^([\dd+-]+)(?:\([\d.]+\))? (cr|pi|cut|imp|burn)\b/.exec(weapon.damage) ?? [];
  if (!level || !parseDamageDice(damage)) return undefined;
  const known = weapon.skills.flatMap((wanted) =>
    Object.entries(skills).filter(([name]) => name.replace(/\/TL\S*/, "") === wanted),
  );
  const [skill, base] = known.find(([, one]) => one === level) ?? known[0] ?? ["DX", dx];
  return { skill, damage, type: types[type], kind: kindOf(weapon), bonus: level - base || undefined, accuracy };
}

function nameOf({ name, usage }: GcsWeapon, all: readonly GcsWeapon[]): string {
  return usage !== "" && all.filter((one) => one.name === name).length > 1 ? `${name} (${usage})` : name;
}

export function weaponsFor(
  { weapons }: GcsCharacter,
  skills: Levels,
  dx: number,
  notes: Notes,
): Record<string, object> {
  const all = weapons
    .filter(({ name }) => !bareHands.test(name))
    .map((weapon) => ({ name: nameOf(weapon, weapons), entry: entryFor(weapon, skills, dx) }));
  const usable = all.flatMap(({ name, entry }) => (entry ? [{ name, entry }] : []));
  notes.leftOut(
    "Weapons that were saved without a level, or whose damage these rules lack",
    all.filter(({ entry }) => !entry),
  );
  const fitted = fitNamed("Weapons", usable, mostWeapons, notes);
  notes.converted("Weapons, with the level and damage that GCS saved, and without armor divisors", fitted);
  return byName(fitted, ({ entry }) => entry);
}

export function passiveDefenseFor({ damageResistance, defenseBonus }: GcsCharacter, notes: Notes): number | undefined {
  const armor = Math.max(0, Math.min(mostArmorPd, damageResistance));
  if (armor + defenseBonus <= 0) return undefined;
  const shield = defenseBonus > 0 ? `, and ${defenseBonus} for a shield` : "";
  notes.guessed(
    `The fourth edition has no PD. It is ${armor} for armor, which is the DR up to ${mostArmorPd}${shield}.`,
  );
  return armor + defenseBonus;
}
