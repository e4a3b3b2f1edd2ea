import { total } from "../../../../engine/facts/working.js";
import { amountOf, type Grant, scopeOf, statOf } from "../../content/grants.js";
import type { Tally } from "../../dice/symbols.js";
import { succeeds } from "../../dice/symbols.js";
import { settle } from "./amounts.js";
import type { Dealt } from "./attack.js";
import { dealtBy } from "./attack.js";
import type { Casting } from "./plan.js";

/** The numbers that follow from the roll alone. Each is there for the spells that have it, and 0 on a failure. */
export interface Yields extends Dealt {
  readonly reduction?: number;
  readonly woundsHealed?: number;
}

export function harmsAtOnce(grant: Grant): grant is Extract<Grant, { kind: "harm" }> {
  return grant.kind === "harm" && grant.at === "casting";
}

export function yieldsOf(
  { attack, grants: pending, healingBonus }: Casting,
  rolled: Pick<Tally, "successes" | "despair">,
  disables = false,
): Yields {
  if (attack) return dealtBy(attack, rolled, disables);
  const { successes } = rolled;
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
