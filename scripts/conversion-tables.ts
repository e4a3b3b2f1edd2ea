// Writes the Chummer tables of docs/imports.md from the data that the conversions use.
import { spelled } from "../src/campaign/wording.js";
import { traditions } from "../src/importers/chummer/caster.js";
import { cortexTables } from "../src/importers/chummer/into/cortex.js";
import { fateTables } from "../src/importers/chummer/into/fate.js";
import { genesysTables } from "../src/importers/chummer/into/genesys.js";
import { gurpsTables } from "../src/importers/chummer/into/gurps.js";
import type { Ratings } from "../src/importers/chummer/ratings.js";
import type { Lookup } from "../src/importers/lookup.js";

const marker = "<!-- `npm run docs` writes the rest of this page. -->\n";

const games = { Genesys: genesysTables, GURPS: gurpsTables, "Cortex Prime": cortexTables, "Fate Core": fateTables };

function table(rows: readonly (readonly [string, string])[]): string {
  return rows
    .toSpliced(1, 0, ["---", "---"])
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
}

function ratingsRow({ scale, entries }: Ratings): [string, string] {
  const sources = entries.map(
    ([entry, from, only]) => `\`${entry}\` from ${from.join(" and ")}${only ? ` (${only} only)` : ""}`,
  );
  const steps = Object.entries(scale).map(([from, value]) => `${from}+ → ${value}`);
  return [sources.join(", "), typeof scale === "number" ? `add ${scale}` : steps.join(", ")];
}

function lookupTable(what: string, lookup: Lookup<unknown>): string {
  return table([
    [what, "Gives"],
    ...lookup.map(([phrases, gives]): [string, string] => [phrases.join(", "), spelled(gives)]),
  ]);
}

export function withConversionTables(page: string): string {
  const sections = Object.entries(games).flatMap(([name, { ratings, lookups }]) => [
    `### Into ${name}`,
    table([["Entries", "Scale"], ...ratings.map(ratingsRow)]),
    ...Object.entries<Lookup<unknown>>(lookups).map(([what, lookup]) => lookupTable(what, lookup)),
  ]);
  return `${[page.split(marker)[0] + marker.trim(), lookupTable("Tradition or drain", traditions), ...sections].join("\n\n")}\n`;
}
