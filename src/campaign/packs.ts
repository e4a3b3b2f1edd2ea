import { once } from "../engine/basics/index.js";
import { blocksKey, type CampaignState } from "../engine/campaigns/index.js";
import { entriesIn, noPacks, type Pack } from "../engine/packs/packs.js";

const listOf = once((packs: Readonly<Record<string, Pack>>): readonly Pack[] => Object.values(packs));

/** The same list for as long as the state's packs stay the same, so that what is built from it can be kept. */
export function packsOf({ packs }: Pick<CampaignState, "packs">): readonly Pack[] {
  return packs ? listOf(packs) : noPacks;
}

/** A pack without the stat blocks that are the GM's. Nothing is left of one that has no more than those. */
export function playersPack(pack: Pack): Pack | undefined {
  const { [blocksKey]: blocks, ...rest } = pack;
  if (blocks === undefined) return pack;
  const open = entriesIn(pack, { key: blocksKey }).filter(([, block]) => block.open);
  if (open.length > 0) return { ...pack, [blocksKey]: Object.fromEntries(open) };
  return Object.values(rest).some((part) => typeof part === "object") ? (rest as Pack) : undefined;
}

export const playersPacks = once((packs: Readonly<Record<string, Pack>>): CampaignState["packs"] => {
  const known = Object.entries(packs).flatMap(([id, pack]) => [playersPack(pack) ?? []].flat().map((one) => [id, one]));
  return known.length > 0 ? Object.fromEntries(known) : undefined;
});

/** Puts a pack in, or without one takes it out. `state.packs` is replaced and never changed, for the sake of `packsOf`. */
export function setPack(state: CampaignState, id: string, pack?: Pack): void {
  const others = Object.entries(state.packs ?? {}).filter(([other]) => other !== id);
  const all = pack ? [...others, [id, pack] as const] : others;
  if (all.length > 0) state.packs = Object.fromEntries(all.sort(([a], [b]) => (a < b ? -1 : 1)));
  else delete state.packs;
}
