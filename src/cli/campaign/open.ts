import { sqliteStore } from "../../api/sqlite.js";
import { type Campaign, type Campaigns, campaignsIn } from "../../api/table.js";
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
