import { defineRuleSet } from "../../engine/ruleset.js";
import { assense } from "./actions/assense.js";
import { check } from "./actions/check.js";
import { critical } from "./actions/critical.js";
import { senseBody } from "./actions/sense-body.js";
import { spell } from "./actions/spell.js";
import { advisor } from "./advice/index.js";
import { campaign } from "./campaign/index.js";
import { adeptPowers } from "./content/adept-powers.js";
import { effectCatalog, implementCatalog, powerCatalog, spellCatalog } from "./content/catalogs.js";
import { implementList } from "./content/implements.js";
import { injuries } from "./content/injuries.js";
import { spells } from "./content/spells/index.js";
import { switches } from "./reference/switches.js";
import { topics } from "./reference/topics.js";

export const genesys = defineRuleSet({
  id: "genesys",
  name: "Genesys",
  summary: "Shadowrun magic on the narrative dice: build a spell from effects, roll the pool, and spend what comes up.",
  credits: [
    'The magic system is from the "Shadowrun: Genesys" conversion, published on World Anvil by lyinggod.',
    "Its base game is Genesys, by Fantasy Flight Games. Predict's effects and two of Mask's costs come from the Genesys Expanded Player's Guide.",
  ],
  actions: { spell, check, assense, "sense-body": senseBody, critical },
  switches: Object.values(switches),
  campaign,
  advisor,
  catalogs: [spellCatalog, effectCatalog, powerCatalog, implementCatalog],
  topics,
  data: { spells, adeptPowers, implements: implementList, criticalInjuries: injuries },
});

export type Genesys = typeof genesys;
