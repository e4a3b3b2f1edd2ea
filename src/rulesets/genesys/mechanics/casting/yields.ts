import { total } from "../../../../engine/facts/working.js";
import { amountOf, type Grant, scopeOf, statOf } from "../../content/grants.js";
import { succeeds } from "../../dice/symbols.js";
import { settle } from "./amounts.js";
import { harmOf, strikeOf } from "./attack.js";
import type { Casting } from "./plan.js";

/** The numbers that follow from net successes alone. Each is there for the spells that have it, and 0 on a failure. */
export interface Yields {
  readonly damage?: number;
  /** The first hit's damage past soak, if it goes to wounds. */
  readonly wounds?: number;
  /** The strain that each target takes before any spend, from Stun Damage, Telepathy or Sleep. */
  readonly strainDealt?: number;
  readonly reduction?: number;
  readonly woundsHealed?: number;
}

export function harmsAtOnce(grant: Grant): grant is Extract<Grant, { kind: "harm" }> {
  return grant.kind === "harm" && grant.at === "casting";
}

export function yieldsOf({ attack, grants: pending, healingBonus }: Casting, successes: number): Yields {
  if (attack) {
    const strike = strikeOf(attack, successes);
    const { damage } = strike;
    return strike.track === "wounds"
      ? { damage, wounds: harmOf(strike) }
      : { damage, wounds: 0, strainDealt: harmOf(strike) };
  }
  const grants = settle(pending, successes);
  const onSuccess = (amount: number): number => (succeeds(successes) ? amount : 0);
  const reduces = grants.some((grant) => grant.kind === "stat" && grant.stat === "damage-reduction");
  const heals = grants.some((grant) => grant.kind === "scope" && grant.scope === "wounds-healed");
  return {
    ...(grants.some(harmsAtOnce) && { strainDealt: onSuccess(amountOf(grants, harmsAtOnce)) }),
    ...(reduces && { reduction: onSuccess(statOf(grants, "damage-reduction")) }),
    ...(heals && { woundsHealed: onSuccess(scopeOf(grants, "wounds-healed") + total(healingBonus)) }),
  };
}
