import { describeRuleSet } from "./support/properties.js";
import { toy } from "./support/toy.js";

for (const ruleset of [toy]) describeRuleSet(ruleset);
