import type { RuleSet } from "../api/engine.js";
import { type Campaign, campaignsIn } from "../api/table.js";
import { rulesets } from "../rulesets/index.js";
import { backupKey, store, writeDraft } from "./storage.js";

// This module brings in the rules, so the first screen loads it only on demand.

export const campaigns = campaignsIn<RuleSet>(rulesets, store);

/** Asks the browser not to evict what it keeps for this address. It may decline, and the settings page then says so. */
async function kept(making: Promise<Campaign>): Promise<string> {
  const { name } = await making;
  void navigator.storage?.persist?.();
  return name;
}

export function createCampaign(name: string, ruleset: string, sample: boolean): Promise<string> {
  return kept(campaigns.create(name, { ruleset, sample }));
}

export async function importCampaign(name: string, file: File): Promise<string> {
  const { piecesOf } = await import("./import/read-file.js");
  return kept(campaigns.import(name, piecesOf(file, "export")));
}

/** Imports a file that the user keeps, and that therefore counts as a backup. */
export async function restoreCampaign(name: string, file: File): Promise<string> {
  const restored = await importCampaign(name, file);
  const campaign = await campaigns.open(restored);
  for await (const { position } of campaign.entries({ last: 1 })) writeDraft(backupKey(restored), position);
  return restored;
}
