import type { Field, Fields } from "../src/engine/fields/fields.js";
import { packFields } from "../src/engine/library/pack-check.js";
import type { RuleSet } from "../src/engine/ruleset.js";

type Schema = Record<string, unknown>;

function objectOf(fields: Fields): Schema {
  const properties = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, schemaOf(field)]));
  return { type: "object", properties, additionalProperties: false };
}

function shapeOf({ control }: Field): Schema {
  switch (control.kind) {
    case "integer":
      return { type: "integer", minimum: control.min, maximum: control.max };
    case "choice":
      return { enum: control.options.map(({ id }) => id) };
    case "toggle":
      return { type: "boolean" };
    case "text":
      return { type: ["string", "number"], ...(control.examples.length > 0 && { examples: control.examples }) };
    case "list":
      return { type: "array", items: schemaOf(control.item) };
    case "group":
      return objectOf(control.fields);
    case "dictionary": {
      const names = control.key.control.kind === "choice" && { propertyNames: shapeOf(control.key) };
      return { type: "object", ...names, additionalProperties: schemaOf(control.value) };
    }
    case "data":
      return {};
  }
}

function schemaOf(field: Field): Schema {
  return { description: field.help, ...shapeOf(field) };
}

/** The JSON Schema of a pack, for editors. It has the usual spellings, and Leyline itself forgives others. */
export function packSchema(rulesets: readonly RuleSet[]): string {
  const anyOf = rulesets.map((ruleset) => {
    const { properties, ...rest } = objectOf(packFields(ruleset));
    return {
      title: `A ${ruleset.name} pack`,
      ...rest,
      required: ["ruleset", "name"],
      properties: { $schema: { type: "string" }, ...(properties as Schema) },
    };
  });
  const schema = { $schema: "http://json-schema.org/draft-07/schema#", title: "A Leyline homebrew pack", anyOf };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
