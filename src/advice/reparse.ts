import type { Input } from "../engine/advice/advisor.js";
import type { Fields } from "../engine/fields/fields.js";
import { parseFields } from "../engine/fields/input.js";

/**
 * As `parseFields`, for a run of inputs that differ in a key or two: only what has changed since the first is checked.
 * An action has dozens of fields, and checking them all would be a third of the work of planning it.
 */
export function reparser(): (fields: Fields, given: Input) => Input {
  let first: { fields: Fields; given: Input; values: Input } | undefined;
  return (fields, given) => {
    if (first?.fields !== fields) first = { fields, given, values: parseFields(fields, given) };
    const values: Record<string, unknown> = { ...first.values };
    for (const key of [...Object.keys(first.given), ...Object.keys(given)]) {
      if (given[key] === first.given[key] || !Object.hasOwn(fields, key)) continue;
      const parsed = fields[key]?.schema.safeParse(given[key]);
      if (!parsed?.success) return parseFields(fields, given);
      values[key] = parsed.data;
    }
    return values;
  };
}
