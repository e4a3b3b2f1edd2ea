import { type Grant, scopeOf } from "../../content/grants.js";
import type { Scope } from "../../content/vocabulary.js";
import { formidable } from "../../dice/faces.js";
import type { Rolled } from "../../dice/roll.js";
import { rules } from "../../reference/rules.js";
import { helpfulSpends, hostileSpends, recoverStrain } from "../spending/combat.js";
import type { SpendOption } from "../spending/menu.js";
import { mayWound, strikeSpends } from "../spending/qualities.js";
import { settle } from "./amounts.js";
import { strikeOnOffer } from "./attack.js";
import { type BoundSpend, type Casting, furthestBand } from "./plan.js";

const ceilings: Readonly<Partial<Record<Scope, number>>> = { area: furthestBand, "detection-difficulty": formidable };

/** How often a spend can raise its number before that reaches its ceiling. */
function roomFor(adds: readonly Grant[], grants: readonly Grant[]): number | undefined {
  const [raised] = adds;
  if (raised?.kind !== "scope") return undefined;
  const ceiling = ceilings[raised.scope];
  return ceiling === undefined ? undefined : ceiling - scopeOf(grants, raised.scope);
}

function effectSpend(spend: BoundSpend, grants: readonly Grant[], { success, successes }: Rolled): SpendOption {
  const { id, label, price, gives, pick } = spend;
  const adds = settle(spend.adds, successes);
  return {
    id,
    label,
    price: { ...price, triumph: 1 },
    rule: pick.rule,
    triumphRule: price.triumph ? undefined : rules.triumphForEffects,
    limit: spend.once ? 1 : roomFor(adds, grants),
    barred: success ? undefined : "the spell failed",
    gives,
    adds,
  };
}

/** The spell's own options come first, and the general ones after. */
export function spendsFor({ spell, attack, spends, grants, strainTrack }: Casting, rolled: Rolled): SpendOption[] {
  const settled = settle(grants, rolled.successes);
  const strike = attack && strikeOnOffer(attack, rolled);
  return [
    ...(strike ? strikeSpends(strike) : []),
    ...spends.map((spend) => effectSpend(spend, settled, rolled)),
    strainTrack === "strain" ? recoverStrain : { ...recoverStrain, barred: "a rival has no strain to recover" },
    ...helpfulSpends,
    ...(spell.hostile ? hostileSpends(strike !== undefined && mayWound(strike)) : []),
  ];
}
