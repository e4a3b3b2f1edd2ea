import { defineBlocks } from "../../../engine/campaigns/index.js";
import { characteristics } from "../content/index.js";
import { shapes } from "./shapes.js";

/** The six characteristics, in the order of the printed sheet. */
export function rated(...ratings: number[]): Record<string, number | undefined> {
  return Object.fromEntries(characteristics.map((name, index) => [name, ratings[index]]));
}

export const blocks = defineBlocks(shapes.sheet, {
  "Street samurai": {
    group: "Runners",
    summary: "Chrome, a rifle and a blade.",
    side: "party",
    open: true,
    sheet: {
      kind: "mundane",
      ...rated(3, 4, 2, 2, 2, 1),
      skills: { "ranged-heavy": 2, melee: 2, athletics: 1, vigilance: 2, cool: 1 },
      armor: 2,
      essence: 2,
      weapons: {
        "Assault rifle": { skill: "ranged-heavy", damage: 8, critical: 3, range: "long" },
        Katana: { skill: "melee", damage: 3, critical: 2 },
      },
      cyberware: ["Wired reflexes", "Smartlink"],
    },
  },
  Guard: {
    group: "Security",
    summary: "Paid by the hour to stand at a door.",
    side: "foe",
    sheet: {
      kind: "rival",
      ...rated(2, 3, 2, 2, 2, 2),
      skills: { "ranged-light": 1, vigilance: 1 },
      armor: 2,
      woundThreshold: 12,
      weapons: { Pistol: { skill: "ranged-light", damage: 6, critical: 3, range: "medium" } },
    },
  },
});
