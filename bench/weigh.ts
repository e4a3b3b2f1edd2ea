import { type CampaignState, campaigns, memoryStore, type RuleSetId, weigh } from "../dist/index.js";
import { millisecondsOf, ms, type Row } from "./measure.js";

const games = { genesys: "Genesys", gurps: "GURPS", cortex: "Cortex", fate: "Fate", megaworld: "MegaWorld" };
const each = 6;
const target = 1000;

/** The sample's party and foes, each repeated until there are six. */
async function sixAgainstSix(ruleset: RuleSetId): Promise<CampaignState> {
  const campaign = await campaigns(memoryStore()).create("bench", { ruleset, sample: true });
  const state = (await campaign.state()) as CampaignState;
  const characters = ["party", "foe"].flatMap((side) => {
    const some = Object.values(state.characters).filter((one) => one.side === side);
    return Array.from({ length: each }, (_, index) => ({ ...some[index % some.length], id: `${side}-${index}` }));
  });
  return { ...state, characters: Object.fromEntries(characters.map((one) => [one.id, one])) } as CampaignState;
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
