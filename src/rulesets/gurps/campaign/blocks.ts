import { defineBlocks, type WrittenBlock } from "../../../engine/campaigns/index.js";
import { carrying, wearing } from "./gear.js";
import { shapes } from "./shapes.js";
import { spiritBlocks } from "./spirit-blocks.js";

function rated(st: number, dx: number, iq: number, ht: number): object {
  return { st, dx, iq, ht };
}

const runner = { group: "Runners", side: "party", open: true } as const;
const security = { group: "Security", side: "foe" } as const;
const street = { group: "The street", side: "foe" } as const;

const people: Readonly<Record<string, WrittenBlock>> = {
  "Street samurai": {
    ...runner,
    summary: "Wired, armored, and first to move.",
    sheet: {
      kind: "mundane",
      ...rated(13, 15, 10, 13),
      ...wearing("Light Kevlar"),
      ...carrying("Submachine gun", "Katana", "Spurs"),
      combatReflexes: true,
      highPainThreshold: true,
      karma: 2,
      essenceLoss: 4,
      cyberware: ["Wired reflexes", "Smartlink", "Spurs"],
      skills: { Guns: 17, Katana: 15, Brawling: 15, Stealth: 13, "First Aid": 11, Intimidation: 12 },
      advantages: ["Code of Honor"],
      money: 1500,
    },
  },
  Decker: {
    ...runner,
    summary: "Opens doors from the other side of town.",
    sheet: {
      kind: "mundane",
      ...rated(9, 12, 15, 10),
      ...wearing("Leather jacket"),
      ...carrying("Light pistol"),
      karma: 3,
      essenceLoss: 1,
      cyberware: ["Datajack"],
      skills: { "Computer Hacking": 17, Electronics: 15, Research: 15, Guns: 13, "First Aid": 15, Stealth: 11 },
      advantages: ["Mathematical Ability", "Curious"],
      gear: ["Cyberdeck", "Electronics kit"],
      money: 800,
    },
  },
  Face: {
    ...runner,
    summary: "Knows someone, or soon will.",
    sheet: {
      kind: "mundane",
      ...rated(10, 12, 13, 11),
      ...wearing("Light Kevlar"),
      ...carrying("Heavy pistol", "Knife"),
      will: 14,
      charisma: 3,
      karma: 3,
      skills: { "Fast-Talk": 16, Diplomacy: 15, Streetwise: 14, Disguise: 13, Guns: 14, Knife: 12 },
      advantages: ["Voice", "Contacts"],
      gear: ["Three sets of papers"],
      money: 4000,
    },
  },
  "Street mage": {
    ...runner,
    summary: "Bolts, a shield, and elementals when there is time.",
    sheet: {
      kind: "mage",
      ...rated(11, 11, 14, 11),
      ...wearing("Heavy leather"),
      ...carrying("Light pistol"),
      will: 15,
      karma: 3,
      sorcery: { combat: 15 },
      conjuring: { elemental: 15, watcher: 13 },
      magicalTheory: 13,
      skills: { Guns: 12, Occultism: 14, "First Aid": 14 },
      spells: {
        manabolt: { skill: 15, force: 6 },
        "power-missile": { skill: 14, force: 4 },
        sleep: { skill: 14, force: 4 },
        armor: { skill: 13, force: 4 },
        invisibility: { skill: 13, force: 3 },
      },
      money: 600,
    },
    favorites: {
      Manabolt: { action: "spell", spell: "manabolt", force: 5 },
      Sleep: { action: "spell", spell: "sleep" },
      Shield: { action: "spell", spell: "armor" },
    },
  },
  "Street shaman": {
    ...runner,
    summary: "Follows Rat, and has the city's spirits on call.",
    sheet: {
      kind: "shaman",
      ...rated(12, 11, 13, 12),
      ...wearing("Heavy leather"),
      ...carrying("Staff"),
      will: 15,
      charisma: 1,
      totem: "rat",
      karma: 3,
      sorcery: { combat: 15, illusion: 14 },
      conjuring: { nature: 15 },
      skills: { Staff: 13, Streetwise: 14, "First Aid": 14, Stealth: 12 },
      spells: {
        "mana-missile": { skill: 14, force: 4 },
        heal: { skill: 14, force: 4 },
        confusion: { skill: 14, force: 4 },
        "detect-enemies": { skill: 13, force: 3 },
      },
      money: 200,
    },
    favorites: {
      "Mana Missile": { action: "spell", spell: "mana-missile" },
      "Call a spirit": { action: "conjure", spirit: "nature" },
    },
  },
  Guard: {
    ...security,
    summary: "Paid by the hour to stand at a door.",
    sheet: {
      kind: "mundane",
      ...rated(11, 11, 10, 10),
      ...wearing("Light Kevlar"),
      ...carrying("Heavy pistol", "Baton"),
      skills: { Guns: 12, Shortsword: 11, "First Aid": 10 },
    },
  },
  "Response trooper": {
    ...security,
    summary: "Comes when the guard stops answering. Pistols will not do.",
    sheet: {
      kind: "mundane",
      ...rated(12, 13, 10, 12),
      ...wearing("Heavy Kevlar"),
      ...carrying("Assault rifle", "Knife"),
      will: 11,
      encumbrance: 1,
      combatReflexes: true,
      skills: { Guns: 15, Knife: 13, Tactics: 11, "First Aid": 11 },
    },
  },
  "Corporate mage": {
    ...security,
    summary: "Shields the guards, and burns whatever gets past them.",
    sheet: {
      kind: "mage",
      ...rated(10, 10, 14, 10),
      ...wearing("Light Kevlar"),
      ...carrying("Light pistol"),
      magic: 5,
      astral: "projection",
      conjure: { elemental: 3, watcher: 3 },
      sorcery: { combat: 15 },
      conjuring: { elemental: 14, watcher: 14 },
      skills: { Guns: 11 },
      spells: {
        "mana-missile": { skill: 14, force: 4 },
        flamethrower: { skill: 13, force: 5 },
        sleep: { skill: 13, force: 4 },
        armor: { skill: 13, force: 3 },
      },
    },
    favorites: {
      "Mana Missile": { action: "spell", spell: "mana-missile" },
      Flamethrower: { action: "spell", spell: "flamethrower" },
    },
  },
  "Patrol drone": {
    ...security,
    summary: "A gun on four rotors.",
    sheet: {
      kind: "mundane",
      ...rated(6, 13, 6, 9),
      ...carrying("Submachine gun"),
      pd: 3,
      dr: 5,
      highPainThreshold: true,
      skills: { Guns: 12 },
      notes: "A machine. Cast at it as a high-tech object, which mana spells cannot touch.",
    },
  },
  Ganger: {
    ...street,
    summary: "Brave in a crowd.",
    sheet: {
      kind: "mundane",
      ...rated(11, 11, 9, 10),
      ...wearing("Leather jacket"),
      ...carrying("Light pistol", "Knife"),
      skills: { Knife: 12, Guns: 11, Brawling: 12, Streetwise: 10 },
    },
  },
  "Troll bruiser": {
    ...street,
    summary: "Hard to shoot down, and easy to put to sleep.",
    sheet: {
      kind: "mundane",
      ...rated(17, 10, 8, 14),
      ...wearing("Heavy leather"),
      ...carrying("Fire axe", "Shotgun"),
      metahuman: true,
      toughness: 2,
      skills: { Axe: 12, Brawling: 13, Guns: 11, Intimidation: 13 },
    },
  },
  "Cinder hound": {
    group: "Creatures",
    side: "foe",
    summary: "An awakened guard dog that coughs fire.",
    sheet: {
      kind: "mundane",
      ...rated(12, 14, 5, 13),
      will: 12,
      pd: 1,
      dr: 2,
      magicResistance: 2,
      skills: { Brawling: 14, Tracking: 15 },
      weapons: {
        Bite: { skill: "Brawling", damage: "1d+1", type: "cutting", natural: true },
        "Fiery breath": { skill: "DX", damage: "2d-1", type: "fire", kind: "missile", natural: true },
      },
    },
  },
};

export const blocks = defineBlocks(shapes.sheet, { ...people, ...spiritBlocks });
