import type { Context } from "../engine/actions/index.js";
import { LeylineError, once, tableRules } from "../engine/basics/index.js";
import { warning } from "../engine/facts/index.js";
import { type Fields, makeValue, optional, parseFields, type Values } from "../engine/fields/index.js";
import { fieldsUnder } from "../engine/packs/packs.js";

type Entries = Readonly<Record<string, unknown>>;

/** What became of a command's flags. */
export interface FlagUse {
  /** The inputs and table's calls that were used. */
  readonly read: Set<unknown>;
  /** The action's flags that the campaign has a value for, and those of them that were typed in its place. */
  readonly supplied: Set<string>;
  readonly typedOver: Set<string>;
}

const allOptional = once((fields: Fields) =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.required ? optional(field) : field])),
);

/**
 * An action's flags in a campaign: those that were typed, and for the others what the campaign supplies, which is taken
 * as it is. `note` is to be told of each that is read.
 */
export function flagsOf(
  fields: Fields,
  supplied: Entries,
  typed: Entries,
  context: Context,
  use: FlagUse,
): { values: Values<Fields>; note(key: string): void } {
  const values: Record<string, unknown> = parseFields(allOptional(fieldsUnder(fields, context.packs)), typed);
  for (const key of Object.keys(fields)) {
    if (key in supplied) use.supplied.add(key);
    if (!(key in typed) && supplied[key] !== undefined) values[key] = supplied[key];
  }

  function note(key: string): void {
    const field = fields[key];
    if (field?.required && values[key] === undefined)
      throw new LeylineError("missing-value", `This is needed. ${field.help}`, { field: key });
    if (!field || !Object.hasOwn(typed, key)) return;
    use.read.add(key);
    if (supplied[key] === undefined || use.typedOver.has(key)) return;
    use.typedOver.add(key);
    const kept = makeValue(field, supplied[key]);
    if (kept === makeValue(field, values[key])) return;
    const instead = `${typed[key]} was typed in place of the campaign's ${kept || "none"}`;
    context.explain(warning(tableRules.edit, `${field.label}: ${instead}.`));
  }

  return { values, note };
}
