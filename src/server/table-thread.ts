// The start of a thread that runs large tables.
import { parentPort, workerData } from "node:worker_threads";
import type { RuleSet } from "../api/engine.js";
import { sqliteStore } from "../api/sqlite.js";
import { campaignsIn } from "../api/table.js";
import { rulesets } from "../rulesets/index.js";
import { linked } from "./link.js";
import { type Keeper, openCampaign, openService } from "./table-service.js";
import type { Arrival } from "./threads.js";

const campaigns = campaignsIn<RuleSet>(rulesets, sqliteStore(workerData));

parentPort?.on("message", ({ port, opening }: Arrival) => {
  const keeper: Keeper = linked(port, () => service);
  const service = openCampaign(campaigns, opening.campaign).then((campaign) => openService(campaign, opening, keeper));
  // The first call is answered with the failure.
  service.catch(() => {});
});
