import { openContext, type Unused, unusedOf, watch } from "./context.js";
import type { Fields } from "./fields.js";
import { asRecord, checkNames, parseFields, parseTableCalls } from "./input.js";
import { findNamed } from "./names.js";
import { checkPacks } from "./pack-check.js";
import { fieldsUnder, noPacks, type Pack } from "./packs.js";
import type { AnyAction, Context, RuleSet } from "./ruleset.js";
import type { Line } from "./working.js";

export type AnyPlan = ReturnType<AnyAction["plan"]>;

/** A checked action, ready to be played or to have its odds worked out. */
export interface Prepared {
  readonly actionId: string;
  readonly action: AnyAction;
  readonly plan: AnyPlan;
  readonly working: readonly Line[];
  readonly unused: readonly Unused[];
}

export function findAction(ruleset: RuleSet, typed: unknown = "spell"): { id: string; action: AnyAction } {
  const actions = Object.entries(ruleset.actions).map(([id, action]) => ({ id, action }));
  return findNamed(`${ruleset.name} action`, actions, typed);
}

type Parse = (fields: Fields, given: Readonly<Record<string, unknown>>) => object;

/** Plans an action, and notes in `read` the fields that it reads. */
export function planAction(
  action: AnyAction,
  given: Readonly<Record<string, unknown>>,
  context: Context,
  read: Set<unknown>,
  parse: Parse = parseFields,
): AnyPlan {
  const input = watch(parse(fieldsUnder(action.fields, context.packs), given), read);
  const table = Proxy.revocable(context, {});
  const plan = action.plan(input.proxy as never, table.proxy);
  // A late read would make the list of unused inputs wrong, so it is made to fail loudly.
  input.revoke();
  table.revoke();
  return plan;
}

export function prepare(ruleset: RuleSet, input: unknown): Prepared {
  const whole = asRecord(input, "The input");
  if (!("packs" in whole)) return prepareUnder(noPacks, ruleset, whole);
  const { packs, ...given } = whole;
  return prepareUnder(checkPacks(ruleset, packs), ruleset, given);
}

export function prepareUnder(
  packs: readonly Pack[],
  ruleset: RuleSet,
  given: Readonly<Record<string, unknown>>,
  parse?: Parse,
): Prepared {
  const { id: actionId, action } = findAction(ruleset, given.action);
  checkNames(given, [action, ...Object.values(ruleset.actions)]);
  const calls = parseTableCalls(ruleset, action, given);
  const working: Line[] = [];
  const read = new Set<unknown>();
  const defaults = packs.flatMap(({ switches = [] }) => ruleset.switches.filter(({ id }) => switches.includes(id)));
  const standing = { ...calls, switches: [...defaults, ...calls.switches] };
  const context = openContext(standing, read, (...lines) => working.push(...lines), packs);
  const plan = planAction(action, given, context, read, parse);
  return { actionId, action, plan, working, unused: unusedOf(given, calls, read) };
}
