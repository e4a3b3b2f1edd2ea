import { parseInteger, quote, unknownName } from "../../dice/typed.js";
import { LeylineError, reject } from "../basics/errors.js";
import { once } from "../basics/memo.js";
import { findNamed } from "../basics/names.js";
import type { Switch } from "../basics/rule.js";
import { type Field, type Fields, forOneRoll, oneOf, repeatable, toggle, written } from "../fields/fields.js";
import { parseFields } from "../fields/input.js";
import type { AnyAction } from "./action.js";

export interface Adjustment {
  readonly on: string;
  readonly amount: number;
  readonly source: string;
}

/** The inputs that every action takes. */
export type CommonInput = {
  readonly switches?: readonly string[];
  /** Modifiers of the table's own, each written "ON:AMOUNT:SOURCE". */
  readonly adjustments?: readonly string[];
  /** Allows what a rule forbids. */
  readonly override?: boolean;
};

/** `CommonInput`, once it is checked. */
export interface TableCalls {
  readonly switches: readonly Switch[];
  readonly adjustments?: readonly Adjustment[];
  readonly override: boolean;
}

interface HasSwitches {
  readonly switches: readonly Switch[];
}

type Adjustable = Pick<AnyAction, "adjustable">;

export const largestAdjustment = 50;

export function adjustmentField(adjustable: Readonly<Record<string, string>>): Field<Adjustment, string | number> {
  const targets = Object.keys(adjustable).map((id) => ({ id }));
  const listed = Object.entries(adjustable).map(([id, what]) => `${id} (${what})`);
  const examples = targets.flatMap(({ id }) => [`${id}:+1:GM's call`, `${id}:-1:GM's call`]);
  const placeholder = "ON:AMOUNT:SOURCE";
  const field = written({
    label: "Adjustment",
    help: `A modifier of your own, such as "${examples[0]}". It can go on: ${listed.join(", ")}.`,
    placeholder,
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
  return { ...field, control: { kind: "text", placeholder, examples, on: adjustable } };
}

/** The fields of `CommonInput`, as they apply to one action. */
export function commonFields(ruleset: HasSwitches, { adjustable }: Adjustable): Fields {
  return fieldsFor(ruleset)(adjustable ?? nothingAdjustable);
}

const nothingAdjustable = {};

const fieldsFor = once((ruleset: HasSwitches) =>
  once((adjustable: Readonly<Record<string, string>>): Fields => {
    const switchField = oneOf({ label: "Switch", help: "Turns on a table switch.", options: ruleset.switches });
    return {
      switches: repeatable(switchField, { flag: "switch", max: 50 }),
      ...(adjustable !== nothingAdjustable && {
        adjustments: forOneRoll(repeatable(adjustmentField(adjustable), { flag: "adjust", max: 50 })),
      }),
      override: forOneRoll(toggle({ label: "Override", help: "Allows what a rule forbids, as the GM's call." })),
    };
  }),
);

export function parseTableCalls(
  ruleset: HasSwitches,
  action: Adjustable,
  given: Readonly<Record<string, unknown>>,
): TableCalls {
  return parseFields(commonFields(ruleset, action), given) as unknown as TableCalls;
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
