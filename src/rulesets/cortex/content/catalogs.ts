import type { Field, Values } from "../../../engine/fields/index.js";
import { dictionary, freeText, idOf, toggle, withDefault, word } from "../../../engine/fields/index.js";
import { defineCatalog, type Listed } from "../../../engine/packs/packs.js";
import { nameOf, type Rank, type RankName, sizes } from "../dice/ranks.js";

export const traitKinds = ["asset", "complication"] as const;

export type TraitKind = (typeof traitKinds)[number];

export function storedDie(
  label: string,
  help: string,
  ranks: readonly Rank[] = sizes,
): Field<RankName, string | number> {
  return idOf({ label, help, options: ranks.map(nameOf).map((id) => ({ id, aliases: [id.replace(/^d/, "")] })) });
}

export const assetFields = {
  die: withDefault(storedDie("Die", "Its rating."), "d6"),
  type: withDefault(
    word({ label: "Type", help: "What it is.", words: ["gear", "focus", "metamagic", "initiation"] }),
    "gear",
  ),
  sustains: toggle({ label: "Sustains", help: "This focus or metamagic can hold a spell." }),
};

export interface ListedAsset extends Listed, Values<typeof assetFields> {
  readonly name: string;
  readonly note?: string;
}

const note = freeText({ label: "Note", help: "What the table is reminded of when it is used.", max: 500 });

export const assetCatalog = defineCatalog({
  key: "assets",
  label: "Asset",
  help: "Assets, by name. A cast can add one to its pool, and a character can take one as a Signature Asset.",
  fields: { ...assetFields, note },
  builtIn: [],
  make: (named, entry): ListedAsset => ({ die: "d6", type: "gear", sustains: false, ...entry, ...named }),
  onSheet: (sheet: { signatureAssets: Record<string, Values<typeof assetFields>> }) =>
    Object.fromEntries(
      Object.entries(sheet.signatureAssets).map(([name, { die, type, sustains }]) => [name, { die, type, sustains }]),
    ),
});

/** A further slot for an effect die, which a spell may take on. */
export interface ExtraSlot extends Listed {
  readonly name: string;
  readonly gives?: Partial<Record<RankName, string>>;
  readonly creates?: TraitKind;
  readonly note?: string;
}

export const slotCatalog = defineCatalog({
  key: "slots",
  label: "Effect slot",
  help: "Further slots for an effect die, by name. A spell can take on one of them.",
  fields: {
    gives: dictionary({
      label: "Gives",
      help: "What each size of die in it means.",
      key: storedDie("Die", "The die in the slot."),
      value: freeText({ label: "Meaning", help: "A few words, such as a range.", max: 200 }),
      max: sizes.length,
    }),
    creates: word({
      label: "Creates",
      help: "Its die becomes an asset of the caster's, or a complication on the target, named as the slot is.",
      words: traitKinds,
    }),
    note,
  },
  builtIn: [],
  make: (named, entry): ExtraSlot => ({ ...entry, ...named }),
});
