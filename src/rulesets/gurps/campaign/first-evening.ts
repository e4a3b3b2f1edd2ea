import type { SampleScene } from "../../../engine/campaigns/index.js";
import type { GurpsShapes } from "./shapes.js";

export const firstEvening: readonly SampleScene<GurpsShapes>[] = [
  {
    name: "The toll on Ninth Street",
    notes: [
      "Halcyon Botanics has dug up a grove, spirit and all, and keeps it under glass on its roof. The grove's old keeper is paying to have it back. The way in is a service tunnel, and a gang charges for the door.",
      "They want 500 nuyen, and would rather be paid than fight. The troll does the talking, slowly.",
      "Try: pistols barely scratch the troll, but his Will is 8 and mana spells ignore armor. Sleep can catch all three with one roll and one drain. Old Moss can call an Alley spirit first.",
      "Afterward, ask who rests. Ten minutes give back 1 fatigue, and the night shift changes in an hour.",
    ].join("\n"),
    entries: { domain: "city" },
    cast: [{ from: "ganger", count: 2 }, { from: "troll-bruiser" }],
  },
  {
    name: "The loading dock",
    notes: [
      "Two guards watch a game on one screen while the hound sleeps under the desk. The lift is behind them, inside the ward.",
      "Invisibility gets one runner past the guards, though not past the hound's nose. Cinder's is exclusive, so she can cast nothing else meanwhile.",
      "Try: have someone perceive the astral before they walk into the ward. In a fight, the hound has Magic Resistance and the guards' Kevlar is weak against a blade's point.",
      "If the ward is crossed or a shot is fired, Dr. Voss is ready upstairs, with Armor already cast.",
    ].join("\n"),
    entries: { domain: "city", indoors: true },
    wards: [
      { name: "Alarm ward", strength: 2, note: "Wakes Dr. Voss when a spell or a spirit crosses the lift door." },
    ],
    cast: [{ from: "guard", count: 2 }, { from: "cinder-hound" }],
  },
  {
    name: "The grove under glass",
    notes: [
      "Forty feet of old forest stand under a dome. City spirits stay behind, and Bear gives Old Moss +2 to call the forest's own.",
      "Dr. Voss cares more for the trees than for the company, and will not use fire until she is hurt. Have her use Spell Defense for the guard.",
      "The grove's spirit serves nobody, and lashes out at whoever is nearest. It can be seized, banished, or promised a way home.",
      "Try: a Force above Cinder's Magic gets past Spell Defense more often, but the drain then costs hit points. This is the place to spend Karma.",
    ].join("\n"),
    entries: { domain: "forest", indoors: true },
    wards: [{ name: "Binding circle", strength: 3, note: "Keeps the grove's spirit under the dome." }],
    cast: [
      { from: "corporate-mage", name: "Dr. Voss" },
      { from: "guard", name: "Roof guard" },
      { from: "thicket-spirit", name: "The grove's spirit", side: "neutral" },
    ],
  },
];
