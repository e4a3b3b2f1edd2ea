import { z } from "zod";
import { quote } from "../../dice/typed.js";
import { type ErrorCode, LeylineError, reject } from "../basics/errors.js";
import { once } from "../basics/memo.js";
import type { Fields, Values } from "./fields.js";
import { isRecord } from "./sheet-fields.js";

export function asRecord(value: unknown, what: string): Readonly<Record<string, unknown>> {
  return isRecord(value) ? value : reject(`${what} must be an object, not ${quote(value)}.`);
}

/** The refusal for a schema's fault, under the path of the value at fault. */
export function refusalOf(issue: z.core.$ZodIssue): LeylineError {
  const { code = "bad-value", brief }: { code?: ErrorCode; brief?: string } =
    (issue.code === "custom" && issue.params) || {};
  return new LeylineError(code, issue.message, { field: issue.path.join(".") || undefined, brief });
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
