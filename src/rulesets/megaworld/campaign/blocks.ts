import { defineBlocks, type WrittenBlock } from "../../../engine/campaigns/index.js";
import { carrying, wearing } from "./gear.js";
import { shapes } from "./shapes.js";

function rated(build: number, reflexes: number, intellect: number, power: number, charisma: number): object {
  return { build, reflexes, intellect, power, charisma };
}

/** What Animate Object wakes when it is none of the listed objects. */
export const plainObject = "Animated object";

function woken(summary: string, sheet: object): WrittenBlock {
  return { group: "Woken objects", summary, open: true, sheet: { kind: "object", intellect: 1, power: 0, ...sheet } };
}

const hero = { group: "Heroes", side: "party", open: true } as const;
const foe = { group: "Foes", side: "foe" } as const;
const spirit = { group: "Spirits and beasts", side: "foe" } as const;

export const blocks = defineBlocks(shapes.sheet, {
  Mercenary: {
    ...hero,
    summary: "A rifle, a sword and no magic at all.",
    sheet: {
      kind: "hero",
      ...rated(5, 5, 3, 3, 4),
      ...wearing("Light armor"),
      ...carrying("Assault rifle", "Longsword"),
      skills: { "Assault rifle": 4, Longsword: 3, Perception: 2, Medicine: 1, Athletics: 2 },
      specializations: ["Assault rifle"],
      points: 20,
      money: 300,
    },
  },
  "Battle mage": {
    ...hero,
    summary: "Fire, in a hurry if need be.",
    sheet: {
      kind: "hero",
      ...rated(3, 4, 4, 5, 4),
      ...wearing("Cloth armor"),
      ...carrying("Staff"),
      spheres: { energy: 4, matter: 2, flow: 2 },
      skills: { Staff: 2, Perception: 2, Lore: 2 },
      specializations: ["Energy"],
      spells: { Spark: { sphere: "energy", quotient: 1, damaging: true } },
      points: 20,
      money: 120,
    },
    favorites: {
      "Quick spark": { action: "spell", spell: "Spark", range: "2m", actions: 1 },
      Fireball: { action: "spell", spell: "fireball", range: "10m", area: "2m" },
    },
  },
  Artificer: {
    ...hero,
    summary: "Wakes the furniture, and sends spirits home.",
    sheet: {
      kind: "hero",
      ...rated(3, 3, 5, 5, 4),
      ...wearing("Cloth armor"),
      ...carrying("Crossbow"),
      spheres: { mind: 4, matter: 3, prime: 3 },
      skills: { Crossbow: 2, Medicine: 3, Lore: 3 },
      specializations: ["Mind"],
      points: 20,
      gear: ["Chalk, wire and wax"],
      money: 200,
    },
    favorites: {
      "Dancing sword": { action: "spell", spell: "animate-object", object: "Dancing sword", keepUp: true },
      Banish: { action: "spell", spell: "dispel-spirit", range: "5m" },
    },
  },
  Scout: {
    ...hero,
    summary: "Sees first, shoots from far off, and whispers mind to mind.",
    sheet: {
      kind: "hero",
      ...rated(3, 5, 4, 4, 4),
      ...wearing("Light armor"),
      ...carrying("Rifle", "Knife"),
      spheres: { mind: 2 },
      skills: { Rifle: 3, Knife: 2, Stealth: 3, Perception: 3, Medicine: 2 },
      points: 20,
      money: 80,
    },
  },
  Guard: {
    ...foe,
    summary: "Holds a gate, and shouts for help.",
    sheet: {
      kind: "extra",
      ...rated(3, 3, 2, 2, 2),
      ...wearing("Cloth armor"),
      ...carrying("Club", "Pistol"),
      skills: { Club: 2, Pistol: 2, Perception: 1 },
    },
  },
  Bandit: {
    ...foe,
    summary: "Runs when it goes badly.",
    sheet: {
      kind: "extra",
      ...rated(2, 3, 2, 1, 2),
      ...carrying("Knife", "Crossbow"),
      skills: { Knife: 1, Crossbow: 2, Stealth: 2 },
    },
  },
  Knight: {
    ...foe,
    summary: "Plate that turns blades, though not spells.",
    sheet: {
      kind: "extra",
      ...rated(4, 3, 3, 2, 3),
      ...wearing("Heavy armor"),
      ...carrying("Longsword"),
      skills: { Longsword: 4 },
    },
  },
  Sorcerer: {
    ...foe,
    summary: "Needs four actions, and has friends to buy them.",
    sheet: {
      kind: "extra",
      ...rated(2, 3, 4, 5, 3),
      ...carrying("Knife"),
      spheres: { energy: 3, flow: 3, prime: 2 },
      skills: { Knife: 1, Lore: 3 },
    },
    favorites: {
      "Flame Jet": { action: "spell", spell: "flame-jet", range: "5m" },
      "Slow Time": { action: "spell", spell: "slow-time", range: "5m", duration: "5 turns" },
    },
  },
  "Rift hound": {
    ...spirit,
    summary: "Came through a gate that was left open.",
    sheet: {
      kind: "extra",
      ...rated(3, 5, 1, 2, 1),
      damageResistance: 1,
      weapons: { Bite: 2 },
      skills: { Bite: 3, Perception: 3 },
    },
  },
  "Restless shade": {
    ...spirit,
    open: true,
    summary: "Steel barely stirs it. Dispel Spirit does.",
    sheet: {
      kind: "spirit",
      ...rated(2, 3, 2, 3, 1),
      damageResistance: 4,
      weapons: { Chill: 2 },
      skills: { Chill: 2 },
    },
  },
  [plainObject]: woken("A chair, a broom or anything else of that size.", { build: 2, reflexes: 2 }),
  "Dancing sword": woken("Quick, sharp and easily broken.", {
    build: 1,
    reflexes: 4,
    ...carrying("Longsword"),
    skills: { Longsword: 2 },
  }),
  "Walking statue": woken("Slow, heavy and hard to chip.", {
    build: 5,
    reflexes: 2,
    damageResistance: 3,
    weapons: { Fist: 1 },
    skills: { Fist: 1 },
  }),
});
