import { signed } from "../../../engine/facts/working.js";
import type { Topic } from "../../../engine/ruleset.js";
import { totems } from "../totems.js";
import { totemCost } from "./costs.js";
import { astralRules, harmRules, playRules, sheetRules } from "./rules.js";

export const campaignTopics: readonly Topic[] = [
  {
    id: "characters",
    name: "Building a character",
    aliases: ["points"],
    rules: Object.values(sheetRules),
    tables: () => [
      {
        title: "Totem costs",
        columns: ["Totem", "Points"],
        rows: totems.map((totem) => [totem.name, signed(totemCost(totem))]),
      },
    ],
  },
  { id: "injury", name: "Fatigue, injury and recovery", aliases: ["fatigue"], rules: Object.values(harmRules) },
  { id: "upkeep", name: "Spells, foci and spirits over time", rules: Object.values(playRules) },
  { id: "astral", name: "Astral space", rules: Object.values(astralRules) },
];
