import type { Context } from "../../../../engine/actions/index.js";
import { findNamed, lookUp, need, type Rule } from "../../../../engine/basics/index.js";
import { capitalized } from "../../../../engine/facts/index.js";
import { noPacks, type Pack, packLines, ruleFor } from "../../../../engine/packs/packs.js";
import {
  adeptPowers,
  type Effect,
  powerCatalog,
  rulingOn,
  type Skill,
  type Spell,
  textOf,
} from "../../content/index.js";
import { rules, switches } from "../../reference/index.js";
import { note } from "../telling.js";
import type { SpellInput } from "./fields.js";

/** An effect as it was bought. */
export interface BoughtEffect {
  readonly effect: Effect;
  readonly copies: number;
  /** The cost of one copy at this table. */
  readonly cost: number;
  readonly costRule: Rule;
  /** The rule that describes it, and any ruling on it. */
  readonly rule: Rule;
  readonly rulings: readonly Rule[];
}

/** A spell with its effects, checked against who may cast what. */
export interface Design {
  readonly spell: Spell;
  /** Whether this is an adept's Augment. */
  readonly adept: boolean;
  readonly picks: readonly BoughtEffect[];
  /** The table's packs, which may offer further effects. */
  readonly packs: readonly Pack[];
}

/** Whether Totem Affinity opens the spell to a skill that lacks it. */
export function castsByTotem(spell: Spell, skill: Skill): boolean {
  return spell.id === "predict" && skill === "primal";
}

function checkCaster(input: SpellInput, context: Context): void {
  const { spell, skill } = input;
  if (skill === "divine" && !context.isOn(switches.divine)) {
    context.refuse(
      rules.noDivine,
      "This setting has no Divine skill. Use Arcana, Primal or Qi, or turn on the divine switch.",
    );
  }
  if (castsByTotem(spell, skill)) {
    if (!input.totemAffinity)
      context.refuse(
        rules.totemAffinity,
        "Primal casts Predict only with the Totem Affinity talent. Otherwise it takes Arcana.",
      );
  } else if (!spell.skills.includes(skill)) {
    const open = spell.skills.filter((one) => one !== "divine").map(capitalized);
    context.refuse(
      rules.spellSkills,
      `${capitalized(skill)} cannot cast ${spell.name}. It takes ${open.join(" or ")}.`,
    );
  }
  if (input.ranks === 0)
    context.refuse(rules.training, `Nobody casts untrained, with 0 ranks. ${capitalized(skill)} needs at least 1.`);
  if (input.casterType === "minion")
    context.refuse(rules.strainCost, "A minion cannot choose to take strain, so cannot cast. A rival can.");
}

/** What one copy of an effect adds to the difficulty under a table's switches. */
export function costOf(effect: Effect, table: { isOn: Context["isOn"] }): { cost: number; switched?: Rule } {
  const { cost, switchedCost } = effect;
  const switched = switchedCost && switches[switchedCost.name];
  return switched && table.isOn(switched) ? { cost: switchedCost.cost, switched } : { cost };
}

function pickOf(effect: Effect, copies: number, spell: Spell, context: Context): BoughtEffect {
  const own = spell.effects.includes(effect) && !effect.custom;
  const { source } = effect;
  const { cost, switched } = costOf(effect, context);
  const printed = source ? rules.importedCosts : rules.spellDifficulty;
  const power = adeptPowers.includes(effect) ? rules.adeptAugment : rules.customPowers;
  return {
    effect,
    copies,
    cost,
    costRule: switched ?? ruleFor(effect, printed),
    rule: ruleFor(effect, source ? rules.importedCosts : own ? textOf(spell) : power),
    rulings: own && (spell.from || spell.custom) ? [] : rulingOn(effect, own ? spell.id : "power"),
  };
}

