import { quote } from "../dice/typed.js";
import { LeylineError, reject } from "./errors.js";
import { parseInput } from "./input.js";
import { findNamed } from "./names.js";
import { tableRules } from "./rule.js";
import type { AnyAction, Context, RuleSet } from "./ruleset.js";
import { type Line, line, modifier, warning } from "./working.js";

/** Something given that had no effect. */
export interface Unused {
  readonly kind: "input" | "switch" | "adjustment" | "dice" | "choice" | "seed";
  readonly name: string;
}

/** A checked action, ready to be played or to have its odds worked out. */
export interface Prepared {
  readonly actionId: string;
  readonly action: AnyAction;
  readonly plan: ReturnType<AnyAction["plan"]>;
  readonly working: readonly Line[];
  readonly unused: readonly Unused[];
}

export function findAction(ruleset: RuleSet, typed: unknown = "spell"): { id: string; action: AnyAction } {
  const actions = Object.entries(ruleset.actions).map(([id, action]) => ({ id, action }));
  return findNamed(`${ruleset.name} action`, actions, typed);
}

export function asRecord(value: unknown, what: string): Readonly<Record<string, unknown>> {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
  return reject(`${what} must be an object, not ${quote(value)}.`);
}

function saysSomething(value: unknown): boolean {
  return value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0);
}

export function prepare(ruleset: RuleSet, input: unknown): Prepared {
  const given = asRecord(input, "The input");
  const { id: actionId, action } = findAction(ruleset, given.action);
  const values = parseInput(ruleset, action, given);
  const { switches, adjustments = [] } = values;

  const working: Line[] = [];
  const read = new Set<unknown>(["action", "switches", ...(action.adjustable ? ["adjustments"] : [])]);
  const context: Context = {
    isOn(option): boolean {
      const on = switches.includes(option);
      if (on && !read.has(option)) working.push(line(option, `Switch ${option.id}: ${option.says}`));
      read.add(option);
      return on;
    },
    adjustments(on): ReturnType<Context["adjustments"]> {
      const found = adjustments.filter((adjustment) => adjustment.on === on);
      for (const adjustment of found) read.add(adjustment);
      return found.map(({ source, amount }) => modifier(tableRules.adjustment, source, amount));
    },
    explain: (...lines) => working.push(...lines),
    refuse(rule, problem): void {
      if (!values.override) throw new LeylineError("illegal", problem, { rule: rule.id });
      read.add("override");
      working.push(warning(tableRules.override, `The GM overrides this: ${problem}`));
    },
  };

  // Both are revoked after planning, so that a late read, which would make `unused` wrong, fails loudly.
  const watchedContext = Proxy.revocable(context, {});
  const watchedInput = Proxy.revocable(values, {
    get(target, key: string): unknown {
      read.add(key);
      return target[key];
    },
  });
  const plan = action.plan(watchedInput.proxy as never, watchedContext.proxy);
  watchedInput.revoke();
  watchedContext.revoke();

  const unread = <T>(items: readonly T[]): T[] => [...new Set(items)].filter((item) => !read.has(item));
  const unused: Unused[] = [
    ...unread(Object.keys(given))
      .filter((name) => saysSomething(given[name]))
      .map((name): Unused => ({ kind: "input", name })),
    ...unread(switches).map(({ id }): Unused => ({ kind: "switch", name: id })),
    ...unread(adjustments).map(({ on }): Unused => ({ kind: "adjustment", name: on })),
  ];
  return { actionId, action, plan, working, unused };
}
