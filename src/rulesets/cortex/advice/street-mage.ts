import { roughly, type Shares } from "../../../engine/actions/index.js";
import { assumption, defineStreetMage, expected } from "../../../engine/advice/index.js";
import { type Field, withDefault, word } from "../../../engine/fields/index.js";
import { d8, nameOf, type RankName, rankOf, sizes } from "../dice/ranks.js";

function die(label: string, usual: RankName): Field<RankName, string | number | undefined> {
  return withDefault(word({ label, help: `${label}, as a die.`, words: sizes.map(nameOf) }), usual);
}

const bolt = { action: "spell", as: "mage", at: ["guard"] };
const rolls = ["pool", "opposition"];

export const streetMage = defineStreetMage({
  assumptions: {
    approach: die("Approach", "d10"),
    skill: die("Sorcery and Conjuration", "d10"),
    magic: die("Magic aspect", "d8"),
    focus: die("Focus", "d6"),
    specialization: die("Specialization", "d6"),
    guardDice: assumption("Guard's number of dice", 3, 1, 5),
    guardDie: die("Guard's die", "d6"),
    defender: die("Counterspeller's Sorcery", "d8"),
  },
  characters: ({ approach, skill, magic, focus, specialization, guardDice, guardDie, defender }) => [
    {
      id: "mage",
      name: "Mage",
      sheet: {
        kind: "magician",
        approaches: { Dynamic: approach },
        skills: { Sorcery: skill, Conjuration: skill },
        magic,
        specializations: { Specialty: specialization },
        signatureAssets: { Focus: { die: focus, type: "focus" } },
      },
    },
    { id: "guard", name: "Guard", sheet: { kind: "extra", pool: `${guardDice}${guardDie}` } },
    { id: "rival", name: "Rival", sheet: { kind: "magician", skills: { Sorcery: defender }, magic: "d8" } },
  ],
  jobs: ({ guardDie }) => ({
    guard: {
      about: `An attack whose stress is larger than the guard's ${guardDie}, which takes an extra out.`,
      command: { ...bolt, with: ["Specialty"] },
      rolls,
      success: ({ takeOut }) => takeOut,
    },
    buff: {
      about: "An asset on oneself against 2d6, held by concentration.",
      command: {
        action: "spell",
        as: "mage",
        with: ["Specialty"],
        purpose: "create",
        name: "Ward",
        sustain: "concentration",
      },
      rolls,
      success: ({ success }) => success,
    },
    summon: {
      about: "A spirit of Force d8 or more, against 2d8.",
      command: { action: "conjure", as: "mage", with: ["Specialty"] },
      rolls,
      success: (_, odds) => expected(odds.effect as Shares, (effect) => rankOf(effect as RankName) >= d8),
    },
    counterspell: {
      about: "The same attack, with a Sorcery die added to the defense.",
      before: [{ action: "counterspell", as: "rival", at: ["guard"] }],
      command: { ...bolt, with: ["Specialty"] },
      rolls,
      success: ({ takeOut }) => takeOut,
    },
  }),
  describeCost: (_, odds) =>
    `a die ${roughly(expected(odds.drain as Shares, (drain) => drain !== "none"))} of the time`,
});
