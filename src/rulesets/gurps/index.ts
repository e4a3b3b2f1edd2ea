import { defineRuleSet } from "../../engine/ruleset.js";
import { advisor } from "./advice/index.js";
import { banish } from "./banish.js";
import { campaign } from "./campaign/index.js";
import { campaignTopics } from "./campaign/reference.js";
import { conjure } from "./conjure.js";
import { control } from "./control.js";
import { data, topics } from "./reference.js";
import { spell } from "./spell.js";
import { spellCatalog } from "./spell-catalog.js";
import { switches } from "./switches.js";
import { totemCatalog } from "./totems.js";

export const gurps = defineRuleSet({
  id: "gurps",
  name: "GURPS",
  summary: "Roll 3d6 under skill plus Force. The margin multiplies the damage, and every spell drains its caster.",
  credits: [
    'After "Shadowrun Style Magic in GURPS" by Todd Montgomery. The base game is GURPS third edition, from Steve Jackson Games, and the spells and totems follow Shadowrun second edition.',
  ],
  actions: { spell, conjure, banish, control },
  switches: Object.values(switches),
  campaign,
  advisor,
  catalogs: [spellCatalog, totemCatalog],
  topics: [...topics, ...campaignTopics],
  data,
});
