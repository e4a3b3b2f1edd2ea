import { defineGear } from "../../../engine/campaigns/index.js";
import { titled } from "../content/index.js";
import { shapes, weapon } from "./shapes.js";

export const weapons = defineGear({
  key: "weapons",
  label: "Weapon",
  help: "Weapons.",
  fields: weapon,
  builtIn: { "Heavy pistol": { skill: "ranged-light", damage: 6, critical: 3, range: "medium" } },
  entries: (name, values) => ({ weapons: { [name]: values } }),
  describe: ({ skill, damage, critical, range, qualities }) =>
    [
      titled(skill),
      `damage ${damage}`,
      critical && `critical ${critical}`,
      range && `${range} range`,
      ...Object.entries(qualities).map(([quality, rating]) => `${titled(quality)} ${rating}`),
    ]
      .filter(Boolean)
      .join(", "),
});

const { armor: soak, meleeDefense, rangedDefense } = shapes.sheet;

export const armor = defineGear({
  key: "armor",
  label: "Armor",
  help: "Armor.",
  fields: { soak, meleeDefense, rangedDefense },
  builtIn: { "Armor jacket": { soak: 2 } },
  entries: (name, { soak, ...defenses }) => ({ armor: soak, ...defenses, gear: [name] }),
  describe: ({ soak, meleeDefense, rangedDefense }) =>
    `+${soak} soak${meleeDefense + rangedDefense > 0 ? `, defense ${meleeDefense} melee and ${rangedDefense} ranged` : ""}`,
});
