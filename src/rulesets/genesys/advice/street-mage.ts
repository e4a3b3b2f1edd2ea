import { assumption, defineStreetMage, type Stakes } from "../../../engine/advice/index.js";

const bolt = { action: "spell", as: "mage", at: ["guard"], spell: "attack", effects: ["empowered"] };
const rolls = ["check"];
const success = (stakes: Stakes): number | undefined => stakes.success;
const takeOut = (stakes: Stakes): number | undefined => stakes.takeOut;

export const streetMage = defineStreetMage({
  assumptions: {
    intellect: assumption("Intellect", 4, 1, 6),
    arcana: assumption("Arcana", 2, 1, 5),
    strainThreshold: assumption("Strain threshold", 13, 1, 30),
    guardSoak: assumption("Guard's soak", 4, 0, 20),
    guardWounds: assumption("Guard's wound threshold", 5, 1, 30),
  },
  characters: ({ intellect, arcana, strainThreshold, guardSoak, guardWounds }) => [
    { id: "mage", name: "Mage", sheet: { kind: "mage", intellect, strainThreshold, skills: { arcana } } },
    { id: "guard", name: "Guard", sheet: { kind: "rival", soak: guardSoak, woundThreshold: guardWounds } },
    { id: "rival", name: "Rival", sheet: { kind: "nemesis", tradition: "mage", skills: { arcana: 1 } } },
  ],
  jobs: () => ({
    guard: { about: "An Empowered Attack, with no implement.", command: bolt, rolls, success: takeOut },
    buff: {
      about: "A Barrier on oneself, held by a maneuver each turn.",
      command: { action: "spell", as: "mage", spell: "barrier" },
      rolls,
      success,
    },
    summon: {
      about: "Conjure with Medium Summon and Summon Ally.",
      command: { action: "spell", as: "mage", spell: "conjure", effects: ["medium-summon", "summon-ally"] },
      rolls,
      success,
    },
    counterspell: {
      about: "The same Attack, with its difficulty upgraded once.",
      before: [{ action: "counterspell", as: "rival", at: ["mage"] }],
      command: bolt,
      rolls,
      success: takeOut,
    },
  }),
  describeCost: ({ drain }) => `${drain} strain`,
});
