import { rulesets } from "../rulesets/index.js";
import type { Campaign } from "../table/campaign.js";
import { campaignsIn } from "../table/campaigns.js";
import { piecesOf } from "./files.js";
import { store } from "./storage.js";

// This module brings in the rules, so the first screen loads it only on demand.

export const campaigns = campaignsIn(rulesets, store);

/** Asks the browser not to evict what it keeps for this address. It may decline, and the settings page then says so. */
async function kept(making: Promise<Campaign>): Promise<string> {
  const { name } = await making;
  void navigator.storage?.persist?.();
  return name;
}

export function createCampaign(name: string, ruleset: string, sample: boolean): Promise<string> {
  return kept(campaigns.create(name, { ruleset, sample }));
}

export function importCampaign(name: string, file: File): Promise<string> {
  return kept(campaigns.import(name, piecesOf(file, "export")));
}
