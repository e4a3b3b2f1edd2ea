import { rulesets } from "../src/rulesets/index.js";
import { describeRuleSet } from "./support/properties.js";
import { toy } from "./support/toy.js";

for (const ruleset of [...rulesets, toy]) describeRuleSet(ruleset);
