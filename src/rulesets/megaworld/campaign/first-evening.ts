import type { SampleScene } from "../../../engine/campaigns/index.js";
import type { MegaWorldShapes } from "./shapes.js";

export const firstEvening: readonly SampleScene<MegaWorldShapes>[] = [
  {
    name: "The ferry at dusk",
    notes: [
      "The bell of Saint Orrin's has rung by itself for three nights, and each night something has come down from the hill. The village has hired the party to stop it. Bandits hold the only ferry.",
      "They are 25 m off around a fire, and have seen nobody yet. They run once one of them falls.",
      "Try: there is time, so cast with care. A Fireball held ready goes off in one action, where a fresh one takes four. Moth can open a Telepathy link and creep ahead.",
    ].join("\n"),
    cast: [{ from: "bandit", count: 3 }],
  },
  {
    name: "The sealed gatehouse",
    notes: [
      "Sir Aldous swore to let nobody in, and has not asked why. He fights only those who force the door. The shade is the last bell-ringer, and will tell anyone who reaches its mind that a stranger has hung a gate inside the bell.",
      "Try: the door is a good place to improvise. Unlocking it nudges reality, turning it to cloth alters it, and walking through it destroys it. Old Tallow can wake the statue in the porch, or lead a ritual against the ward.",
      "Steel barely stirs the shade. Dispel Spirit needs 3 successes.",
    ].join("\n"),
    wards: [{ name: "Seal on the door", strength: 3, note: "Holds the door shut against any key." }],
    cast: [
      { from: "knight", name: "Sir Aldous", side: "neutral" },
      { from: "restless-shade", name: "The bell-ringer", side: "neutral" },
    ],
  },
  {
    name: "The belfry",
    notes: [
      "Maelis is widening the gate in the bell, to reach a brother who fell through it. The hounds are what comes out instead. She would stop if someone offered a better way, such as a Gate cast by a whole circle.",
      "If it comes to blows she starts a Flame Jet behind the hounds. It takes four actions, and is lost if she goes down first, so let the players see her begin.",
      "Try: haste, the Ash Wand's three charges, and Enhance Attribute on Cinder's Power for more dice and more damage.",
    ].join("\n"),
    wards: [
      { name: "The gate in the bell", strength: 4, note: "Lets another hound through each time the bell rings." },
    ],
    cast: [
      { from: "sorcerer", name: "Maelis" },
      { from: "rift-hound", count: 2 },
    ],
  },
];
