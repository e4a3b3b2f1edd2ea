import type { Favorite, WrittenBlock } from "../../../../engine/campaigns/index.js";
import { characteristics } from "../../content/index.js";

export type Blocks = Readonly<Record<string, WrittenBlock>>;

/** The six characteristics, in the order of the printed sheet. */
export function rated(...ratings: number[]): Record<string, number | undefined> {
  return Object.fromEntries(characteristics.map((name, index) => [name, ratings[index]]));
}

export function favorite(spell: string, ...effects: string[]): Favorite {
  return { action: "spell", spell, ...(effects.length > 0 && { effects }) };
}

/** Blocks with what they have in common. */
export function listed(shared: Omit<WrittenBlock, "sheet">, blocks: Blocks): Blocks {
  return Object.fromEntries(Object.entries(blocks).map(([name, block]) => [name, { ...shared, ...block }]));
}
