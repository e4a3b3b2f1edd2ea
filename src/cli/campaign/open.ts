import { sqliteStore } from "../../stores/sqlite.js";
import type { Campaign } from "../../table/campaign.js";
import { type Campaigns, campaignsIn } from "../../table/campaigns.js";
import type { Runtime } from "../runtime.js";

export function campaignsOf({ leyline, data }: Runtime): Campaigns {
  return campaignsIn(leyline.rulesets, sqliteStore(data));
}

export async function using(opening: Promise<Campaign>, use: (campaign: Campaign) => Promise<void>): Promise<void> {
  const campaign = await opening;
  try {
    await use(campaign);
  } finally {
    await campaign.close();
  }
}
