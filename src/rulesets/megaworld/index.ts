import { defineRuleSet } from "../../engine/ruleset.js";
import { advisor } from "./advice/index.js";
import { campaign } from "./campaign/index.js";
import { credits, data, topics } from "./reference.js";
import { ritual } from "./ritual.js";
import { switches } from "./rules.js";
import { spell } from "./spell.js";
import { spellCatalog } from "./spell-catalog.js";

export const megaworld = defineRuleSet({
  id: "megaworld",
  name: "MegaWorld",
  summary: "Spells priced by range, area, duration and how far they bend reality, rolled on exploding six-sided dice.",
  credits,
  actions: { spell, ritual },
  campaign,
  advisor,
  catalogs: [spellCatalog],
  switches: Object.values(switches),
  topics,
  data,
});
