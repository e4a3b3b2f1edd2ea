import { z } from "zod";
import { parseInteger, quote, unknownName } from "../dice/typed.js";
import { type ErrorCode, LeylineError, reject } from "./errors.js";
import { type Field, type Fields, forOneRoll, oneOf, repeatable, toggle, type Values, written } from "./fields.js";
import { findNamed } from "./names.js";
import type { Switch } from "./rule.js";
import type { AnyAction, RuleSet } from "./ruleset.js";
import { isRecord } from "./sheet-fields.js";

export interface Adjustment {
  readonly on: string;
  readonly amount: number;
  readonly source: string;
}

/** The inputs that every action takes. */
export interface CommonInput {
  readonly switches?: readonly string[];
  /** Modifiers of the table's own, each written "ON:AMOUNT:SOURCE". */
  readonly adjustments?: readonly string[];
  /** Allows what a rule forbids. */
  readonly override?: boolean;
}

/** `CommonInput`, once it is checked. */
export interface TableCalls {
  readonly switches: readonly Switch[];
  readonly adjustments?: readonly Adjustment[];
  readonly override: boolean;
}

type Adjustable = Pick<AnyAction, "adjustable">;

export const largestAdjustment = 50;

export function adjustmentField(adjustable: Readonly<Record<string, string>>): Field<Adjustment, string | number> {
  const targets = Object.keys(adjustable).map((id) => ({ id }));
  const listed = Object.entries(adjustable).map(([id, what]) => `${id} (${what})`);
  const examples = targets.flatMap(({ id }) => [`${id}:+1:GM's call`, `${id}:-1:GM's call`]);
  return written({
    label: "Adjustment",
    help: `A modifier of your own, such as "${examples[0]}". It can go on: ${listed.join(", ")}.`,
    placeholder: "ON:AMOUNT:SOURCE",
    examples,
    parse(typed): Adjustment {
      const [on = "", digits = "", ...source] = typed.split(":");
      const amount = parseInteger(digits);
      if (amount === undefined || Math.abs(amount) > largestAdjustment) {
        reject(`${quote(typed)} is not allowed. Write it as "${examples[0]}", within ±${largestAdjustment}.`);
      }
      const name = source.join(":").trim() || "adjustment";
      return { on: findNamed("adjustable number", targets, on).id, amount, source: name };
    },
  });
}

/** The fields of `CommonInput`, as they apply to one action. */
export function commonFields(ruleset: RuleSet, { adjustable }: Adjustable): Fields {
  const switchField = oneOf({ label: "Switch", help: "Turns on a table switch.", options: ruleset.switches });
  return {
    switches: repeatable(switchField, { flag: "switch", max: 50 }),
    ...(adjustable && {
      adjustments: forOneRoll(repeatable(adjustmentField(adjustable), { flag: "adjust", max: 50 })),
    }),
    override: forOneRoll(toggle({ label: "Override", help: "Allows what a rule forbids, as the GM's call." })),
  };
}

export function asRecord(value: unknown, what: string): Readonly<Record<string, unknown>> {
  return isRecord(value) ? value : reject(`${what} must be an object, not ${quote(value)}.`);
}

/** The refusal for a schema's fault, under the path of the value at fault. */
export function refusalOf(issue: z.core.$ZodIssue): LeylineError {
  const code: ErrorCode = (issue.code === "custom" && issue.params?.code) || "bad-value";
  return new LeylineError(code, issue.message, { field: issue.path.join(".") || undefined });
}

/** Keeps what `make` gives for each key, for as long as the key lives. */
export function once<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

const schemaOf = once((fields: Fields) =>
  z.object(Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.schema]))),
);

/** Checks plain data against `fields`, and refuses the first fault by its field's name. Other keys are left out. */
export function parseFields<F extends Fields>(fields: F, given: Readonly<Record<string, unknown>>): Values<F> {
  const parsed = schemaOf(fields).safeParse(given);
  if (parsed.success) return parsed.data as Values<F>;
  // A wrong value says more about what the caller meant than an absent one.
  const { issues } = parsed.error;
  const wrong = issues.find(({ path }) => given[String(path[0])] !== undefined);
  if (wrong) throw refusalOf({ ...wrong, path: wrong.path.slice(0, 1) });
  const field = String(issues[0]?.path[0]);
  throw new LeylineError("missing-value", `This is needed. ${fields[field]?.help}`, { field });
}

const commonFieldsFor = once((ruleset: RuleSet) => once((action: Adjustable) => commonFields(ruleset, action)));

export function parseTableCalls(
  ruleset: RuleSet,
  action: Adjustable,
  given: Readonly<Record<string, unknown>>,
): TableCalls {
  return parseFields(commonFieldsFor(ruleset)(action), given) as unknown as TableCalls;
}

const commonNames = ["action", "switches", "adjustments", "override"];

/** Refuses a name that none of `takers` knows. One meant for a sibling action is let through, to be reported as unused. */
export function checkNames(given: object, takers: readonly { readonly fields: Fields }[]): void {
  const isKnown = (key: string): boolean =>
    commonNames.includes(key) || takers.some(({ fields }) => Object.hasOwn(fields, key));
  const stranger = Object.keys(given).find((key) => !isKnown(key));
  if (stranger === undefined) return;
  const names = [...Object.keys(takers[0]?.fields ?? {}), ...commonNames];
  throw new LeylineError("unknown-name", unknownName("input", stranger, names));
}
