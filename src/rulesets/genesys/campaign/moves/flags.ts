import type { Field } from "../../../../engine/fields/fields.js";
import { freeText } from "../../../../engine/fields/sheet-fields.js";

/** The name of something in the campaign, with examples that the sample has. */
export function nameFlag(label: string, help: string, examples: readonly string[]): Field<string, string | number> {
  return { ...freeText({ label, help }), control: { kind: "text", placeholder: "NAME", examples } };
}