function checkPick(
  { effect, copies }: BoughtEffect,
  { spell, adept, picks }: Design,
  skill: Skill,
  context: Context,
): void {
  const { name } = effect;
  if (effect.skill && effect.skill !== skill) {
    context.refuse(rules.spellSkills, `${name} is for ${capitalized(effect.skill)} only, not ${capitalized(skill)}.`);
  }
  if (adept && effect.outward)
    context.refuse(rules.adeptEffects, `An adept's Qi affects only the adept, so it cannot take ${name}.`);
  if (!adept && !spell.effects.includes(effect)) {
    context.refuse(rules.powersNeedQi, `${name} is an adept power, for Qi only, not ${capitalized(skill)}.`);
  }
  if (copies > 1 && !effect.repeats) context.refuse(rules.repeats, `${name} can be bought once, not ${copies} times.`);
  const rival = picks.find((other) => effect.excludes?.includes(other.effect.id));
  if (rival)
    context.refuse(
      effect.touches ? rules.dependencies : rules.exclusions,
      `${name} cannot be combined with ${rival.effect.name}.`,
    );
  const needed = spell.effects.find(({ id }) => id === effect.requires);
  if (needed && !picks.some((other) => other.effect === needed))
    context.refuse(rules.dependencies, `${name} needs ${needed.name}.`);
}

function checkMystic(input: SpellInput, picks: readonly BoughtEffect[], context: Context): void {
  const discipline = need(input, "discipline", "it limits a mystic adept's powers");
  const added = picks.reduce((sum, { cost, copies }) => sum + cost * copies, 0);
  if (added > discipline) {
    context.refuse(
      rules.mysticLimit,
      `These powers add ${added} difficulty. A mystic adept with Discipline ${discipline} can add ${discipline} at most.`,
    );
  } else {
    note(context, "caster", rules.mysticCosts, `Powers add ${added} of the ${discipline} that Discipline allows.`);
  }
}

/** The effects on offer for a spell, which for an adept begin with the powers. */
export function effectTable(spell: Spell, skill?: Skill, packs = noPacks): readonly Effect[] {
  if (skill !== "qi" || !spell.skills.includes(skill)) return spell.effects;
  // A sheet's own power wins a name that it shares with a pack's.
  const isOwn = ({ id, from }: Effect): boolean =>
    from !== undefined && spell.effects.some((one) => one.custom && one.id === id);
  const powers = powerCatalog.under(packs).filter((power) => !isOwn(power));
  return [...powers, ...spell.effects.filter(({ id }) => !powers.some((power) => power.id === id))];
}

export function designSpell(input: SpellInput, context: Context): Design {
  const { spell, skill } = input;
  checkCaster(input, context);
  const takesPowers = spell.skills.includes("qi");
  const adept = takesPowers && skill === "qi";
  const table = effectTable(spell, skill, context.packs);
  // A power on another skill's Augment is found too, so that its refusal can say why.
  const chosen = input.effects.map(
    (typed) =>
      lookUp(takesPowers ? [...table, ...powerCatalog.under(context.packs)] : table, typed) ??
      findNamed(`${spell.name} effect`, table, typed, "effects"),
  );
  if (adept) chosen.push(...input.customPowers);
  const picks = chosen
    .filter((effect, index) => chosen.findIndex(({ id }) => id === effect.id) === index)
    .map((effect) => pickOf(effect, chosen.filter(({ id }) => id === effect.id).length, spell, context));
  const design = { spell, adept, picks, packs: context.packs };
  context.explain(...packLines(spell, ...picks.map(({ effect }) => effect)));
  for (const pick of picks) checkPick(pick, design, skill, context);
  if (adept && input.mystic) checkMystic(input, picks, context);
  return design;
}

export function titleOf({ spell, adept, picks }: Design): string {
  const names = picks.map(({ effect, copies }) => `${effect.name}${copies > 1 ? ` ×${copies}` : ""}`);
  return `${adept ? "Qi " : ""}${spell.name}${names.length > 0 ? ` with ${names.join(", ")}` : ""}`;
}
