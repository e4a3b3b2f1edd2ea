import type { Chance } from "../../dice/chance.js";
import type { Line, WordedLine, WorkingEntry } from "../facts/working.js";
import type { AnyAction } from "./action.js";
import type { Unused } from "./context.js";
import type { AnyPlan } from "./situation.js";

/**
 * All that a command may come to by the time of its action: one plan, or none if the action is never taken, or else a
 * roll that comes first and what follows each of its values.
 */
export type Prospect =
  { readonly plan?: AnyPlan } | { readonly chance: Chance<unknown>; after(value: unknown): Prospect };

/** A checked action, ready to be played or to have its odds worked out. */
export interface Prepared {
  readonly actionId: string;
  readonly action: AnyAction;
  readonly plan: AnyPlan;
  /** Where rolls come before the action. `plan` is then the first of its plans. */
  readonly prospect?: Prospect;
  readonly working: readonly Line[];
  readonly unused: readonly Unused[];
}

/** What casts, odds and half-finished casts have in common. */
export interface Report<Entry = WorkingEntry> {
  readonly ruleset: string;
  readonly action: string;
  readonly title: string;
  readonly working: readonly Entry[];
  readonly unused: readonly Unused[];
}

export interface Odds<Approximate = Readonly<Record<string, unknown>>, Exact = Approximate> extends Report<WordedLine> {
  readonly odds: Approximate;
  readonly exact?: Exact;
}
