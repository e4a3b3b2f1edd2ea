import { blockCatalogOf } from "../dist/api/engine.js";
import { type CampaignState, campaigns, memoryStore, type RuleSetId, weigh } from "../dist/index.js";
import { millisecondsOf, ms, type Row } from "./measure.js";

const games = { genesys: "Genesys", gurps: "GURPS", cortex: "Cortex", fate: "Fate", megaworld: "MegaWorld" };
const each = 6;
const target = 1000;

/** The sample, with a different stat block in each place that is left. */
async function sixAgainstSix(ruleset: RuleSetId): Promise<CampaignState> {
  const campaign = await campaigns(memoryStore()).create("bench", { ruleset, sample: true });
  const blocks = [...(blockCatalogOf(campaign.ruleset)?.under([]) ?? [])];
  const sampled = Object.values((await campaign.state()).characters);
  for (const side of ["party", "foe"] as const) {
    const wanted = each - sampled.filter((one) => one.side === side).length;
    for (const { id } of blocks.splice(0, wanted)) await campaign.run({ action: "add-character", from: id, side });
  }
  return (await campaign.state()) as CampaignState;
}

/** A GM weighs a scene once, so the first run is the one that is timed. */
export async function weighing(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [id, name] of Object.entries(games)) {
    const state = await sixAgainstSix(id as RuleSetId);
    const taken = millisecondsOf(() => weigh(state));
    rows.push({
      workload: `Weighing six against six in ${name}`,
      measured: ms(taken),
      target: ms(target),
      met: taken <= target,
    });
  }
  return rows;
}
