import type { Change } from "../dice/pool.js";
import type { Consequence, Duration, Grant } from "./grants.js";
import type {
  Characteristic,
  CheckTag,
  Circumstance,
  Condition,
  Happening,
  Quality,
  Scope,
  Stat,
  Subject,
  Track,
  Trait,
} from "./vocabulary.js";

const characteristicRange = { lowest: 1, highest: 5 };

export function dice<A>(
  change: Change,
  amount: A,
  checks: readonly CheckTag[] = ["all"],
  only?: Circumstance,
): Grant<A> {
  return { kind: "dice", change, amount, checks, ...(only && { only }) };
}

export function diceAgainst<A>(change: Change, amount: A, checks: readonly CheckTag[], only?: Circumstance): Grant<A> {
  return { kind: "dice", change, amount, checks, against: true, ...(only && { only }) };
}

export function quality<A = never>(name: Quality, amount?: A, checks?: readonly CheckTag[]): Grant<A> {
  return { kind: "quality", quality: name, ...(amount !== undefined && { amount }), ...(checks && { checks }) };
}

export function add<A>(stat: Stat, amount: A, checks?: readonly CheckTag[]): Grant<A> {
  return { kind: "stat", stat, mode: "add", amount, ...(checks && { checks }) };
}

export function give<A>(stat: Stat, amount: A, checks?: readonly CheckTag[]): Grant<A> {
  return { kind: "stat", stat, mode: "give", amount, ...(checks && { checks }) };
}

export function raise(characteristic: Characteristic): Grant {
  return { kind: "characteristic", characteristic, amount: 1, limit: characteristicRange.highest };
}

export function lower(characteristic: Characteristic): Grant {
  return { kind: "characteristic", characteristic, amount: -1, limit: characteristicRange.lowest };
}

export function scope<A>(name: Scope, amount: A): Grant<A> {
  return { kind: "scope", scope: name, amount };
}

export function trait(name: Trait): Grant<never> {
  return { kind: "trait", trait: name };
}

export function condition(name: Condition): Grant<never> {
  return { kind: "condition", condition: name };
}

export function rounds<A>(amount: A): Duration<A> {
  return { until: "rounds-pass", amount };
}

export function lasting(
  on: Subject,
  duration: Duration | Exclude<Duration, { amount: number }>["until"],
  ...grants: Grant[]
): Consequence {
  return { kind: "lasting", on, grants, duration: typeof duration === "string" ? { until: duration } : duration };
}

export function harm(on: Subject, track: Track, amount: number): Consequence {
  return { kind: "harm", on, track, amount };
}

export function event(on: Subject, happening: Happening): Consequence {
  return { kind: "event", on, event: happening };
}
