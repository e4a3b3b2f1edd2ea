import type { SampleScene } from "../../../engine/campaigns/index.js";
import type { Shapes } from "./shapes.js";

const lines = (...paragraphs: string[]): string => paragraphs.join("\n");

export const firstEvening: readonly SampleScene<Shapes>[] = [
  {
    name: "The burned shop",
    notes: lines(
      "Mother Okoye sold charms here until last night. Her niece pays 4,000 to get back the clay lamp in which the family's hearth spirit lives.",
      "Let them assense the counter and the empty shelf: successes buy facts, and 1 advantage learns the thief's signature. The misery of the place puts a setback on every spell.",
      "Then the gangers come to loot. They are minions, so one Fireball with Blast hits them all. Beaten or beguiled, they tell of a Halcyon Freight van.",
    ),
    entries: {
      background: -1,
      auras: {
        "Melted counter": {
          hours: 1,
          noted: undefined,
          signature: "voss",
          facts: { magic: "an Attack, with fire", emotion: "haste, and a little shame", awakened: "a trained mage" },
        },
        "Empty shelf": {
          hours: 0,
          noted: undefined,
          signature: "the hearth spirit",
          facts: { magic: "a Conjure, very old", emotion: "it did not want to go", awakened: "a spirit of fire" },
        },
      },
    },
    wards: [{ name: "Cracked threshold", strength: 1, note: "It kept thieves out, until a stronger mage broke it." }],
    cast: [{ from: "gangers", name: "Looters" }],
  },
  {
    name: "Halcyon's loading dock",
    notes: lines(
      "Two guards, a drone and a hell hound watch the only freight lift. Nobody has to fight.",
      "A caster who projects can count them first, though the hound sees the astral. Mask or a fog gets the team across the yard, and Beguilement makes a guard helpful.",
      "The ward on the lift wakes Voss unless it is dispelled. If it does, or if shots are fired, he starts the next scene with Mirror up.",
    ),
    wards: [{ name: "Alarm on the lift", strength: 2, note: "It tells its maker when anyone Awakened passes." }],
    cast: [{ from: "guard", name: "Dock guard", count: 2 }, { from: "patrol-drone" }, { from: "hell-hound" }],
  },
  {
    name: "The roof garden",
    notes: lines(
      "A ley line crosses the roof, so every spell gains two boosts. Voss is halfway through binding the hearth spirit to the company, and it fights for him while the circle stands.",
      "He opens with Doom on the best caster, and keeps it up with a maneuver each turn. Counterspell and Barrier earn their keep here, and a conjured spirit evens the numbers.",
      "Whoever assenses him may know the signature from the shop. Dispel the circle, and the spirit changes sides. He gives up the lamp at half his wounds. Award 20 XP.",
    ),
    entries: { background: 2 },
    wards: [{ name: "Binding circle", strength: 3, note: "It holds the hearth spirit to its maker's will." }],
    cast: [
      { from: "corporate-mage", name: "Voss" },
      { from: "fire-spirit", name: "Hearth spirit", side: "foe" },
      { from: "security-squad" },
    ],
  },
];
