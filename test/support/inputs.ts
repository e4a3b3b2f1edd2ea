import fc from "fast-check";
import { commonFields } from "../../src/engine/actions/table-calls.js";

function plausibleValue({ control }) {
  if (control.kind === "data") return fc.constant(undefined);
  if (control.kind === "toggle") return fc.boolean();
  if (control.kind === "text")
    return fc.constantFrom(...(control.examples.length > 0 ? control.examples : ["Old Crow", "constructor"]));
  if (control.kind === "choice") return fc.constantFrom(undefined, ...control.options.map(({ id }) => id));
  const min = Math.max(control.min, -4);
  const near = (reach) => fc.integer({ min, max: Math.min(control.max, Math.max(min, 0) + reach) });
  return fc.oneof(near(3), near(3), near(16));
}

export function plausible(field) {
  const one = plausibleValue(field);
  return field.repeats ? fc.array(one, { maxLength: 3 }).map((values) => values.filter((v) => v !== undefined)) : one;
}

export function wild(field) {
  const { control } = field;
  const edges = control.kind === "integer" ? [control.min, control.max, control.min - 1, control.max + 1] : [];
  const odd = fc.constantFrom(
    ...edges,
    "",
    "0",
    -0,
    1.5,
    Number.NaN,
    1e21,
    "__proto__",
    "constructor",
    "9".repeat(400),
  );
  const one = fc.oneof(odd, odd, fc.anything({ maxDepth: 1 }), fc.string(), plausibleValue(field));
  return field.repeats ? fc.oneof(one, fc.array(one, { maxLength: 3 })) : one;
}

function variations(ruleset, id, valueFor, maxLength) {
  const action = ruleset.actions[id];
  const fields = Object.entries({ ...action.fields, ...commonFields(ruleset, action) });
  const change = fc.oneof(...fields.map(([key, field]) => valueFor(field).map((value) => [key, value])));
  return fc
    .tuple(fc.constantFrom(...action.examples), fc.array(change, { maxLength }))
    .map(([example, changes]) => ({ ...example.input, ...Object.fromEntries(changes), action: id }));
}

/** An action's own examples with some fields changed to values that a player might give. */
export const plausibleInputs = (ruleset, id) => variations(ruleset, id, plausible, 6);

/** The same with values at and past the limits, and of the wrong type. */
export const wildInputs = (ruleset, id) => variations(ruleset, id, wild, 2);
