import { Document, isMap, isScalar, parseDocument } from "yaml";
import type { Entries } from "../campaign/merge.js";
import { LeylineError } from "../engine/basics/index.js";
import type { CharacterDocument } from "../engine/campaigns/index.js";
import { entriesOf, entryIn, isRecord, keyIn } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { refuseCutOff, refuseFile } from "./file-kinds.js";
import { plainText } from "./plain-text.js";
import { isCutYaml, yamlText } from "./yaml-text.js";

const largestSheet = 200_000;

/** A sheet as YAML, with each entry explained above it. */
export function makeSheetFile({ campaign }: RuleSet, character: CharacterDocument): string {
  const document = new Document(character);
  const sheet = document.get("sheet");
  for (const { key } of isMap(sheet) ? sheet.items : []) {
    const field = isScalar(key) && campaign.shapes.sheet[String(key.value)];
    if (!field) continue;
    const rows = entriesOf({ [String(key.value)]: field });
    key.commentBefore = rows
      .map(([path, help], index) => (index === 0 ? ` ${help}` : `   ${path}: ${help}`))
      .join("\n");
  }
  return yamlText(document);
}

function parseYaml(path: string, text: string): unknown {
  const document = parseDocument(text, { logLevel: "silent" });
  if (isCutYaml(text, document)) refuseCutOff(path);
  try {
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  } catch (error) {
    return refuseFile(path, `is not valid YAML: ${(error as Error).message.split(/:?\n/)[0]}.`);
  }
}

function isSheetLike(document: object): boolean {
  const keys = Object.keys(document).map((key) => key.toLowerCase());
  return keys.includes("sheet") || keys.every((key) => ["id", "name", "favorites", "spirits"].includes(key));
}

/** A sheet does not name its game, but its kind and its entries do. One stray entry is more likely a slip. */
function refuseOtherGame(path: string, sheet: Entries, ruleset: RuleSet, rulesets: readonly RuleSet[]): void {
  const kind = entryIn(sheet, "kind");
  const strangers = ({ campaign: { shapes, kinds } }: RuleSet): number =>
    Object.keys(sheet).filter((key) => !keyIn(shapes.sheet, key)).length +
    Number(typeof kind === "string" && !keyIn(kinds, kind));
  const other = strangers(ruleset) > 1 && rulesets.find((one) => strangers(one) === 0);
  if (!other) return;
  const advice = `Load it into a ${other.name} campaign.`;
  refuseFile(path, `is a ${other.name} sheet, and this campaign plays ${ruleset.name}. ${advice}`);
}

/** Reads the text of a sheet for `ruleset`, and knows those of the other `rulesets`. `path` names the file in messages. */
export async function parseSheetFile(
  path: string,
  pieces: AsyncIterable<string> | Iterable<string>,
  ruleset: RuleSet,
  rulesets: readonly RuleSet[],
): Promise<unknown> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length > largestSheet) refuseFile(path, `is over ${largestSheet / 1000} kB, the limit for a sheet.`);
  }
  if (text.trim() === "") throw new LeylineError("bad-file", `${path}: It is empty. Write a name and sheet in it.`);
  const document = parseYaml(path, plainText(text));
  if (!isRecord(document) || !isSheetLike(document))
    refuseFile(
      path,
      'is not a Leyline sheet, as it has no "sheet" entry. Start from a sheet that Leyline wrote, or give a character from GCS, Chummer5 or Foundry VTT to be imported.',
    );
  const sheet = entryIn(document, "sheet");
  if (isRecord(sheet)) refuseOtherGame(path, sheet, ruleset, rulesets);
  return document;
}
