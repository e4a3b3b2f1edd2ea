import { LeylineError } from "../basics/errors.js";
import { type Switch, tableRules } from "../basics/rule.js";
import { about } from "../facts/facts.js";
import { type Line, line, type Modifier, modifier, warning } from "../facts/working.js";
import type { Pack } from "../packs/packs.js";
import type { Context } from "./action.js";
import type { TableCalls } from "./table-calls.js";

/** Something given that had no effect. */
export interface Unused {
  readonly kind: "input" | "switch" | "adjustment" | "dice" | "choice" | "seed";
  readonly name: string;
}

/** Tells `note` of each key that is read from `values`. */
export function watch<T extends object>(values: T, note: (key: string) => void): { proxy: T; revoke(): void } {
  return Proxy.revocable(values, {
    get(target, key): unknown {
      note(key as string);
      return target[key as keyof T];
    },
  });
}

/** A context that writes to `explain`, and notes in `read` each of the table's calls that it uses. */
export function openContext(
  calls: TableCalls,
  read: Set<unknown>,
  explain: (...lines: Line[]) => void,
  packs: readonly Pack[],
): Context {
  return {
    packs,
    explain,
    isOn(option: Switch): boolean {
      const on = calls.switches.includes(option);
      if (on && !read.has(option)) explain(about("caster", line(option, `Switch ${option.id}: ${option.says}`)));
      read.add(option);
      return on;
    },
    adjustments(on): Modifier[] {
      const found = calls.adjustments?.filter((adjustment) => adjustment.on === on) ?? [];
      for (const adjustment of found) read.add(adjustment);
      return found.map(({ source, amount }) => modifier(tableRules.adjustment, source, amount));
    },
    refuse(rule, problem): void {
      if (!calls.override) throw new LeylineError("illegal", problem, { rule: rule.id });
      read.add("override");
      explain(warning(tableRules.override, `The GM overrides this: ${problem}`));
    },
  };
}

/** A context with further modifiers on an action's `adjustable` numbers. */
export function withModifiers<C extends Context>(
  context: C,
  more: Readonly<Record<string, readonly Modifier[] | undefined>>,
): C {
  return { ...context, adjustments: (on) => [...(more[on] ?? []), ...context.adjustments(on)] };
}

function saysSomething(value: unknown): boolean {
  return value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0);
}

export function unusedOf(given: Readonly<Record<string, unknown>>, calls: TableCalls, read: Set<unknown>): Unused[] {
  const unread = <T>(items: readonly T[]): T[] => [...new Set(items)].filter((item) => !read.has(item));
  const itemized = ["action", "switches", ...(calls.adjustments ? ["adjustments"] : [])];
  return [
    ...unread(Object.keys(given))
      .filter((name) => !itemized.includes(name) && saysSomething(given[name]))
      .map((name): Unused => ({ kind: "input", name })),
    ...unread(calls.switches).map(({ id }): Unused => ({ kind: "switch", name: id })),
    ...unread(calls.adjustments ?? []).map(({ on }): Unused => ({ kind: "adjustment", name: on })),
  ];
}
