import { defineRuleSet } from "../../engine/ruleset.js";
import { assense } from "./actions/assense.js";
import { banish } from "./actions/banish.js";
import { check } from "./actions/check.js";
import { control } from "./actions/control.js";
import { spell } from "./actions/spell.js";
import { strike } from "./actions/strike.js";
import { summon } from "./actions/summon.js";
import { advisor } from "./advice/index.js";
import { campaign } from "./campaign/index.js";
import { spiritCatalog } from "./content/spirit-types.js";
import { stuntCatalog } from "./content/stunts.js";
import { switches } from "./reference/rules.js";
import { credits, data, topics } from "./reference/topics.js";

export const fate = defineRuleSet({
  id: "fate",
  name: "Fate Core",
  summary: "Free-form magic on four Fate dice. A spell never fails, but a poor roll brings drain and a cost.",
  credits,
  actions: { spell, summon, banish, control, strike, assense, check },
  campaign,
  advisor,
  catalogs: [stuntCatalog, spiritCatalog],
  switches: Object.values(switches),
  topics,
  data,
});

export type Fate = typeof fate;
