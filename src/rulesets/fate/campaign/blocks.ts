import { defineBlocks } from "../../../engine/campaigns/index.js";
import { shapes } from "./shapes.js";

export const blocks = defineBlocks(shapes.sheet, {
  "Street samurai": {
    group: "Runners",
    summary: "Chrome, a rifle and a blade.",
    side: "party",
    open: true,
    sheet: {
      kind: "mundane",
      aspects: ["More Chrome Than Conscience", "A Code Nobody Else Keeps"],
      skills: { Shoot: 4, Fight: 3, Athletics: 3, Physique: 2, Notice: 2, Will: 2, Stealth: 1, Provoke: 1 },
      weapons: { "Assault rifle": { skill: "shoot", rating: 3 }, Katana: { skill: "fight", rating: 2 } },
      armor: 1,
      cyberware: ["Wired reflexes", "Smartlink"],
    },
  },
  Guard: {
    group: "Security",
    summary: "Paid by the hour to stand at a door.",
    side: "foe",
    sheet: {
      kind: "target",
      defense: 2,
      slots: 1,
      skills: { Shoot: 2, Fight: 1, Notice: 1 },
      weapons: { Pistol: { skill: "shoot", rating: 1 } },
    },
  },
});
