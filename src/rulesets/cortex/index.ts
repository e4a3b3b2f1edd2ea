import { defineRuleSet } from "../../engine/ruleset.js";
import { advisor } from "./advice/index.js";
import { campaign } from "./campaign/index.js";
import { assetCatalog, slotCatalog } from "./catalogs.js";
import { conjure } from "./conjure.js";
import { counterspell } from "./counterspell.js";
import { difficulties } from "./fields.js";
import { policies } from "./policies.js";
import { purposes } from "./purposes.js";
import { nameOf, sizes } from "./ranks.js";
import { topics } from "./reference.js";
import { switches } from "./rules.js";
import { spell } from "./spell.js";

export const cortex = defineRuleSet({
  id: "cortex",
  name: "Cortex Prime",
  summary: "Free-form sorcery in one roll, whose dice are shared out among the total, the effect and the Drain.",
  credits: [
    "The magic rules are those of Part IV of the Shadowrun hack for Cortex Prime on the blog Faith, Fiction & Fatherhood (2018), with conjuration from its Part V. Cortex Prime is the base game.",
  ],
  actions: { spell, conjure, counterspell },
  campaign,
  advisor,
  catalogs: [assetCatalog, slotCatalog],
  switches: Object.values(switches),
  topics,
  data: {
    dice: sizes.map(nameOf),
    purposes,
    difficulties,
    policies: policies.map(({ id, ranksBy }) => ({ id, ranksBy })),
  },
});
