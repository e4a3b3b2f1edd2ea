import type { Spread } from "../../../engine/actions/index.js";
import { assumption, defineStreetMage, type Stakes } from "../../../engine/advice/index.js";

const success = (stakes: Stakes): number | undefined => stakes.success;
const takeOut = (stakes: Stakes): number | undefined => stakes.takeOut;

export const streetMage = defineStreetMage({
  assumptions: {
    skill: assumption("Skill with spells and Conjuring", 14, 3, 25),
    will: assumption("Will", 14, 3, 25),
    st: assumption("ST", 11, 1, 25),
    magic: assumption("Magic", 6, 1, 12),
    force: assumption("Force of a spell", 4, 1, 12),
    spiritForce: assumption("Spirit's Force", 3, 1, 12),
    conjure: assumption("Conjure", 3, 1, 12),
    guardHt: assumption("Guard's HT", 10, 1, 25),
    guardWill: assumption("Guard's Will", 11, 1, 25),
    defender: assumption("Counterspeller's Sorcery", 14, 3, 25),
  },
  characters: ({ skill, will, st, magic, force, conjure, guardHt, guardWill, defender }) => [
    {
      id: "mage",
      name: "Mage",
      sheet: {
        ...{ kind: "mage", st, ht: st, iq: will, magic, sorcery: { combat: skill } },
        conjure: { elemental: conjure },
        conjuring: { elemental: skill },
        spells: { manabolt: { skill, force }, armor: { skill, force } },
      },
    },
    { id: "guard", name: "Guard", sheet: { kind: "mundane", ht: guardHt, will: guardWill } },
    { id: "rival", name: "Rival", sheet: { kind: "mage", iq: defender, sorcery: { combat: defender } } },
  ],
  jobs({ force, spiritForce }) {
    const bolt = { action: "spell", as: "mage", at: ["guard"], spell: "manabolt", force };
    return {
      guard: {
        about: "A Manabolt after which he dies or passes out before he can act.",
        command: bolt,
        rolls: ["cast", "resist", "damage", "drain"],
        success: takeOut,
      },
      buff: {
        about: "Armor on oneself, held at −2 to later spells.",
        command: { action: "spell", as: "mage", spell: "armor", force },
        rolls: ["cast", "drain"],
        success,
      },
      summon: {
        about: `A Force ${spiritForce} elemental, after its ritual.`,
        command: { action: "conjure", as: "mage", spirit: "elemental", force: spiritForce },
        rolls: ["cast", "drain"],
        success,
      },
      counterspell: {
        about: "The same Manabolt, against Spell Defense.",
        command: { ...bolt, defenders: ["rival"] },
        rolls: ["cast", "defense", "resist", "damage", "drain"],
        success: takeOut,
      },
    };
  },
  describeCost: ({ drain = 0 }, odds) => `${Number(drain.toFixed(1))} ${(odds.drain as Spread).track}`,
});
