import { type Document, visit } from "yaml";
import { inert, inertLines } from "../engine/inert.js";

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
