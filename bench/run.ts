import { cpus } from "node:os";
import { longCampaign } from "./campaign.js";
import { ordinaryOdds } from "./odds.js";
import { startUp } from "./start-up.js";

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model} (${process.arch})\n`);
console.log("| Workload | Measured | Target | Met |\n| --- | --- | --- | --- |");
for (const benchmark of [startUp, ordinaryOdds, longCampaign]) {
  for (const { workload, measured, target, met } of await benchmark()) {
    console.log(`| ${workload} | ${measured} | ${target} | ${met ? "yes" : "NO"} |`);
  }
}
