import type { RuleSet } from "../../engine/ruleset.js";
import { type CharacterImport, characterIn, refuseUnknown } from "../../importers/character.js";
import { wholeText } from "../../importers/limits.js";
import { rulesets } from "../../rulesets/index.js";
import { kindOf } from "../../table/file-kinds.js";
import { parseSheetFile } from "../../table/sheet-file.js";
import { piecesOf } from "../files.js";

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
