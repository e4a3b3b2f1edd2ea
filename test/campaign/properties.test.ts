import { rulesets } from "../../src/rulesets/index.js";
import { describeCampaign } from "../support/campaign-properties.js";
import { toy } from "../support/toy.js";

for (const ruleset of [...rulesets, toy]) describeCampaign(ruleset);
