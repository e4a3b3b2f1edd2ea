import type { CampaignRules, MoveExample } from "../../../engine/campaigns/index.js";
import { scenes } from "./scenes.js";
import type { FateShapes } from "./shapes.js";

/** Brings "nature-spirit" into the sample, for the examples that need a spirit. */
export const afterSummoning: MoveExample["after"] = [
  { input: { action: "summon", as: "shaman", force: 4 }, dice: { roll: "+000" } },
];

export const sample: CampaignRules<FateShapes>["sample"] = {
  scene: { domain: "the docks" },
  scenes,
  characters: [
    {
      id: "mage",
      name: "Cinder",
      sheet: {
        kind: "mage",
        aspects: ["Awakened Academy Dropout", "Debts in High Places", "Initiate of the Brass Lantern"],
        skills: { Sorcery: 4, Conjuring: 3, Will: 3, Investigate: 2, Lore: 2, Athletics: 1, Physique: 1, Notice: 1 },
        stunts: {
          "Ward Breaker": { skill: "Sorcery", intent: "overcome", bonus: 2, when: "against a magical barrier" },
        },
      },
      favorites: {
        Firebolt: { action: "spell", intent: "attack", attackElement: "fire" },
        Fog: { action: "spell", aspect: "Wreathed in Fog", difficulty: 2 },
        Elemental: { action: "summon", force: 3, element: "fire" },
      },
    },
    {
      id: "shaman",
      name: "Gull",
      sheet: {
        kind: "shaman",
        aspects: ["Awakened Voice of the Harbor", "Cannot Pass Up a Stray", "Knows Every Back Door"],
        skills: { Conjuring: 4, Sorcery: 3, Empathy: 3, Will: 2, Investigate: 2, Athletics: 2, Lore: 1, Stealth: 1 },
        stunts: { Totem: { skill: "Sorcery", intent: "create-advantage", bonus: 2, when: "with wind or water" } },
      },
      favorites: {
        Dread: { action: "spell", intent: "attack", track: "mental" },
        Spirit: { action: "summon", force: 4 },
        Mend: { action: "recover", skill: "Sorcery" },
      },
    },
    {
      id: "adept",
      name: "Tempo",
      sheet: {
        kind: "adept",
        aspects: ["Awakened Pit Fighter", "Never Backs Down", "Faster Than the Eye"],
        skills: { Fight: 4, Athletics: 3, Physique: 3, Will: 2, Notice: 2, Stealth: 2, Shoot: 1, Provoke: 1 },
        stunts: { "Killing Hands": {}, "Wired Nerves": { skill: "Athletics", intent: "defend", bonus: 1 } },
      },
      favorites: {
        Punch: { action: "strike", with: "unarmed" },
        Sweep: { action: "check", skill: "Fight", aspect: "Off Balance" },
      },
    },
    {
      id: "guard",
      name: "Guard",
      sheet: { kind: "target", defense: 2, slots: 1, skills: { Shoot: 2, Fight: 1, Physique: 1 } },
    },
    { id: "bruiser", name: "Bruiser", sheet: { kind: "target", defense: 1, skills: { Fight: 2, Shoot: 1 } } },
    {
      id: "rival",
      name: "Wage Mage",
      sheet: {
        kind: "mage",
        npc: true,
        aspects: ["Awakened Company Asset", "By the Book"],
        skills: { Sorcery: 3, Conjuring: 3, Will: 2, Investigate: 2, Athletics: 1 },
        refresh: 1,
      },
      favorites: {
        Stunbolt: { action: "spell", intent: "attack", track: "mental" },
        Watcher: { action: "summon", watcher: true },
      },
    },
  ],
};
