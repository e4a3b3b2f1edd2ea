import { sqliteStore } from "../../api/sqlite.js";
import { type Campaign, type Campaigns, campaignsIn } from "../../api/table.js";
import type { Runtime } from "../runtime.js";

export function campaignsOf({ leyline, data }: Runtime): Campaigns {
  return campaignsIn(leyline.rulesets, sqliteStore(data));
}

export async function using<T>(opening: Promise<Campaign>, use: (campaign: Campaign) => Promise<T>): Promise<T> {
  const campaign = await opening;
  return use(campaign).finally(() => campaign.close());
}

export function inCampaign<T>(runtime: Runtime, name: string, use: (campaign: Campaign) => Promise<T>): Promise<T> {
  return using(campaignsOf(runtime).open(name), use);
}
