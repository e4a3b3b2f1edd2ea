import { defineRuleSet } from "../../engine/ruleset.js";
import { banish } from "./actions/banish.js";
import { conjure } from "./actions/conjure.js";
import { control } from "./actions/control.js";
import { spell } from "./actions/spell.js";
import { advisor } from "./advice/index.js";
import { campaign } from "./campaign/index.js";
import { spellCatalog } from "./content/spell-catalog.js";
import { totemCatalog } from "./content/totems.js";
import { switches } from "./reference/switches.js";
import { data, topics } from "./reference/topics.js";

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
  topics,
  data,
});

export type Gurps = typeof gurps;
