import { quote } from "../../dice/index.js";
import { findNamed, lookUp, need, once, reject, tableRules } from "../../engine/basics/index.js";
import {
  blockCatalogOf,
  type Character,
  type CharacterDocument,
  type Request,
  type Shapes,
  type View,
} from "../../engine/campaigns/index.js";
import { about, count, line, openly, say } from "../../engine/facts/index.js";
import { entryIn, freeText, integer, keyIn, optional, toggle, withDefault, word } from "../../engine/fields/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { reportBrokenFavorites } from "../broken-favorites.js";
import { documentField, makeDocument, overlaid, parseDocument } from "../documents.js";
import type { Draft } from "../draft.js";
import { applyEdits, editsField, valuesFields, withValues } from "../edits.js";
import { orderedCopy } from "../events.js";
import { admitted } from "../favorites.js";
import { freeId, nameApart, slugOf } from "../ids.js";
import { nameField, parseWith, schemasOf, sideField } from "../schemas.js";
import { blocksOf } from "./blocks.js";
import { tableMove } from "./table-move.js";

function rewrite(draft: Draft, character: Character, changes: Partial<Character>): void {
  const before = structuredClone(character);
  Object.assign(character, orderedCopy(changes));
  if (character.name !== before.name) character.name = nameApart(character, draft.state);
  draft.explain(about(character, line(tableRules.edit, say`${character} is edited by hand.`)));
  draft.report(about(character, say`${character} is updated.`));
  draft.ruleset.campaign.review(draft, character, before);
  reportBrokenFavorites(draft, { ...draft.state, characters: { [before.id]: before } });
}

export function addFromDocument(draft: Draft, document: unknown): void {
  const { id, name, side, sheet, favorites, spirits = {} } = parseDocument(draft.ruleset, document);
  const character = draft.addCharacter({ name, side, sheet }, id && freeId(id, Object.keys(draft.state.characters)));
  character.favorites = admitted(draft.ruleset, favorites);
  draft.report(openly(say`${character} joins the campaign.`));
  const { review, serving } = draft.ruleset.campaign;
  review(draft, character);
  draft.joinFight(character);
  for (const [called, { sheet, services }] of Object.entries(spirits)) {
    const spirit = draft.addCharacter({ name: called, sheet, status: serving?.(character.id, services) });
    draft.report(about(character, say`${spirit} comes along, owing ${count(services, "service")}.`));
    review(draft, spirit);
  }
}

export function idIn(document: Readonly<Record<string, unknown>>): string {
  return String(entryIn(document, "id") ?? "").trim();
}

/** The character whose sheet a document would take the place of. */
export function replacedBy(view: View, document: Readonly<Record<string, unknown>>): Character | undefined {
  return view.character(idIn(document)) ?? view.character(slugOf(idIn(document)));
}

const mostAtOnce = 50;

/** Whom a new character is a copy of, if anyone. */
function modelOf(
  draft: Draft,
  request: Pick<Request<Shapes, never>, "target" | "targets">,
  from?: string,
): CharacterDocument | undefined {
  if (from === undefined) {
    const original = request.targets().length > 0 ? request.target() : undefined;
    return original && { ...makeDocument(draft.ruleset, original), side: original.side };
  }
  if (request.targets().length > 0) reject("Start from a stat block or from a character, and not both.", "from");
  return findNamed("stat block", blocksOf(draft.ruleset, draft), from, "from");
}

const removeCharacter = tableMove({
  name: "Remove character",
  prepares: true,
  summary: "Takes a character out of the campaign, with whatever depends on them.",
  at: "Who leaves.",
  fields: {},
  examples: [{ about: "The guard runs off for good", input: { at: ["guard"] } }],
  run: (draft, request) => draft.removeCharacter(request.target(), "leaves the campaign"),
});

const knockout = tableMove({
  name: "Knockout",
  summary: "Puts a character out of action, with all that follows.",
  at: "Who goes down.",
  fields: { dead: toggle({ label: "Dead", help: "The character dies." }) },
  examples: [{ about: "The mage goes down", input: { at: ["mage"] } }],
  run(draft, request): void {
    const character = request.target();
    const condition = request.input.dead ? "dead" : "out";
    if (character.condition === "dead" || character.condition === condition) {
      reject(`${character.name} is already ${character.condition}.`);
    }
    draft.knockOut(character, condition, condition === "dead" ? "dies" : "is knocked out");
  },
});

const revive = tableMove({
  name: "Revive",
  summary: "Puts a character back in action, as the GM's call. Their harm stays.",
  at: "Who gets up.",
  fields: {},
  examples: [
    {
      about: "The mage comes round",
      input: { at: ["mage"] },
      after: [{ input: { action: "knockout", at: ["mage"] } }],
    },
  ],
  run(draft, request): void {
    const character = request.target();
    if (character.condition === "active") reject(`${character.name} is in action already.`);
    draft.explain(openly(line(tableRules.edit, say`${character} is revived by hand.`)));
    draft.revive(character, "is back in action");
  },
});

