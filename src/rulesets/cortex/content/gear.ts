import { defineGear } from "../../../engine/campaigns/index.js";
import { freeText } from "../../../engine/fields/index.js";
import { storedDie } from "./catalogs.js";

export const weapons = {
  "Holdout pistol": { skill: "Firearms", die: "d4" },
  Pistol: { skill: "Firearms", die: "d6" },
  "Machine pistol": { skill: "Firearms", die: "d6" },
  "Heavy pistol": { skill: "Firearms", die: "d8" },
  Shotgun: { skill: "Firearms", die: "d8" },
  "Assault rifle": { skill: "Firearms", die: "d10" },
  "Sniper rifle": { skill: "Firearms", die: "d12" },
  Knife: { skill: "Close combat", die: "d6" },
  "Stun baton": { skill: "Close combat", die: "d6" },
  Katana: { skill: "Close combat", die: "d8" },
  "Combat axe": { skill: "Close combat", die: "d10" },
  "Compound bow": { skill: "Athletics", die: "d6" },
} as const;

export const armors = {
  "Armored clothing": { die: "d4" },
  "Armor vest": { die: "d6" },
  "Riot armor": { die: "d8" },
  "Combat armor": { die: "d10" },
} as const;

const die = storedDie("Die", "Its rating as a Signature Asset.");

export const weaponCatalog = defineGear({
  key: "weapons",
  label: "Weapon",
  help: "Weapons.",
  fields: { skill: freeText({ label: "Skill", help: "The skill that is rolled with it." }), die },
  builtIn: weapons,
  entries: (name, weapon) => ({ signatureAssets: { [name]: weapon } }),
  describe: ({ skill, die }) => `A ${die} to attack, with ${skill}`,
});

export const armorCatalog = defineGear({
  key: "armor",
  label: "Armor",
  help: "Armor.",
  fields: { die },
  builtIn: armors,
  entries: (name, { die }) => ({ signatureAssets: { [name]: { die, armor: true } } }),
  describe: ({ die }) => `A ${die} to defend`,
});
