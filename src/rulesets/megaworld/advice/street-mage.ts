import { assumption, defineStreetMage } from "../../../engine/advice/index.js";
import { count } from "../../../engine/facts/index.js";
import { withDefault, word } from "../../../engine/fields/index.js";
import { speeds, usualActions } from "../mechanics/task-number.js";

const speed = word({ label: "Actions to cast", help: "The casting time.", words: speeds.map(String) });

export const streetMage = defineStreetMage({
  assumptions: {
    power: assumption("Power", 5, 1, 12),
    skill: assumption("Skill in the sphere", 3, 1, 10),
    actions: withDefault(speed, usualActions),
    guardBuild: assumption("Guard's Build", 3, 1, 10),
    guardPower: assumption("Guard's Power", 2, 0, 10),
  },
  characters: ({ power, skill, guardBuild, guardPower }) => [
    { id: "mage", name: "Mage", sheet: { kind: "extra", power, spheres: { energy: skill, matter: skill } } },
    { id: "guard", name: "Guard", sheet: { kind: "extra", build: guardBuild, power: guardPower } },
  ],
  jobs: ({ actions }) => ({
    guard: {
      about: "A Flame Jet at 5 m that leaves no hit points.",
      command: { action: "spell", as: "mage", at: ["guard"], spell: "flame-jet", range: "5m", actions },
      rolls: ["roll"],
      success: ({ takeOut }) => takeOut,
    },
    buff: {
      about: "Enhance Attribute on oneself, for 10 minutes.",
      command: { action: "spell", as: "mage", spell: "enhance-attribute", duration: "10min", actions },
      rolls: ["roll"],
      success: ({ success }) => success,
    },
    summon: "MegaWorld has no summoning. Its spells only drive spirits off.",
    counterspell: "MegaWorld has no counterspell.",
  }),
  describeCost: ({ cost = usualActions }) => `${count(cost, "action")}, no drain`,
});
