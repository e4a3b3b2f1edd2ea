import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { memoryStore } from "../../src/stores/memory.js";
import { campaignsIn } from "../../src/table/campaigns.js";

export function sampleCampaign(ruleset, switches = []) {
  return campaignsIn([ruleset], memoryStore()).create("test", { ruleset: ruleset.id, sample: true, switches });
}

export async function exported(campaign) {
  let text = "";
  for await (const piece of campaign.export()) text += piece;
  return text;
}

/** A sample campaign with short ways to play in it and look at it. */
export async function sampleTable(ruleset, switches = []) {
  const campaign = await sampleCampaign(ruleset, switches);
  return {
    campaign,
    /** Runs a command. Dice that are not given come from a fixed seed. */
    play: (action, input = {}, dice = {}, choices = {}) =>
      campaign.run({ action, ...input }, { dice, choices, seed: 1 }),
    edit: (id, ...edits) => campaign.run({ action: "edit-character", at: id, edits, override: true }, { seed: 1 }),
    character: async (id) => (await campaign.state()).characters[id],
    effectIds: async () => Object.keys((await campaign.state()).effects),
  };
}

/** A report's working and outcome as one text. */
export function wordsOf({ working, outcome = [] }) {
  return [...working.filter(({ kind }) => kind === "note").map(({ text }) => text), ...outcome].join("\n");
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "leyline-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
