import { defineGear } from "../../../engine/campaigns/index.js";
import { numeral } from "../../../engine/facts/index.js";
import type { Given } from "../../../engine/fields/index.js";
import { kevlarAgainstImpaling } from "../mechanics/weapons.js";
import { shapes } from "./shapes.js";
import { weaponFields } from "./weapon-fields.js";

type Listing = Given<typeof weaponFields>;

function gun(damage: string, accuracy: number, snapShot: number): Listing {
  return { skill: "Guns", damage, accuracy, snapShot, unskilled: -4 };
}

const weaponList = {
  "Light pistol": gun("2d", 2, 10),
  "Heavy pistol": gun("2d+2", 3, 10),
  "Submachine gun": gun("3d-1", 6, 10),
  Shotgun: gun("4d", 4, 12),
  "Assault rifle": gun("5d", 9, 12),
  "Sniper rifle": gun("7d", 11, 15),
  Crossbow: { skill: "Crossbow", damage: "1d+3", type: "impaling", accuracy: 4, snapShot: 12, unskilled: -4 },
  "Throwing knife": { skill: "Knife Throwing", damage: "thr-1", type: "impaling", snapShot: 11, unskilled: -4 },
  Knife: { skill: "Knife", damage: "thr", type: "impaling", unskilled: -4 },
  Baton: { skill: "Shortsword", damage: "sw", unskilled: -5 },
  Katana: { skill: "Katana", damage: "sw+2", type: "cutting", unskilled: -5 },
  "Fire axe": { skill: "Axe", damage: "sw+3", type: "cutting", unskilled: -5 },
  Staff: { skill: "Staff", damage: "sw+2", unskilled: -5 },
  Spurs: { skill: "Brawling", damage: "thr+2", type: "impaling", unskilled: 0, natural: true },
} satisfies Record<string, Listing>;

const armorList = {
  "Leather jacket": { pd: 1, dr: 1 },
  "Heavy leather": { pd: 2, dr: 2 },
  "Light Kevlar": { pd: 2, dr: 4, kevlar: true },
  "Heavy Kevlar": { pd: 2, dr: 12, kevlar: true },
  "Riot plates": { pd: 3, dr: 8 },
};

export const weapons = defineGear({
  key: "weapons",
  label: "Weapon",
  help: "Weapons.",
  fields: weaponFields,
  builtIn: weaponList,
  entries: (name, values) => ({ weapons: { [name]: values } }),
  describe: ({ skill, damage, type, accuracy, snapShot }) =>
    [skill, `${damage.replace("-", "−")} ${type}`, accuracy && `Acc ${accuracy}`, snapShot && `SS ${snapShot}`]
      .filter(Boolean)
      .join(", "),
});

const { pd, dr, kevlar } = shapes.sheet;

export const armor = defineGear({
  key: "armor",
  label: "Armor",
  help: "Armor.",
  fields: { pd, dr, kevlar },
  builtIn: armorList,
  entries: (name, { pd, dr, kevlar }) => ({ armor: name, pd, dr, kevlar }),
  describe({ pd = 0, dr, kevlar }): string {
    const pierced = kevlarAgainstImpaling({ pd, dr });
    return `PD ${numeral(pd)}, DR ${dr}${kevlar ? ` (${pierced.pd} and ${pierced.dr} against impaling)` : ""}`;
  },
});

/** The entries of a sheet for some of the listed weapons. */
export function carrying(...names: (keyof typeof weaponList)[]): { weapons: Record<string, Listing> } {
  return { weapons: Object.fromEntries(names.map((name) => [name, weaponList[name]])) };
}

export function wearing(name: keyof typeof armorList): object {
  return { armor: name, ...armorList[name] };
}
