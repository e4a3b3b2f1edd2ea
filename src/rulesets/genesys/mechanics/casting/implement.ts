import type { Context } from "../../../../engine/actions/index.js";
import { findNamed, lookUp, type Rule } from "../../../../engine/basics/index.js";
import { count, type Modifier, modifier } from "../../../../engine/facts/index.js";
import { packLines, ruleFor } from "../../../../engine/packs/packs.js";
import { everyEffectUnder, hasTrait, heal, type Implement, type Spell } from "../../content/index.js";
import type { PoolModifier } from "../../dice/index.js";
import { rules } from "../../reference/index.js";
import { note, warn } from "../telling.js";
import type { BoughtEffect, Design } from "./design.js";
import type { SpellInput } from "./fields.js";

/** What an implement does for one cast. */
interface Aid {
  readonly discounts: readonly Modifier[];
  readonly dice: readonly PoolModifier[];
  readonly damage: readonly Modifier[];
  readonly healing: readonly Modifier[];
  /** It keeps the spell up for the encounter, without concentration. */
  readonly sustains: boolean;
}

function ruleOf(implement: Implement): Rule {
  const isRecalled = ["orb", "druidic-circlet"].includes(implement.id);
  return ruleFor(implement, isRecalled ? rules.recalledImplement : rules.implement);
}

function heldEffects(
  input: SpellInput,
  { name, holds }: Implement,
  picks: readonly BoughtEffect[],
  context: Context,
): BoughtEffect[] {
  if (!holds || picks.length === 0) return [];
  const ids = new Set(
    input.implementEffects.map(
      (typed) => findNamed("effect", everyEffectUnder(context.packs), typed, "implementEffects").id,
    ),
  );
  if (ids.size === 0)
    warn(context, "caster", rules.implement, `No effect is named for the ${name.toLowerCase()}, so none is free.`);
  const held = picks.filter(({ effect, cost }) => ids.has(effect.id) && cost > 0);
  const cost = held.reduce((sum, pick) => sum + pick.cost, 0);
  if (ids.size > holds.effects || cost > holds.cost) {
    const limit = `${count(holds.effects, "effect")} at most, costing up to ${holds.cost} in all`;
    context.refuse(
      rules.implement,
      `A ${name.toLowerCase()} cannot make ${[...ids].join(" and ")} free. It holds ${limit}.`,
    );
  }
  return held;
}

function wear(input: SpellInput, context: Context): PoolModifier[] {
  const damage = input.implementDamage;
  if (damage === "none") return [];
  if (damage === "major")
    context.refuse(
      rules.implementDamage,
      "An implement with major damage is unusable. Minor or moderate damage is not.",
    );
  return [[damage === "minor" ? "setback" : "difficulty", modifier(rules.implementDamage, "damaged implement", 1)]];
}

function addsTo(spell: Spell, { boost, damage, healing }: Implement): boolean {
  return Boolean(boost || (damage && spell.hostile === "combat") || (healing && spell.id === heal.id));
}

export function aidOf(input: SpellInput, { spell, picks }: Design, context: Context): Aid | undefined {
  const { implement } = input;
  if (!implement) return undefined;
  context.explain(...packLines(implement));
  const term = (amount: number, source = implement.name.toLowerCase()): Modifier =>
    modifier(ruleOf(implement), source, amount);
  const discount = ({ effect }: BoughtEffect, amount: number): Modifier =>
    term(-amount, `${implement.name.toLowerCase()} (${effect.name})`);
  const isUndead = picks.some(({ effect }) => hasTrait(effect.grants ?? [], "undead"));
  const sustains = Boolean(implement.forCreatures) && spell.on === "summon" && input.animal && !isUndead;
  const freed = picks.filter(
    ({ effect }) => implement.frees?.some((id) => lookUp([effect], id)) && (sustains || !implement.forCreatures),
  );
  const favored = picks.filter(({ effect }) => implement.favors && effect.skill === implement.favors);
  const discounts = [
    ...[...freed, ...heldEffects(input, implement, picks, context)].map((pick) => discount(pick, pick.cost)),
    ...favored.map((pick) => discount(pick, 1)),
  ];
  if (discounts.length === 0 && !sustains && !addsTo(spell, implement)) {
    note(context, "caster", ruleOf(implement), `The ${implement.name.toLowerCase()} gives this cast no benefit.`);
  }
  return {
    discounts,
    dice: [["boost", term(implement.boost ?? 0)], ...wear(input, context)],
    damage: [term(implement.damage)],
    healing: [term(implement.healing ?? 0)],
    sustains,
  };
}
