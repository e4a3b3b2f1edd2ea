// What a spell did, in full for the GM, and for players who know only its caster or only its target.
import { about, type Fact } from "../../../engine/facts/facts.js";
import { count } from "../../../engine/facts/working.js";
import type { Spell } from "../content/spells.js";
import {
  describeModifier,
  describeOutcome,
  describeTarget,
  type SpellResult,
  type TargetResult,
} from "../mechanics/spell/spell-result.js";
import type { GurpsView, Person } from "./shapes.js";
import { isOpen } from "./sides.js";

/** A spell that is stopped in secret reads the same whether Spell Defense or resistance stopped it. */
export function tellOutcome(view: GurpsView, { name }: Spell, targets: readonly Person[], result: SpellResult): Fact {
  const { outcome, success, defendedBy = ["gm"] } = result;
  const whole = describeOutcome(name, result);
  if (success) return about("caster", whole);
  const spared = about(targets.find((target) => isOpen(view, target)) ?? "gm", "The spell has no effect.");
  if (outcome !== "defended" && outcome !== "resisted") return about("caster", whole, spared);
  const unexplained = about("caster", `${name} has no net points left, and no effect.`, spared);
  if (outcome === "resisted") return about("gm", whole, unexplained);
  return about(["caster", ...defendedBy], whole, about(defendedBy, describeOutcome("The spell", result), unexplained));
}

function forCaster(result: TargetResult): string {
  const { name, points, damage, rawDamage, healed } = result;
  const net = count(points, "net point");
  if (points === 0) return describeTarget(result);
  if (damage) return `${name} is hit for ${rawDamage} damage before any DR or cap, from ${net}.`;
  return healed === undefined ? describeTarget(result) : `${name} regains up to ${points} HT, from ${net}.`;
}

function forTarget({ name, points, damage, modifier }: TargetResult): string {
  if (points === 0) return `${name} resists`;
  if (damage) return `${name} takes ${damage.amount || "no"} ${damage.track}`;
  return modifier ? `${name} has ${describeModifier(modifier)}` : `The spell takes hold of ${name}`;
}

/** `leaving` tells what the target has left. */
export function tellTarget(target: Person, result: TargetResult, leaving = ""): Fact {
  const whole = `${describeTarget(result).slice(0, -1)}${leaving}.`;
  return about(["caster", target], whole, about(target, `${forTarget(result)}${leaving}.`, tellCaster(result)));
}

export function tellCaster(result: TargetResult): Fact {
  return about("caster", forCaster(result));
}
