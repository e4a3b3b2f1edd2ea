import { defineGear } from "../../../engine/campaigns/index.js";
import { capitalized } from "../../../engine/facts/index.js";
import { amount, word } from "../../../engine/fields/index.js";
import { highestArmor, highestWeapon } from "../mechanics/fields.js";

export const weaponFields = {
  skill: word({
    label: "Skill",
    help: "Shoot for a firearm, or Fight for a melee weapon.",
    words: ["shoot", "fight"],
  }),
  rating: amount({ label: "Rating", help: "The shifts that it adds to a hit or a tie.", max: highestWeapon }),
};

export const weapons = {
  "Holdout pistol": { skill: "shoot", rating: 0 },
  Pistol: { skill: "shoot", rating: 1 },
  "Machine pistol": { skill: "shoot", rating: 1 },
  "Heavy pistol": { skill: "shoot", rating: 2 },
  Shotgun: { skill: "shoot", rating: 2 },
  "Assault rifle": { skill: "shoot", rating: 3 },
  "Sniper rifle": { skill: "shoot", rating: 4 },
  Knife: { skill: "fight", rating: 1 },
  "Stun baton": { skill: "fight", rating: 1 },
  Katana: { skill: "fight", rating: 2 },
  "Combat axe": { skill: "fight", rating: 3 },
  "Monofilament whip": { skill: "fight", rating: 4 },
} as const;

export const armors = {
  "Armor vest": { rating: 1 },
  "Riot armor": { rating: 2 },
  "Combat armor": { rating: 3 },
} as const;

export const weaponCatalog = defineGear({
  key: "weapons",
  label: "Weapon",
  help: "Weapons.",
  fields: weaponFields,
  builtIn: weapons,
  entries: (name, weapon) => ({ weapons: { [name]: weapon } }),
  describe: ({ skill, rating }) => `Weapon:${rating}, with ${capitalized(skill)}`,
});

export const armorCatalog = defineGear({
  key: "armor",
  label: "Armor",
  help: "Armor.",
  fields: { rating: amount({ label: "Rating", help: "The shifts that it takes off a hit.", max: highestArmor }) },
  builtIn: armors,
  entries: (name, { rating }) => ({ armor: rating, gear: [name] }),
  describe: ({ rating }) => `Armor:${rating}`,
});
