import { defineGear } from "../../../engine/campaigns/index.js";
import { integer, toggle } from "../../../engine/fields/index.js";
import { shapes } from "./shapes.js";

const weaponList = {
  Knife: { damage: 2 },
  Club: { damage: 2 },
  Staff: { damage: 3 },
  Spear: { damage: 4 },
  Axe: { damage: 4 },
  Longsword: { damage: 5 },
  Crossbow: { damage: 5, gun: true },
  Pistol: { damage: 4, gun: true },
  Revolver: { damage: 6, gun: true },
  SMG: { damage: 3, gun: true },
  Rifle: { damage: 5, gun: true },
  "Assault rifle": { damage: 6, gun: true },
  "Sniper rifle": { damage: 10, gun: true },
};

const armorList = {
  "Cloth armor": { armorClass: 0, damageResistance: 1 },
  "Light armor": { armorClass: 2, damageResistance: 1 },
  "Medium armor": { armorClass: 3, damageResistance: 2, armorPenalty: 1 },
  "Heavy armor": { armorClass: 4, damageResistance: 3, armorPenalty: 2 },
};

export const weapons = defineGear({
  key: "weapons",
  label: "Weapon",
  help: "Weapons. Each uses the skill of the same name.",
  fields: {
    damage: integer({ label: "Damage", help: "What it adds to Build, or all that a gun deals.", min: 0, max: 99 }),
    gun: toggle({ label: "Gun", help: "It is a gun or a crossbow, and adds no Build." }),
  },
  builtIn: weaponList,
  entries: (name, { damage, gun }) => ({ [gun ? "guns" : "weapons"]: { [name]: damage } }),
  describe: ({ damage, gun }) => `${gun ? "" : "Build + "}${damage} damage`,
});

const { armorClass, damageResistance, armorPenalty } = shapes.sheet;

export const armor = defineGear({
  key: "armor",
  label: "Armor",
  help: "Armor.",
  fields: { armorClass, damageResistance, armorPenalty },
  builtIn: armorList,
  entries: (name, values) => ({ armor: name, ...values, armorPenalty: values.armorPenalty }),
  describe: ({ armorClass, damageResistance, armorPenalty }) =>
    `+${armorClass} Defense, stops ${damageResistance} damage${armorPenalty ? `, +${armorPenalty} to task numbers` : ""}`,
});

/** The entries of a sheet for some of the listed weapons. */
export function carrying(...names: (keyof typeof weaponList)[]): object {
  const those = (areGuns: boolean): object =>
    Object.fromEntries(
      names.filter((name) => "gun" in weaponList[name] === areGuns).map((name) => [name, weaponList[name].damage]),
    );
  return { weapons: those(false), guns: those(true) };
}

export function wearing(name: keyof typeof armorList): object {
  return { armor: name, ...armorList[name] };
}
