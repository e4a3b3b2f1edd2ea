import { z } from "zod";
import { findNamed, lookUp, once, reject } from "../../engine/basics/index.js";
import type { CampaignState } from "../../engine/campaigns/index.js";
import { count, openly, type Sentence } from "../../engine/facts/index.js";
import { type Field, freeText, isRecord, notAllowed } from "../../engine/fields/index.js";
import { checkPack, checkTogether } from "../../engine/library/pack-check.js";
import { entriesIn, type Pack } from "../../engine/packs/packs.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { reportBrokenFavorites } from "../broken-favorites.js";
import { freeId } from "../ids.js";
import { packsOf, playersPack, setPack } from "../packs.js";
import { tableMove } from "./table-move.js";

const packField: Field<Record<string, unknown>> = {
  label: "Pack",
  help: "A whole pack.",
  schema: z.custom<Record<string, unknown>>(isRecord, notAllowed("a pack's name and content")),
  control: { kind: "data" },
  required: true,
};

function shelfOf({ packs = {} }: CampaignState): { id: string; name: string; pack: Pack }[] {
  return Object.entries(packs).map(([id, pack]) => ({ id, name: pack.name, pack }));
}

/** A campaign's pack by its name. */
export function findPack(state: CampaignState, typed: string): { id: string; pack: Pack } {
  const shelf = shelfOf(state);
  return shelf.length > 0 ? findNamed("pack", shelf, typed, "name") : reject("This campaign has no pack.");
}

/** "3 spells, 1 totem". */
export function contentsOf({ catalogs = [] }: RuleSet, pack: Pack): string {
  const counts = catalogs.map((catalog) => [entriesIn(pack, catalog).length, catalog.label.toLowerCase()] as const);
  const parts = counts.filter(([amount]) => amount > 0).map(([amount, what]) => count(amount, what));
  if (pack.switches?.length) parts.push(count(pack.switches.length, "switch", "switches"));
  return parts.join(", ") || "nothing";
}

/** The players hear of a pack as far as they know it. */
function told(pack: Pack, words: (pack: Pack) => string): Sentence {
  const known = playersPack(pack);
  return known ? { ...openly(words(known)), text: words(pack) } : words(pack);
}

export const packMoves = once((ruleset: RuleSet) => {
  const example = {
    action: "add-pack",
    pack: { name: "House rules", switches: ruleset.switches.slice(0, 1).map(({ id }) => id) },
  };

  const addPack = tableMove({
    name: "Add a pack",
    summary: "Adds a homebrew pack, or replaces the one of the same name.",
    fields: { pack: packField },
    examples: [{ about: "Play one ruling the other way", input: { pack: example.pack } }],
    run(draft, { input }): void {
      const { state, report } = draft;
      const before = { ...state };
      const pack = checkPack(ruleset, input.pack);
      const shelf = shelfOf(state);
      const old = lookUp(shelf, pack.name);
      setPack(state, old?.id ?? freeId(pack.name, Object.keys(state.packs ?? {})), pack);
      checkTogether(ruleset, packsOf(state));
      report(
        told(
          pack,
          (one) => `The pack "${one.name}" is ${old ? "replaced" : "added"}, with ${contentsOf(ruleset, one)}.`,
        ),
      );
      // A default that the GM has turned off since stays off when the pack is updated.
      const isNew = (id: string): boolean => !state.switches.includes(id) && !old?.pack.switches?.includes(id);
      const turnedOn = ruleset.switches.filter(({ id }) => pack.switches?.includes(id) && isNew(id));
      state.switches = [...state.switches, ...turnedOn.map(({ id }) => id)].sort();
      for (const { says } of turnedOn) report(openly(`From now on: ${says}`));
      reportBrokenFavorites(draft, before);
    },
  });

  const removePack = tableMove({
    name: "Remove a pack",
    summary: "Removes a homebrew pack. Sheets and running effects stay as they are.",
    fields: { name: freeText({ label: "Pack", help: "The pack's name." }) },
    examples: [{ about: "Go back to the book", input: { name: "House rules" }, after: [{ input: example }] }],
    suggest: ({ packs }) => ({ name: packs.map(({ name }) => name) }),
    run(draft, { input }): void {
      const { state, report } = draft;
      const before = { ...state };
      const { id, pack } = findPack(state, input.name);
      setPack(state, id);
      report(told(pack, ({ name }) => `The pack "${name}" is removed.`));
      if (state.switches.some((one) => pack.switches?.includes(one)))
        report(openly("Its switches stay on until they are turned off."));
      reportBrokenFavorites(draft, before);
    },
  });

  return { "add-pack": addPack, "remove-pack": removePack };
});
