import type { RuleSet } from "../../engine/ruleset.js";
import { isRecord, keyIn } from "../../engine/sheet-fields.js";
import { type CharacterImport, characterIn, checkFile, refuseUnknown } from "../../importers/character.js";
import { refuseFile, wholeText } from "../../importers/limits.js";
import { parseSheetFile } from "../../table/sheet-file.js";
import { piecesOf } from "../files.js";

export type Picked =
  | { readonly kind: "character"; readonly imported: CharacterImport }
  | { readonly kind: "sheet"; readonly document: unknown };

/** What a picked or dropped file holds: a character from another tool, or one of Leyline's own sheets. */
export async function readFile(file: File, ruleset: RuleSet): Promise<Picked> {
  const fileName = file.name;
  checkFile(fileName, file.size);
  const text = await wholeText(fileName, piecesOf(file));
  const imported = characterIn(text, { ruleset, fileName });
  if (imported) return { kind: "character", imported };
  const document = /\.(ya?ml|json)$/i.test(fileName) ? await parseSheetFile(fileName, piecesOf(file)) : undefined;
  if (/\.[ct]sv$/i.test(fileName) || (isRecord(document) && keyIn(document, "ruleset")))
    refuseFile(fileName, "is homebrew, and not a character. Add it under Settings → Homebrew.");
  return document === undefined ? refuseUnknown(fileName) : { kind: "sheet", document };
}
