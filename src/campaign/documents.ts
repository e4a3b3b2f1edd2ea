import { z } from "zod";
import { once } from "../engine/basics/index.js";
import type { Character, CharacterDocument } from "../engine/campaigns/index.js";
import {
  dictionary,
  entryIn,
  type Field,
  type Fields,
  freeText,
  group,
  integer,
  isRecord,
  keyIn,
  notAllowed,
  optional,
} from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { favoritesField, nameField, parseWith, schemasOf, sideField } from "./schemas.js";

/** A document is checked by the move that takes it, against the campaign's own rule set. */
export const documentField: Field<Record<string, unknown>> = {
  label: "Sheet",
  help: "A whole character, as `sheet` gives it.",
  schema: z.custom<Record<string, unknown>>(isRecord, notAllowed("a character's name and sheet")),
  control: { kind: "data" },
  required: true,
};

const documentSchema = once(({ campaign }: RuleSet) => {
  const sheet = group({ label: "Sheet", help: "The character's traits.", fields: campaign.shapes.sheet });
  const services = integer({ label: "Services", help: "What it still owes.", min: 1, max: 99 });
  const spirits = dictionary({
    label: "Spirits",
    help: "Those who serve a new character, by name.",
    key: nameField,
    value: group({ label: "Spirit", help: "One spirit.", fields: { services, sheet } }),
    max: campaign.serving ? 10 : 0,
  });
  const fields = {
    id: optional(freeText({ label: "Id", help: "What commands call the character." })),
    name: nameField,
    side: sideField,
    sheet,
    favorites: favoritesField,
    spirits,
  } satisfies Fields;
  return group({ label: "Character", help: "A character without their state in play.", fields }).schema;
});

export function parseDocument(
  ruleset: RuleSet,
  given: unknown,
): Required<Pick<CharacterDocument, "favorites">> & CharacterDocument {
  return parseWith(documentSchema(ruleset), given);
}

/** `document` over a character as they stand, so that the entries and favorites that it does not mention are kept. */
export function overlaid(character: Character, document: Readonly<Record<string, unknown>>): object {
  const parts = (["sheet", "favorites"] as const).map((part) => {
    const key = keyIn(document, part) ?? part;
    const written = document[key] ?? {};
    if (!isRecord(written)) return [key, written];
    const kept = Object.entries(character[part]).filter(([entry]) => keyIn(written, entry) === undefined);
    return [key, { ...Object.fromEntries(kept), ...written }];
  });
  return { ...document, ...Object.fromEntries(parts) };
}

/** A document in its proper form, with only the entries and favorites that it mentions. It may be about `known`. */
export function asWritten(ruleset: RuleSet, given: unknown, known?: Character): CharacterDocument {
  const document = parseWith(documentField.schema, given);
  const parsed = parseDocument(ruleset, known ? overlaid(known, document) : document);
  const mentioned = <T>(part: "sheet" | "favorites", entries: [string, T][]): Record<string, T> => {
    const written = entryIn(document, part);
    return Object.fromEntries(entries.filter(([key]) => isRecord(written) && keyIn(written, key) !== undefined));
  };
  const sheet = Object.keys(ruleset.campaign.shapes.sheet).map((key): [string, unknown] => [
    key,
    parsed.sheet[key] ?? null,
  ]);
  return {
    ...parsed,
    sheet: mentioned("sheet", sheet),
    favorites: mentioned("favorites", Object.entries(parsed.favorites)),
  };
}

/** The entries that a character's kind of sheet has, in the rule set's order, and any others that hold something. */
export function sheetKeys({ campaign }: RuleSet, { sheet }: Pick<Character, "sheet">): string[] {
  const usual = ["kind", ...(campaign.kinds[String(sheet.kind)]?.keys ?? [])];
  const isBlank = (key: string, { schema }: Field): boolean =>
    JSON.stringify(schema.safeParse(schema.safeParse(undefined).data).data) ===
    JSON.stringify(schema.safeParse(sheet[key]).data);
  return Object.entries(campaign.shapes.sheet)
    .filter(([key, field]) => usual.includes(key) || !isBlank(key, field))
    .map(([key]) => key);
}

/** A character as a player writes one. It leaves out the state of play, so reading back an old copy heals nobody. */
export function makeDocument(ruleset: RuleSet, character: Character): CharacterDocument {
  const { id, name, favorites } = character;
  // Parsing puts the keys back in the rule set's order.
  const ordered = parseWith(schemasOf(ruleset).sheet, character.sheet);
  const sheet = Object.fromEntries(sheetKeys(ruleset, character).map((key) => [key, ordered[key] ?? null]));
  return JSON.parse(JSON.stringify({ id, name, sheet, favorites }));
}
