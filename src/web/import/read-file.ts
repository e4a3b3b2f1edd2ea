// The readers are large, and most visits open no file, so this is loaded on demand.
import type { Character, RuleSet } from "../../api/engine.js";
import {
  type CharacterImport,
  characterIn,
  chunkSize,
  decodeFile,
  type FileKind,
  kindOf,
  makeSheetFile,
  type NextSteps,
  parseSheetFile,
  refuseUnknown,
  unlessMisplaced,
  wholeText,
} from "../../api/files.js";
import { makeDocument } from "../../api/table.js";
import { rulesets } from "../../rulesets/index.js";

const addAsHomebrew = "Add it to a campaign under Settings → Homebrew.";
const addAsCharacter = "Drop it on a campaign's Table page.";
const nextSteps: NextSteps = {
  export: "Open it with “Import a campaign”, on the first screen.",
  character: addAsCharacter,
  sheet: addAsCharacter,
  pack: addAsHomebrew,
  spells: addAsHomebrew,
};

async function* bytesOf(file: File): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += chunkSize)
    yield new Uint8Array(await file.slice(start, start + chunkSize).arrayBuffer());
}

/** The text of a file of a `wanted` kind. */
export function piecesOf(file: File, ...wanted: readonly FileKind[]): AsyncIterable<string> {
  return unlessMisplaced(file.name, decodeFile(file.name, bytesOf(file)), wanted, nextSteps);
}

export function sheetFileOf(ruleset: RuleSet, character: Character): string {
  return makeSheetFile(ruleset, makeDocument(ruleset, character));
}

export type Picked =
  | { readonly kind: "character"; readonly imported: CharacterImport }
  | { readonly kind: "sheet"; readonly document: unknown };

/** What a picked or dropped file holds: a character from another tool, or one of Leyline's own sheets. */
export async function readFile(file: File, ruleset: RuleSet): Promise<Picked> {
  const fileName = file.name;
  const text = await wholeText(fileName, piecesOf(file, "character", "sheet"));
  const imported = characterIn(text, { ruleset, fileName });
  if (imported) return { kind: "character", imported };
  if (kindOf(fileName, text) !== "sheet" && !/\.(ya?ml|json)$/i.test(fileName)) refuseUnknown(fileName);
  return { kind: "sheet", document: await parseSheetFile(fileName, [text], ruleset, rulesets) };
}
