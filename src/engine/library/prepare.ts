import type { AnyAction } from "../actions/action.js";
import { openContext, unusedOf, watch } from "../actions/context.js";
import type { Prepared } from "../actions/prepared.js";
import { planAction } from "../actions/situation.js";
import { checkNames, parseTableCalls } from "../actions/table-calls.js";
import { once } from "../basics/memo.js";
import { findNamed } from "../basics/names.js";
import type { Line } from "../facts/working.js";
import type { Fields, Values } from "../fields/fields.js";
import { asRecord, parseFields } from "../fields/input.js";
import { fieldsUnder, noPacks, type Pack } from "../packs/packs.js";
import type { RuleSet } from "../ruleset.js";
import { checkPacks } from "./pack-check.js";

const actionsOf = once(({ actions }: RuleSet) => Object.entries(actions).map(([id, action]) => ({ id, action })));

export function findAction(ruleset: RuleSet, typed: unknown = "spell"): { id: string; action: AnyAction } {
  return findNamed(`${ruleset.name} action`, actionsOf(ruleset), typed);
}

type Parse = (fields: Fields, given: Readonly<Record<string, unknown>>) => Values<Fields>;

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
  parse: Parse = parseFields,
): Prepared {
  const { id: actionId, action } = findAction(ruleset, given.action);
  checkNames(given, [action, ...Object.values(ruleset.actions)]);
  const calls = parseTableCalls(ruleset, action, given);
  const working: Line[] = [];
  const read = new Set<unknown>();
  const defaults = packs.flatMap(({ switches = [] }) => ruleset.switches.filter(({ id }) => switches.includes(id)));
  const standing = { ...calls, switches: [...defaults, ...calls.switches] };
  const context = openContext(standing, read, (...lines) => working.push(...lines), packs);
  const flags = parse(fieldsUnder(action.fields, packs), given);
  const note = (key: string): unknown => read.add(key);
  const parts = action.fromFlags?.(watch(flags, note).proxy as never, context);
  const plan = planAction(action, flags, parts, context, note);
  return { actionId, action, plan, working, unused: unusedOf(given, calls, read) };
}
