import type { CampaignRules, CharacterDocument } from "../../../engine/campaigns/index.js";
import { firstEvening } from "./first-evening.js";
import type { Shapes } from "./shapes.js";
import { favorite, rated } from "./stock/shorthand.js";

const pistol = { skill: "ranged-light", damage: 6, critical: 3 };

const characters: readonly CharacterDocument[] = [
  {
    id: "mage",
    name: "Cinder",
    sheet: {
      kind: "mage",
      ...rated(2, 2, 4, 2, 3, 2),
      skills: { arcana: 2, "knowledge-magic": 2, discipline: 1, perception: 1, cool: 1 },
      armor: 1,
      foci: { "Ash Staff": { type: "staff" } },
    },
    favorites: {
      Firebolt: favorite("attack", "fire"),
      Fireball: favorite("attack", "blast", "fire"),
      Shield: favorite("barrier"),
      Hex: favorite("curse", "misfortune"),
    },
  },
  {
    id: "shaman",
    name: "Magpie",
    sheet: {
      kind: "shaman",
      ...rated(2, 2, 2, 4, 2, 3),
      skills: { primal: 2, "knowledge-magic": 2, perception: 2, survival: 1, charm: 1 },
      armor: 1,
      talents: ["totem-affinity"],
      foci: { "Bone Rattle": { type: "wand", effects: ["summon-ally"] } },
    },
    favorites: {
      Mend: favorite("heal"),
      Quicken: favorite("augment", "haste"),
      "Call Spirit": { ...favorite("conjure", "summon-ally"), creature: "Alley spirit" },
    },
  },
  {
    id: "adept",
    name: "Tempo",
    sheet: {
      kind: "adept",
      ...rated(3, 3, 2, 2, 3, 2),
      skills: { qi: 2, brawl: 2, melee: 2, athletics: 1, vigilance: 1 },
      armor: 1,
      talents: ["astral-perception"],
      weapons: { Sword: { skill: "melee", damage: 3, critical: 2, focus: true } },
    },
    favorites: {
      "Iron Skin": favorite("augment", "mystic-armor", "combat-sense"),
      "Killing Hands": favorite("augment", "critical-strike", "elemental-strike"),
    },
  },
  {
    id: "mystic",
    name: "Halfmoon",
    sheet: {
      kind: "mystic-adept",
      ...rated(2, 3, 3, 2, 3, 2),
      skills: { arcana: 1, qi: 1, discipline: 2, "knowledge-magic": 1, "ranged-light": 1, stealth: 1 },
      armor: 1,
      actions: ["attack", "mask"],
      weapons: { Pistol: pistol },
    },
    favorites: { "Dead Eye": favorite("augment", "enhanced-accuracy"), Blur: favorite("mask", "blur") },
  },
  {
    id: "guard",
    name: "Guard",
    sheet: {
      kind: "rival",
      ...rated(2, 3, 2, 2, 2, 2),
      skills: { "ranged-light": 1, vigilance: 1 },
      soak: 4,
      woundThreshold: 12,
      weapons: { Pistol: pistol },
      aura: { emotion: "bored, and a little cold", cyberware: "both eyes" },
      essence: 5,
    },
  },
  {
    id: "gangers",
    name: "Gangers",
    sheet: {
      kind: "minions",
      members: 4,
      ...rated(2, 2, 1, 2, 1, 1),
      skills: { melee: 1, coercion: 1 },
      soak: 3,
      woundThreshold: 4,
      weapons: { Chain: { skill: "melee", damage: 2, critical: 5 } },
    },
  },
  {
    id: "wage-mage",
    name: "Wage Mage",
    sheet: {
      kind: "nemesis",
      tradition: "mage",
      ...rated(2, 2, 4, 3, 3, 2),
      skills: { arcana: 3, "knowledge-magic": 2, discipline: 2, perception: 2 },
      soak: 3,
      woundThreshold: 12,
      strainThreshold: 14,
      adversary: 1,
      aura: { emotion: "calm on the surface, and afraid of the boss" },
    },
    favorites: {
      Frost: favorite("attack", "ice"),
      Doom: favorite("curse", "doom"),
      Mirror: favorite("barrier", "reflection"),
    },
  },
];

export const sample: CampaignRules<Shapes>["sample"] = {
  characters,
  scenes: firstEvening,
  scene: {
    auras: {
      "Scorched door": { hours: 1, noted: 0, signature: "Wage Mage", facts: { magic: "an Attack, with fire" } },
    },
  },
};
