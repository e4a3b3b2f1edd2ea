import { defineRuleSet } from "../../engine/ruleset.js";
import { advisor } from "./advice/index.js";
import { assense } from "./assense.js";
import { banish } from "./banish.js";
import { campaign } from "./campaign/index.js";
import { stuntCatalog } from "./campaign/stunts.js";
import { check } from "./check.js";
import { control } from "./control.js";
import { credits, data, topics } from "./reference.js";
import { switches } from "./rules.js";
import { spell } from "./spell.js";
import { spiritCatalog } from "./spirit-types.js";
import { strike } from "./strike.js";
import { summon } from "./summon.js";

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
