import { readFileSync, writeFileSync } from "node:fs";
import { rulesets } from "../src/rulesets/index.js";
import { withConversionTables } from "./conversion-tables.js";
import { packSchema } from "./pack-schema.js";
import { rulesetPage } from "./ruleset-page.js";

for (const ruleset of rulesets) writeFileSync(`docs/rules/${ruleset.id}.md`, rulesetPage(ruleset));
writeFileSync("packs/pack.schema.json", packSchema(rulesets));
writeFileSync("docs/imports.md", withConversionTables(readFileSync("docs/imports.md", "utf8")));
