import { listed, rated } from "./shorthand.js";

const kind = "summon";

/** What Conjure calls. The text gives no numbers, and names only animals, magical creatures, elementals and the undead. */
export const spirits = listed(
  { group: "Spirits and summons", open: true },
  {
    "Air spirit": {
      summary: "Quick, hard to hit, and knocks people down.",
      sheet: {
        kind,
        ...rated(2, 4, 2, 2, 2, 2),
        skills: { "ranged-light": 1, coordination: 2, stealth: 2, vigilance: 1 },
        meleeDefense: 1,
        rangedDefense: 1,
        woundThreshold: 8,
        weapons: {
          Gust: { skill: "ranged-light", damage: 5, critical: 5, range: "medium", qualities: { knockdown: 1 } },
        },
      },
    },
    "Earth spirit": {
      summary: "Slow, and a wall to stand behind.",
      sheet: {
        kind,
        ...rated(4, 1, 1, 2, 3, 1),
        skills: { brawl: 1, athletics: 2, resilience: 2 },
        naturalSoak: 2,
        woundThreshold: 14,
        weapons: { "Stone fist": { skill: "brawl", damage: 2, critical: 4, qualities: { disorient: 1 } } },
      },
    },
    "Fire spirit": {
      summary: "Frail, and sets things alight.",
      sheet: {
        kind,
        ...rated(2, 3, 2, 2, 3, 2),
        skills: { "ranged-light": 2, coercion: 2 },
        naturalSoak: 1,
        woundThreshold: 10,
        weapons: { Flame: { skill: "ranged-light", damage: 6, critical: 3, range: "short", qualities: { burn: 2 } } },
      },
    },
    "Water spirit": {
      summary: "Holds its victim fast.",
      sheet: {
        kind,
        ...rated(3, 3, 2, 2, 2, 2),
        skills: { brawl: 2, athletics: 1, stealth: 1 },
        naturalSoak: 1,
        woundThreshold: 12,
        weapons: { Undertow: { skill: "brawl", damage: 2, critical: 5, qualities: { ensnare: 2 } } },
      },
    },
    "Beast spirit": {
      summary: "A tracker with teeth.",
      sheet: {
        kind,
        ...rated(3, 3, 1, 3, 2, 1),
        skills: { brawl: 2, perception: 2, survival: 2, vigilance: 1 },
        woundThreshold: 12,
        talents: ["dark-vision"],
        weapons: { Fangs: { skill: "brawl", damage: 3, critical: 3, qualities: { vicious: 1 } } },
      },
    },
    "Alley spirit": {
      summary: "Litter and shadow. It knows the neighborhood.",
      sheet: {
        kind,
        ...rated(2, 3, 2, 3, 2, 2),
        skills: { "ranged-light": 1, streetwise: 2, stealth: 2, perception: 1 },
        naturalSoak: 1,
        woundThreshold: 10,
        weapons: {
          "Flying glass": {
            skill: "ranged-light",
            damage: 6,
            critical: 3,
            range: "short",
            qualities: { disorient: 1 },
          },
        },
      },
    },
    Watcher: {
      summary: "A small, dim scout.",
      sheet: {
        kind,
        members: 1,
        ...rated(1, 3, 1, 3, 1, 1),
        woundThreshold: 3,
        silhouette: 0,
        weapons: { Pester: { skill: "brawl", damage: 2, qualities: { "stun-damage": 1, disorient: 1 } } },
      },
    },
    "Walking corpse": {
      summary: "What Necromancy raises.",
      sheet: {
        kind,
        members: 1,
        ...rated(3, 1, 1, 1, 1, 1),
        naturalSoak: 1,
        woundThreshold: 7,
        weapons: { Grasp: { skill: "brawl", damage: 1, critical: 4, qualities: { ensnare: 1 } } },
      },
    },
    "Great storm spirit": {
      summary: "Weather the size of a truck. It takes Grand Summon.",
      sheet: {
        kind,
        ...rated(4, 4, 2, 2, 3, 3),
        skills: { "ranged-heavy": 2, brawl: 2, coercion: 3, vigilance: 1 },
        naturalSoak: 1,
        woundThreshold: 20,
        silhouette: 3,
        weapons: {
          Lightning: { skill: "ranged-heavy", damage: 9, critical: 3, range: "long", qualities: { stun: 3 } },
          Buffet: { skill: "brawl", damage: 3, critical: 4, qualities: { knockdown: 1 } },
        },
      },
    },
  },
);
