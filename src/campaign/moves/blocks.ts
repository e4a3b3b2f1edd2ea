import { findNamed, lookUp, once } from "../../engine/basics/index.js";
import {
  type Block,
  blockCatalogOf,
  blocksKey,
  type Character,
  gearCatalogsOf,
  type View,
} from "../../engine/campaigns/index.js";
import { about, say } from "../../engine/facts/index.js";
import { freeText, isRecord, keyIn, optional } from "../../engine/fields/index.js";
import { checkPack, checkTogether } from "../../engine/library/pack-check.js";
import { entriesIn, type Pack, packLimits } from "../../engine/packs/packs.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { makeDocument } from "../documents.js";
import { orderedCopy } from "../events.js";
import { freeId } from "../ids.js";
import { packsOf, setPack } from "../packs.js";
import { parseWith, schemasOf } from "../schemas.js";
import { tableMove } from "./table-move.js";

const savedPackName = "Saved stat blocks";

export function blocksOf(ruleset: RuleSet, { packs }: Pick<View, "packs">): readonly Block[] {
  return blockCatalogOf(ruleset)?.under(packs) ?? [];
}

function withEntry(current: unknown, added: unknown): unknown {
  if (Array.isArray(added)) return [...new Set([current ?? [], added].flat())];
  if (!isRecord(added) || !isRecord(current)) return added;
  return {
    ...current,
    ...Object.fromEntries(Object.entries(added).map(([key, one]) => [keyIn(current, key) ?? key, one])),
  };
}

const saveBlock = tableMove({
  name: "Save as a stat block",
  summary: `Keeps a character's sheet to add more of. It goes in the pack that has the name, or else in "${savedPackName}".`,
  at: "Whose sheet it is.",
  fields: {
    name: optional(
      freeText({ label: "Name", help: "The block's name, if not the character's.", max: packLimits.name }),
    ),
  },
  examples: [{ about: "Keep the guard for later", input: { at: ["guard"], name: "Door guard" } }],
  run(draft, request): void {
    const { ruleset, state } = draft;
    const character = request.target();
    const typed = request.input.name ?? character.name.slice(0, packLimits.name);
    const shelf = Object.entries(state.packs ?? {});
    const blocksIn = (pack?: Pack): Record<string, unknown> =>
      Object.fromEntries(pack ? entriesIn(pack, { key: blocksKey }) : []);
    const [id = freeId(savedPackName, Object.keys(state.packs ?? {})), pack] =
      shelf.find(([, one]) => keyIn(blocksIn(one), typed)) ??
      shelf.find(([, { name }]) => name === savedPackName) ??
      [];
    const { sheet, favorites } = makeDocument(ruleset, character);
    const name = keyIn(blocksIn(pack), typed) ?? typed;
    const isNew = !lookUp(blocksOf(ruleset, draft), name);
    const blocks = { ...blocksIn(pack), [name]: { group: "Saved", side: draft.sideOf(character), sheet, favorites } };
    setPack(state, id, checkPack(ruleset, { name: savedPackName, ...pack, [blocksKey]: blocks }));
    checkTogether(ruleset, packsOf(state));
    draft.report(say`${character} ${isNew ? "is saved as" : "replaces"} the stat block "${name}".`);
  },
});

export const blockMoves = once((ruleset: RuleSet) => {
  const catalogs = gearCatalogsOf(ruleset);
  const equip = tableMove({
    name: "Equip",
    prepares: true,
    summary: "Puts a weapon or armor from the game's lists on a sheet.",
    at: "Who gets it.",
    fields: { item: freeText({ label: "Item", help: "A weapon or armor, by name." }) },
    examples: catalogs.map(({ label, builtIn: [first] }) => ({
      about: `${label} for the mage`,
      input: { at: ["mage"], item: first?.id },
    })),
    suggest: ({ packs }) => ({ item: catalogs.flatMap((catalog) => catalog.under(packs).map(({ name }) => name)) }),
    run(draft, request): void {
      const character: Character = request.target();
      const stock = catalogs.flatMap((catalog) => catalog.under(draft.packs).map((gear) => ({ ...gear, catalog })));
      const { catalog, ...gear } = findNamed("item", stock, request.input.item, "item");
      const before = structuredClone(character);
      const entries = Object.entries(catalog.entriesOf(gear)).map(([key, one]) => [
        key,
        withEntry(before.sheet[key], one),
      ]);
      const sheet = { ...before.sheet, ...Object.fromEntries(entries) };
      character.sheet = orderedCopy(parseWith(schemasOf(ruleset).sheet, sheet, "sheet"));
      draft.report(about(character, say`${character} has ${gear.name}: ${catalog.describe(gear)}.`));
      ruleset.campaign.review(draft, character, before);
    },
  });
  return { ...(blockCatalogOf(ruleset) && { "save-block": saveBlock }), ...(catalogs.length > 0 && { equip }) };
});
