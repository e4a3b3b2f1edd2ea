import { type Document, visit } from "yaml";
import { inert, inertLines } from "../engine/basics/index.js";
import { isCutJson } from "./file-kinds.js";

/** YAML that is safe to print, and that reads back as it was. */
export function yamlText(document: Document): string {
  visit(document, {
    Scalar(_, scalar): void {
      // Only within double quotes does YAML read an escape back.
      if (typeof scalar.value === "string" && inert(scalar.value) !== scalar.value) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return inertLines(document.toString({ nullStr: "", lineWidth: 0 }));
}

/** Whether `document` is faulty only because its text, which may be JSON, breaks off in the middle of a line. */
export function isCutYaml(text: string, { errors: [first] }: Pick<Document, "errors">): boolean {
  if (!first) return false;
  if (/^\s*\{/.test(text)) return isCutJson(text);
  const isUnfinished = first.code === "MISSING_CHAR" || first.pos[0] >= text.length;
  return isUnfinished && !text.endsWith("\n") && first.pos[0] > text.lastIndexOf("\n") && text.includes("\n");
}
