import type { Change, SymbolName } from "../dice/index.js";
import type {
  Characteristic,
  CheckTag,
  Circumstance,
  Condition,
  Happening,
  Quality,
  Reaction,
  Scope,
  Stat,
  Subject,
  Track,
  Trait,
} from "./vocabulary.js";

/** Any one of these amounts pays. */
export type Price = Readonly<Partial<Record<SymbolName, number>>>;

/** One thing that a spell, power, spend or injury does, in a form that later rolls can apply. */
export type Grant<Amount = number> =
  /** Changes any check that has one of `checks`: the holder's own, or with `against` those aimed at the holder. */
  | {
      readonly kind: "dice";
      readonly change: Change;
      readonly amount: Amount;
      readonly checks: readonly CheckTag[];
      readonly against?: true;
      readonly only?: Circumstance;
    }
  /** On the holder's attacks that have one of `checks`, or without them on the spell itself. */
  | {
      readonly kind: "quality";
      readonly quality: Quality;
      readonly amount?: Amount;
      readonly checks?: readonly CheckTag[];
    }
  /** `add` stacks with everything. Of the values that are given outright, only the best counts. */
  | {
      readonly kind: "stat";
      readonly stat: Stat;
      readonly mode: "add" | "give";
      readonly amount: Amount;
      readonly checks?: readonly CheckTag[];
    }
  /** The change stops at `limit`. */
  | {
      readonly kind: "characteristic";
      readonly characteristic: Characteristic;
      readonly amount: Amount;
      readonly limit: number;
    }
  /** `amount` is the damage added to Brawn. */
  | {
      readonly kind: "weapon";
      readonly amount: Amount;
      readonly checks: readonly CheckTag[];
      readonly critical: number;
      readonly qualities: Readonly<Partial<Record<Quality, number>>>;
    }
  /** Harm that comes at a set moment. Soak applies only where `soaked` says so. */
  | {
      readonly kind: "harm";
      readonly track: Track;
      readonly amount: Amount;
      readonly at: "casting" | "each-turn" | "each-action" | "the-end";
      readonly soaked?: true;
    }
  /** A check that whoever is exposed must make. `amount` is the harm at stake. */
  | { readonly kind: "hazard"; readonly hazard: "poison" | "terror"; readonly amount: Amount }
  /** Something the holder may do for symbols rolled, or for `strain`. `amount` is the successes that it yields. */
  | {
      readonly kind: "reaction";
      readonly reaction: Reaction;
      readonly price?: Price;
      readonly strain?: number;
      readonly amount?: Amount;
    }
  | { readonly kind: "condition"; readonly condition: Condition }
  | { readonly kind: "scope"; readonly scope: Scope; readonly amount: Amount }
  | { readonly kind: "trait"; readonly trait: Trait };

export type Duration<Amount = number> =
  | {
      readonly until:
        | "concentration-lapses"
        | "encounter-ends"
        | "form-ends"
        | "caster-next-turn-ends"
        | "next-turn-ends"
        | "round-ends"
        | "next-round-ends"
        | "next-check"
        | "next-check-in-the-encounter"
        | "bearer-moves"
        | "session-ends"
        | "healed"
        | "stands-up"
        | "forever"
        | "forever-after-spell";
    }
  | { readonly until: "rounds-pass" | "hours-pass" | "next-check-or-hours-pass"; readonly amount: Amount };

export interface Lasting<Amount = number> {
  readonly on: Subject;
  readonly grants: readonly Grant<Amount>[];
  readonly duration: Duration<Amount>;
}

/** Something for a sheet to record. */
export type Consequence =
  /** Final: any soak is already taken off. */
  | { readonly kind: "harm" | "recovery"; readonly on: Subject; readonly track: Track; readonly amount: number }
  /** Damage to someone whose soak is not known here. */
  | {
      readonly kind: "hit";
      readonly on: Subject;
      readonly track: Track;
      readonly damage: number;
      readonly pierce: number;
    }
  | ({ readonly kind: "lasting" } & Lasting)
  | { readonly kind: "event"; readonly on: Subject; readonly event: Happening };

/** `source` is the id of the spell, effect, spend or injury. */
export type Sourced = Consequence & { readonly source: string };

export function sourced(source: string, consequences: readonly Consequence[]): Sourced[] {
  return consequences.map((consequence) => ({ source, ...consequence }));
}

export function amountOf(grants: readonly Grant[], matches: (grant: Grant) => boolean): number {
  return grants.reduce((sum, grant) => sum + (matches(grant) && "amount" in grant ? (grant.amount ?? 0) : 0), 0);
}

export function scopeOf(grants: readonly Grant[], scope: Scope): number {
  return amountOf(grants, (grant) => grant.kind === "scope" && grant.scope === scope);
}

export function hasScope(grants: readonly Grant<unknown>[], name: Scope): boolean {
  return grants.some((grant) => grant.kind === "scope" && grant.scope === name);
}

export function statOf(grants: readonly Grant[], stat: Stat): number {
  return amountOf(grants, (grant) => grant.kind === "stat" && grant.stat === stat);
}

export function hasTrait(grants: readonly Grant<unknown>[], trait: Trait): boolean {
  return grants.some((grant) => grant.kind === "trait" && grant.trait === trait);
}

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
