import { armedWith } from "./gear.js";
import { favorite, listed, rated } from "./shorthand.js";

export const security = listed(
  { group: "Security", side: "foe" },
  {
    Guard: {
      summary: "Paid by the hour to stand at a door.",
      sheet: {
        kind: "rival",
        ...rated(2, 3, 2, 2, 2, 2),
        skills: { "ranged-light": 1, melee: 1, vigilance: 1 },
        armor: 2,
        woundThreshold: 12,
        weapons: armedWith("Light pistol", "Shock baton"),
        aura: { emotion: "bored, and counting the hours" },
      },
    },
    "Security squad": {
      summary: "Three minions who shoot as one.",
      sheet: {
        kind: "minions",
        members: 3,
        ...rated(2, 2, 2, 2, 2, 1),
        skills: { "ranged-heavy": 1, vigilance: 1, perception: 1 },
        armor: 2,
        woundThreshold: 5,
        weapons: armedWith("Submachine gun"),
      },
    },
    "Response trooper": {
      summary: "Who comes when the alarm is real.",
      sheet: {
        kind: "rival",
        ...rated(3, 3, 2, 2, 3, 2),
        skills: { "ranged-heavy": 2, "ranged-light": 2, brawl: 1, athletics: 1, cool: 2, vigilance: 2 },
        armor: 3,
        meleeDefense: 1,
        rangedDefense: 1,
        woundThreshold: 14,
        essence: 4,
        weapons: armedWith("Assault rifle", "Grenade"),
        aura: { emotion: "keyed up", cyberware: "eyes, ears and spine" },
      },
    },
    "Corporate mage": {
      summary: "A salaried caster, with a pension to protect.",
      sheet: {
        kind: "nemesis",
        tradition: "mage",
        ...rated(2, 2, 4, 3, 3, 2),
        skills: { arcana: 3, "knowledge-magic": 2, discipline: 2, perception: 2, cool: 1 },
        armor: 1,
        woundThreshold: 12,
        strainThreshold: 14,
        adversary: 1,
        foci: { "Company wand": { type: "wand", effects: ["ice"] } },
        aura: { emotion: "calm on the surface, and afraid of the boss" },
      },
      favorites: {
        Frost: favorite("attack", "ice"),
        Doom: favorite("curse", "doom"),
        Mirror: favorite("barrier", "reflection"),
      },
    },
    "Patrol drone": {
      summary: "Four rotors and a gun. It has no aura to speak of.",
      sheet: {
        kind: "rival",
        ...rated(1, 3, 1, 2, 1, 1),
        skills: { "ranged-light": 1, perception: 2, vigilance: 2 },
        armor: 2,
        rangedDefense: 1,
        woundThreshold: 6,
        silhouette: 0,
        talents: ["dark-vision"],
        weapons: armedWith("Machine pistol"),
        aura: { health: "nothing lives here", emotion: "none", essence: "none" },
      },
    },
    "Gun turret": {
      summary: "Bolted down, and covers the whole hall.",
      sheet: {
        kind: "rival",
        ...rated(3, 2, 1, 1, 1, 1),
        skills: { gunnery: 2, vigilance: 1 },
        armor: 3,
        woundThreshold: 8,
        talents: ["dark-vision"],
        weapons: armedWith("Mounted gun"),
        aura: { health: "nothing lives here", emotion: "none", essence: "none" },
      },
    },
  },
);

export const street = listed(
  { group: "The street", side: "foe" },
  {
    Gangers: {
      summary: "Four minions, brave in a bunch.",
      sheet: {
        kind: "minions",
        members: 4,
        ...rated(2, 2, 1, 2, 1, 1),
        skills: { melee: 1, "ranged-light": 1, coercion: 1 },
        armor: 1,
        woundThreshold: 4,
        weapons: armedWith("Club", "Hold-out pistol"),
      },
    },
    "Troll enforcer": {
      summary: "Fills the doorway, and collects what is owed.",
      sheet: {
        kind: "rival",
        ...rated(5, 2, 1, 2, 2, 1),
        skills: { melee: 2, brawl: 2, "ranged-heavy": 1, coercion: 2, resilience: 2 },
        armor: 1,
        naturalSoak: 1,
        woundThreshold: 18,
        talents: ["dark-vision"],
        weapons: armedWith("Combat axe", "Shotgun"),
      },
    },
    "Hired killer": {
      summary: "More chrome than conscience.",
      sheet: {
        kind: "nemesis",
        ...rated(3, 4, 2, 3, 3, 1),
        skills: { "ranged-heavy": 3, brawl: 3, stealth: 3, cool: 2, vigilance: 2, discipline: 1 },
        armor: 1,
        rangedDefense: 1,
        woundThreshold: 15,
        strainThreshold: 12,
        adversary: 2,
        essence: 1,
        weapons: armedWith("Marksman's rifle", "Cyber spurs"),
        aura: { emotion: "almost nothing", cyberware: "all four limbs, the eyes and the spine" },
      },
    },
    "Toxic shaman": {
      summary: "Speaks for a poisoned river.",
      sheet: {
        kind: "nemesis",
        tradition: "shaman",
        ...rated(2, 2, 2, 4, 3, 3),
        skills: { primal: 3, "knowledge-magic": 3, discipline: 1, resilience: 3, survival: 2, vigilance: 1 },
        armor: 1,
        woundThreshold: 13,
        strainThreshold: 15,
        adversary: 1,
        foci: { "Rusted pipe": { type: "staff" } },
        aura: { emotion: "grief, long since gone sour", diagnosis: "heavy metals, in every organ" },
      },
      favorites: {
        Blight: favorite("attack", "poisonous"),
        Smog: favorite("deception", "range", "burn"),
        "Call Sludge": { ...favorite("conjure", "medium-summon", "summon-ally"), creature: "Water spirit" },
      },
    },
  },
);

export const critters = listed(
  { group: "Paranormal animals", side: "foe" },
  {
    "Hell hound": {
      summary: "A guard dog that sees the astral and breathes fire.",
      sheet: {
        kind: "rival",
        ...rated(3, 3, 1, 3, 2, 1),
        skills: { brawl: 2, "ranged-light": 1, perception: 2, vigilance: 2, athletics: 1 },
        naturalSoak: 1,
        woundThreshold: 11,
        talents: ["dual-natured", "dark-vision"],
        weapons: {
          Bite: { skill: "brawl", damage: 2, critical: 3, qualities: { knockdown: 1 } },
          "Fiery breath": { skill: "ranged-light", damage: 6, critical: 4, range: "short", qualities: { burn: 1 } },
        },
      },
    },
    Ghouls: {
      summary: "Three minions, blind and hungry, who hunt by aura.",
      sheet: {
        kind: "minions",
        members: 3,
        ...rated(3, 2, 1, 2, 2, 1),
        skills: { brawl: 1, stealth: 1, perception: 1 },
        woundThreshold: 6,
        talents: ["dual-natured", "dark-vision"],
        weapons: { Talons: { skill: "brawl", damage: 2, critical: 3, qualities: { vicious: 1 } } },
      },
    },
  },
);
