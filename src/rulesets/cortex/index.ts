import { defineRuleSet } from "../../engine/ruleset.js";
import { conjure } from "./actions/conjure.js";
import { counterspell } from "./actions/counterspell.js";
import { spell } from "./actions/spell.js";
import { advisor } from "./advice/index.js";
import { campaign } from "./campaign/index.js";
import { assetCatalog, slotCatalog } from "./content/catalogs.js";
import { nameOf, sizes } from "./dice/ranks.js";
import { policies } from "./mechanics/assigning/policies.js";
import { difficulties } from "./mechanics/fields.js";
import { purposes } from "./mechanics/purposes.js";
import { switches } from "./reference/rules.js";
import { topics } from "./reference/topics.js";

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

export type Cortex = typeof cortex;
