import { defineRuleSet } from "../../engine/ruleset.js";
import { ritual } from "./actions/ritual.js";
import { spell } from "./actions/spell.js";
import { advisor } from "./advice/index.js";
import { campaign } from "./campaign/index.js";
import { spellCatalog } from "./content/spells.js";
import { switches } from "./reference/rules.js";
import { credits, data, topics } from "./reference/topics.js";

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

export type MegaWorld = typeof megaworld;