export const characterMoves = once((ruleset: RuleSet) => {
  const { shapes, kinds, sample } = ruleset.campaign;
  const guard = sample.characters.find(({ id }) => id === "guard")?.sheet ?? {};
  const guardEdits = Object.entries(guard)
    .filter(([key, value]) => key !== "kind" && typeof value !== "object")
    .map(([key, value]) => `${key}=${value}`);
  const firstEdit = guardEdits.slice(0, 1);

  const addCharacter = tableMove({
    name: "Add character",
    prepares: true,
    summary: "Adds a character, from a stat block, as a copy, or from a name and the few numbers that a target needs.",
    at: "A character whose sheet to start from.",
    fields: {
      name: optional(nameField),
      from: optional(freeText({ label: "Stat block", help: "A stat block to start from." })),
      count: withDefault(integer({ label: "How many", help: "Several are numbered.", min: 1, max: mostAtOnce }), 1),
      side: sideField,
      kind: withDefault(
        word({ label: "Kind", help: "The kind of sheet.", words: Object.keys(kinds) }),
        String(guard.kind),
      ),
      edits: editsField("Fills in the sheet.", guardEdits),
    },
    examples: [
      { about: "A quick target", input: { name: "Ganger", edits: guardEdits } },
      { about: "A rival built like the mage", input: { name: "Wage Mage", at: ["mage"] } },
      ...(blockCatalogOf(ruleset)?.builtIn.slice(0, 1) ?? []).map(({ id }) => ({
        about: "Two from a stat block",
        input: { from: id, count: 2 },
      })),
    ],
    run(draft, request): void {
      const { input } = request;
      const model = modelOf(draft, request, input.from);
      const wanted = input.name ?? model?.name ?? need(input, "name", "a character has to be called something");
      const sheet = applyEdits(shapes.sheet, model?.sheet ?? { kind: input.kind }, input.edits);
      const first = input.count > 1 ? `${wanted.replace(/ \d{1,3}$/, "")} 1` : wanted;
      for (let added = 0; added < input.count; added++) {
        const name = model || input.count > 1 ? nameApart({ id: "", name: first }, draft.state) : first;
        addFromDocument(draft, { name, side: input.side ?? model?.side, sheet, favorites: model?.favorites });
      }
    },
  });

  const editCharacter = tableMove({
    name: "Edit character",
    prepares: true,
    summary: "Advances a character, or changes any number of their sheet or their state in play.",
    at: "Who changes.",
    fields: {
      name: optional(nameField),
      side: sideField,
      edits: editsField("Changes the sheet or the status.", guardEdits),
      ...valuesFields,
    },
    examples: [
      { about: "Rename the guard and set a number", input: { at: ["guard"], name: "Night Guard", edits: firstEdit } },
    ],
    run(draft, request): void {
      const character = request.target();
      const { name: typed, side, edits, values, base } = request.input;
      if (edits.length + Object.keys(values).length === 0 && !side && (typed ?? character.name) === character.name)
        reject("Give something to change.", "edits");
      const fields = { ...shapes.sheet, ...shapes.status };
      const current = { name: character.name, ...character.sheet, ...character.status };
      const replaced = withValues({ name: nameField, ...fields }, current, { values, base });
      const name = typed ?? parseWith(nameField.schema, replaced.name, "values", "name");
      const merged = applyEdits(fields, replaced, edits);
      for (const [key, { holdsCharacter }] of Object.entries(shapes.status)) {
        const isNew = holdsCharacter && typeof merged[key] === "string" && merged[key] !== character.status[key];
        if (isNew) merged[key] = lookUp(draft.characters(), String(merged[key]))?.id ?? merged[key];
      }
      const [sheet, status] = (["sheet", "status"] as const).map((part) => {
        const entries = Object.entries(merged).filter(([key]) => keyIn(shapes[part], key));
        return parseWith(schemasOf(ruleset)[part], Object.fromEntries(entries), part);
      });
      rewrite(draft, character, { name, side, sheet, status });
    },
  });

  const loadCharacter = tableMove({
    name: "Character sheet",
    prepares: true,
    summary: "Reads a whole character. One with the same id gets the new sheet and keeps their state in play.",
    fields: { document: documentField },
    examples: [{ about: "A target from a document", input: { document: { name: "Ganger", sheet: guard } } }],
    run(draft, { input }): void {
      const { document } = input;
      const known = replacedBy(draft, document);
      if (known) {
        const { name, side, sheet, favorites } = parseDocument(ruleset, overlaid(known, document));
        rewrite(draft, known, { name, side, sheet, favorites: admitted(ruleset, favorites, known.favorites) });
        return;
      }
      const namesake = idIn(document) === "" && draft.character(slugOf(parseDocument(ruleset, document).name));
      if (namesake) {
        reject(
          `${quote(namesake.id)} is in the campaign already. Add "id: ${namesake.id}" to update that sheet, or another id to keep both.`,
        );
      }
      addFromDocument(draft, document);
    },
  });

  return {
    "add-character": addCharacter,
    "edit-character": editCharacter,
    "load-character": loadCharacter,
    "remove-character": removeCharacter,
    knockout,
    revive,
  };
});
