import { writeFileSync } from "node:fs";
import { rulesets } from "../src/rulesets/index.js";
import { rulesetPage } from "./ruleset-page.js";

for (const ruleset of rulesets) writeFileSync(`docs/rules/${ruleset.id}.md`, rulesetPage(ruleset));
