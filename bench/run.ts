import { cpus } from "node:os";
import { advice } from "./advice.js";
import { app } from "./app.js";
import { longCampaign } from "./campaign.js";
import { largestImports } from "./imports.js";
import { largeTables } from "./large.js";
import { allOdds } from "./odds.js";
import { startUp } from "./start-up.js";
import { forcedKills, sharedTables } from "./table.js";
import { weighing } from "./weigh.js";

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model} (${process.arch})\n`);
console.log("| Workload | Measured | Target | Met |\n| --- | --- | --- | --- |");
const benchmarks = {
  "start-up": startUp,
  odds: allOdds,
  imports: largestImports,
  advice,
  weigh: weighing,
  campaign: longCampaign,
  large: largeTables,
  app,
  table: sharedTables,
  kills: forcedKills,
};
const wanted = process.argv.slice(2);
for (const [name, benchmark] of Object.entries(benchmarks)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const { workload, measured, target, met } of await benchmark()) {
    console.log(`| ${workload} | ${measured} | ${target} | ${met ? "yes" : "NO"} |`);
  }
}
