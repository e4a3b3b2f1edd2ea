import { z } from "zod";
import { reject } from "../basics/errors.js";
import { type Field, type Fields, optional, toggle, word } from "../fields/fields.js";
import { freeText, group } from "../fields/sheet-fields.js";
import { type Catalog, defineCatalog, idFor, type Listed } from "../packs/packs.js";
import { type Favorite, type Side, sides } from "./state.js";

export const blocksKey = "blocks";

/** A character who is ready to play, as a pack has them. */
export interface WrittenBlock {
  /** The heading that it is listed under, such as "Runners". */
  readonly group?: string;
  readonly summary?: string;
  readonly side?: Side;
  /** Whether a shared table's players get its numbers, so that they can play or conjure it. */
  readonly open?: boolean;
  readonly sheet: Readonly<Record<string, unknown>>;
  readonly favorites?: Readonly<Record<string, Favorite>>;
}

export interface Block extends Listed, WrittenBlock {
  readonly name: string;
}

export type BlockCatalog = Catalog<Fields, Block>;

/** A game's stat blocks by name, which packs add to. It goes among the rule set's `catalogs`. */
export function defineBlocks(sheet: Fields, builtIn: Readonly<Record<string, WrittenBlock>>): BlockCatalog {
  const document = (label: string, help: string, schema: z.ZodType): Field =>
    optional({ label, help, schema, control: { kind: "data" }, required: true });
  return defineCatalog<Fields, Block>({
    key: blocksKey,
    label: "Stat block",
    help: "Characters who are ready to play.",
    fields: {
      group: optional(freeText({ label: "Group", help: "The heading that it is listed under.", max: 60 })),
      summary: optional(freeText({ label: "Summary", help: "Who this is, in a line.", max: 200 })),
      side: optional(word({ label: "Side", help: "The side that it joins.", words: sides })),
      open: toggle({ label: "Open", help: "A shared table's players see it, and can play or conjure it." }),
      sheet: document("Sheet", "As in a sheet file.", group({ label: "Sheet", help: "", fields: sheet }).schema),
      favorites: document("Favorites", "As in a sheet file.", z.record(z.string(), z.record(z.string(), z.json()))),
    },
    builtIn: Object.entries(builtIn).map(([name, block]) => ({ id: idFor(name), name, ...block })),
    make(named, entry, base): Block {
      const block = { ...base, ...(entry as Partial<WrittenBlock>), ...named };
      return { ...block, sheet: block.sheet ?? reject("A new stat block needs a sheet.", "sheet") };
    },
  });
}

export function blockCatalogOf({ catalogs }: { readonly catalogs?: readonly Catalog[] }): BlockCatalog | undefined {
  return catalogs?.find(({ key }) => key === blocksKey) as BlockCatalog | undefined;
}
