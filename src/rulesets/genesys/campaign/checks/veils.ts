import type { Party } from "../../../../engine/facts/facts.js";
import type { Modifier } from "../../../../engine/facts/working.js";
import { rules } from "../../reference/rules.js";
import { knowing } from "../control.js";
import { sourceOf } from "../effects/holdings.js";
import type { View } from "../shapes.js";
import type { Bearing, Trial } from "./pool-effects.js";

/** For each term of a pool, the parties besides the roller whose secret its source is. */
export function keepersIn(
  view: View,
  { roller, targets = [] }: Trial,
  bearings: readonly Bearing[],
): (term: Modifier) => readonly Party[] {
  const counterspell = sourceOf(view, roller, "counterspelled");
  const byRule: Readonly<Record<string, readonly Party[]>> = {
    [rules.backgroundDice.id]: ["gm"],
    [rules.counterspell.id]: counterspell ? [knowing(counterspell)] : [],
    [rules.defense.id]: targets,
    [rules.concealment.id]: targets,
    [rules.adversary.id]: targets,
  };
  return (term) => (bearings.some((one) => one.term === term && one.isTargets) ? targets : (byRule[term.rule] ?? []));
}
