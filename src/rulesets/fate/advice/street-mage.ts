import { assumption, defineStreetMage, type Stakes } from "../../../engine/advice/index.js";

const bolt = { action: "spell", as: "mage", at: ["guard"] };
const success = (stakes: Stakes): number | undefined => stakes.success;
const takeOut = (stakes: Stakes): number | undefined => stakes.takeOut;

export const streetMage = defineStreetMage({
  assumptions: {
    sorcery: assumption("Sorcery", 4, 0, 8),
    conjuring: assumption("Conjuring", 3, 0, 8),
    will: assumption("Will", 3, 0, 8),
    physique: assumption("Physique", 1, 0, 8),
    difficulty: assumption("Difficulty of a buff", 2, 0, 12),
    spiritForce: assumption("Spirit's Force", 3, 1, 12),
    guardDefense: assumption("Guard's defense", 2, 0, 8),
    guardSlots: assumption("Guard's consequences", 0, 0, 3),
    defender: assumption("Counterspeller's Sorcery", 3, 0, 8),
  },
  characters: ({ sorcery, conjuring, will, physique, guardDefense, guardSlots, defender }) => [
    {
      id: "mage",
      name: "Mage",
      sheet: { kind: "mage", aspects: ["Awakened"], skills: { sorcery, conjuring, will, physique } },
    },
    { id: "guard", name: "Guard", sheet: { kind: "target", defense: guardDefense, slots: guardSlots } },
    {
      id: "rival",
      name: "Rival",
      sheet: { kind: "mage", npc: true, aspects: ["Awakened"], skills: { sorcery: defender } },
    },
  ],
  jobs: ({ difficulty, spiritForce }) => ({
    guard: {
      about: "An attack that is more than the guard can absorb, with no invokes.",
      command: bolt,
      rolls: ["roll", "opposition"],
      success: takeOut,
    },
    buff: {
      about: "An aspect on oneself. Magic cannot fail, so this is success at no cost.",
      command: { action: "spell", as: "mage", aspect: "Warded", difficulty },
      rolls: ["roll"],
      success,
    },
    summon: {
      about: `A Force ${spiritForce} elemental. It always comes, so this is success at no cost.`,
      command: { action: "summon", as: "mage", force: spiritForce, element: "fire" },
      rolls: ["roll"],
      success,
    },
    counterspell: {
      about: "The same attack. Sorcery always stops it, and the roll settles who takes drain.",
      command: { ...bolt, counter: "rival" },
      rolls: ["roll", "opposition"],
      success: takeOut,
    },
  }),
  describeCost: ({ drain = 0 }) => `${Number(drain.toFixed(1))} stress`,
});
