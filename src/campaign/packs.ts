import { once } from "../engine/basics/index.js";
import type { CampaignState } from "../engine/campaigns/index.js";
import { noPacks, type Pack } from "../engine/packs/packs.js";

const listOf = once((packs: Readonly<Record<string, Pack>>): readonly Pack[] => Object.values(packs));

/** The same list for as long as the state's packs stay the same, so that what is built from it can be kept. */
export function packsOf({ packs }: Pick<CampaignState, "packs">): readonly Pack[] {
  return packs ? listOf(packs) : noPacks;
}

/** Puts a pack in, or without one takes it out. `state.packs` is replaced and never changed, for the sake of `packsOf`. */
export function setPack(state: CampaignState, id: string, pack?: Pack): void {
  const others = Object.entries(state.packs ?? {}).filter(([other]) => other !== id);
  const all = pack ? [...others, [id, pack] as const] : others;
  if (all.length > 0) state.packs = Object.fromEntries(all.sort(([a], [b]) => (a < b ? -1 : 1)));
  else delete state.packs;
}
