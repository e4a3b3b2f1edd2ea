import { Document, isMap, isScalar, parseDocument } from "yaml";
import type { CharacterDocument } from "../engine/campaign-rules.js";
import { LeylineError } from "../engine/errors.js";
import { entriesOf } from "../engine/field-help.js";
import type { RuleSet } from "../engine/ruleset.js";
import { plainText } from "./text.js";
import { yamlText } from "./yaml-text.js";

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

/** Reads the text of a sheet. `path` names the file in messages. */
export async function parseSheetFile(path: string, pieces: AsyncIterable<string>): Promise<unknown> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length > largestSheet)
      throw new LeylineError("bad-file", `${path} is over ${largestSheet / 1000} kB, the limit for a sheet.`);
  }
  if (text.trim() === "") throw new LeylineError("bad-file", `${path}: It is empty. Write a name and sheet in it.`);
  try {
    const document = parseDocument(plainText(text), { logLevel: "silent" });
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  } catch (error) {
    throw new LeylineError("bad-file", `${path} is not valid YAML: ${(error as Error).message.split(/:?\n/)[0]}.`);
  }
}
