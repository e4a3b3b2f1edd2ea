import { z } from "zod";
import { parseInteger, quote, unknownName } from "../dice/typed.js";
import { type ErrorCode, LeylineError, reject } from "./errors.js";
import { type Field, type Fields, oneOf, repeatable, toggle, written } from "./fields.js";
import { findNamed } from "./names.js";
import type { Switch } from "./rule.js";
import type { AnyAction, RuleSet } from "./ruleset.js";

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

export interface ParsedInput extends Readonly<Record<string, unknown>> {
  readonly switches: readonly Switch[];
  readonly adjustments?: readonly Adjustment[];
  readonly override: boolean;
}

const largestAdjustment = 50;

function adjustmentField(adjustable: Readonly<Record<string, string>>): Field<Adjustment, string | number> {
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
export function commonFields(ruleset: RuleSet, { adjustable }: AnyAction): Fields {
  const switchField = oneOf({ label: "Switch", help: "Turns on a table switch.", options: ruleset.switches });
  return {
    switches: repeatable(switchField, { flag: "switch", max: 50 }),
    ...(adjustable && { adjustments: repeatable(adjustmentField(adjustable), { flag: "adjust", max: 50 }) }),
    override: toggle({ label: "Override", help: "Allows what a rule forbids, as the GM's call." }),
  };
}

/** Checks plain data against `fields`, and refuses the first fault by its field's name. */
export function parser(fields: Fields): (given: Readonly<Record<string, unknown>>) => Record<string, unknown> {
  const schema = z.object(Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.schema])));
  return (given) => {
    const parsed = schema.safeParse(given);
    if (parsed.success) return parsed.data;
    // A wrong value says more about what the caller meant than an absent one.
    const { issues } = parsed.error;
    const issue = issues.find(({ path }) => given[String(path[0])] !== undefined) ?? (issues[0] as z.core.$ZodIssue);
    const field = String(issue.path[0]);
    if (given[field] === undefined) {
      throw new LeylineError("missing-value", `This is needed. ${fields[field]?.help}`, { field });
    }
    const code: ErrorCode = (issue.code === "custom" && issue.params?.code) || "bad-value";
    throw new LeylineError(code, issue.message, { field });
  };
}

interface Reader {
  readonly keys: ReadonlySet<string>;
  parse(given: Readonly<Record<string, unknown>>): Record<string, unknown>;
}

const readers = new WeakMap<AnyAction, Reader>();

function readerOf(ruleset: RuleSet, action: AnyAction): Reader {
  const known = readers.get(action);
  if (known) return known;
  const siblings = Object.values(ruleset.actions).flatMap(({ fields }) => Object.keys(fields));
  const reader = {
    keys: new Set([...Object.keys(action.fields), ...siblings, "action", "switches", "adjustments", "override"]),
    parse: parser({ ...action.fields, ...commonFields(ruleset, action) }),
  };
  readers.set(action, reader);
  return reader;
}

/** An input of the rule set's other actions is let through, to be reported as unused. Any other name is refused. */
export function parseInput(ruleset: RuleSet, action: AnyAction, given: Readonly<Record<string, unknown>>): ParsedInput {
  const { keys, parse } = readerOf(ruleset, action);
  const stranger = Object.keys(given).find((key) => !keys.has(key));
  if (stranger !== undefined) throw new LeylineError("unknown-name", unknownName("input", stranger, [...keys]));
  return parse(given) as ParsedInput;
}
