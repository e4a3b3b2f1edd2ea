import { once } from "../../../../engine/basics/index.js";
import { defineGear } from "../../../../engine/campaigns/index.js";
import { type Given, parseFields, toggle, type Values } from "../../../../engine/fields/index.js";
import type { Pack } from "../../../../engine/packs/packs.js";
import { nameSkill, type Quality, tagsOf, titled } from "../../content/index.js";
import { shapes, weapon } from "../shapes.js";

const weaponFields = {
  ...weapon,
  twoHanded: toggle({ label: "Two-handed", help: "A melee weapon that Conjure calls only with Medium Summon." }),
};

const weaponList = {
  "Hold-out pistol": { skill: "ranged-light", damage: 4, critical: 4, range: "short" },
  "Light pistol": { skill: "ranged-light", damage: 5, critical: 3, range: "medium" },
  "Heavy pistol": { skill: "ranged-light", damage: 7, critical: 3, range: "medium" },
  "Machine pistol": { skill: "ranged-light", damage: 5, critical: 4, range: "short", qualities: { "auto-fire": 1 } },
  Taser: { skill: "ranged-light", damage: 6, range: "short", qualities: { "stun-damage": 1, disorient: 2 } },
  Grenade: { skill: "ranged-light", damage: 8, critical: 4, range: "short", qualities: { blast: 5 }, slow: true },
  "Submachine gun": { skill: "ranged-heavy", damage: 6, critical: 3, range: "medium", qualities: { "auto-fire": 1 } },
  Shotgun: { skill: "ranged-heavy", damage: 9, critical: 3, range: "short", qualities: { knockdown: 1, vicious: 1 } },
  "Assault rifle": { skill: "ranged-heavy", damage: 8, critical: 4, range: "long", qualities: { "auto-fire": 1 } },
  "Marksman's rifle": {
    skill: "ranged-heavy",
    damage: 9,
    critical: 3,
    range: "extreme",
    qualities: { accurate: 1, pierce: 1 },
  },
  "Mounted gun": { skill: "gunnery", damage: 10, critical: 4, range: "long", qualities: { "auto-fire": 1 } },
  Knife: { skill: "melee", damage: 1, critical: 3, qualities: { pierce: 1 } },
  Club: { skill: "melee", damage: 2, critical: 5, qualities: { disorient: 1 } },
  "Shock baton": { skill: "melee", damage: 3, qualities: { "stun-damage": 1, stun: 2 } },
  Sword: { skill: "melee", damage: 3, critical: 3 },
  Katana: { skill: "melee", damage: 3, critical: 2, qualities: { pierce: 1 }, twoHanded: true },
  "Combat axe": { skill: "melee", damage: 5, critical: 3, qualities: { vicious: 1 }, twoHanded: true },
  "Cyber spurs": { skill: "brawl", damage: 2, critical: 3, qualities: { vicious: 1 } },
} satisfies Record<string, Given<typeof weaponFields>>;

const unrated: readonly Quality[] = ["auto-fire", "knockdown", "stun-damage", "sunder"];

type Described = Pick<Values<typeof weapon>, "skill" | "damage"> &
  Partial<Pick<Values<typeof weapon>, "critical" | "range">> & { readonly qualities: Partial<Record<Quality, number>> };

export function describeWeapon({ skill, damage, critical, range, qualities }: Described): string {
  const rated = Object.entries(qualities).map(([quality, rating]) =>
    unrated.includes(quality as Quality) ? titled(quality).replace("Auto F", "Auto-f") : `${titled(quality)} ${rating}`,
  );
  const harm = `damage ${tagsOf(skill).includes("ranged") ? "" : "+"}${damage}`;
  return [nameSkill(skill), harm, critical && `critical ${critical}`, range && `${range} range`, ...rated]
    .filter(Boolean)
    .join(", ");
}

export const weapons = defineGear({
  key: "weapons",
  label: "Weapon",
  help: "Weapons.",
  fields: weaponFields,
  builtIn: weaponList,
  entries: (name, { twoHanded: _, ...values }) => ({ weapons: { [name]: values } }),
  describe: (values) => describeWeapon(values),
});

export type ListedWeapon = Values<typeof weaponFields> & { readonly id: string; readonly name: string };

export const weaponsUnder = once((packs: readonly Pack[]): ListedWeapon[] =>
  weapons.under(packs).map(({ id, name, written }) => ({ id, name, ...parseFields(weaponFields, written) })),
);

/** Listed weapons, as a sheet holds them. */
export function armedWith(...names: (keyof typeof weaponList)[]): Record<string, object> {
  const listed: Record<string, Given<typeof weaponFields>> = weaponList;
  return Object.fromEntries(
    names.map((name) => {
      const { twoHanded: _, ...values } = listed[name] as Given<typeof weaponFields>;
      return [name, values];
    }),
  );
}

const { armor: soak, meleeDefense, rangedDefense } = shapes.sheet;

export const armor = defineGear({
  key: "armor",
  label: "Armor",
  help: "Armor.",
  fields: { soak, meleeDefense, rangedDefense },
  builtIn: {
    "Armored clothing": { soak: 1 },
    "Lined coat": { soak: 1, rangedDefense: 1 },
    "Armor jacket": { soak: 2 },
    "Riot gear": { soak: 2, meleeDefense: 1 },
    "Full body armor": { soak: 3, meleeDefense: 1, rangedDefense: 1 },
  },
  entries: (name, { soak, ...defenses }) => ({ armor: soak, ...defenses, gear: [name] }),
  describe: ({ soak, meleeDefense, rangedDefense }) =>
    [
      `+${soak} soak`,
      meleeDefense && `melee defense ${meleeDefense}`,
      rangedDefense && `ranged defense ${rangedDefense}`,
    ]
      .filter(Boolean)
      .join(", "),
});
