import type { Context, Situation } from "../../../../engine/actions/index.js";
import type { Rule } from "../../../../engine/basics/index.js";
import {
  about,
  count,
  type Line,
  line,
  type Modifier,
  modifier,
  reminder,
  say,
  sumLine,
  total,
} from "../../../../engine/facts/index.js";
import { optional, word } from "../../../../engine/fields/index.js";
import { homebrewRule, packLines, ruleFor } from "../../../../engine/packs/packs.js";
import { readSpell, spellFields } from "../../content/spell-catalog.js";
import { isBorrowed, type Spell } from "../../content/spells.js";
import { spellTotemFields, totemOnSpell } from "../../content/totems.js";
import { explainRepeating, type Repeatable } from "../../dice/kernel/drain-odds.js";
import { refuseIfHopeless, skillTest, type Test } from "../../dice/success.js";
import { castingRules, effectRules, rollRules } from "../../reference/rules.js";
import { switches } from "../../reference/switches.js";
import {
  casterLine,
  casterSum,
  conditionFields,
  type FociUsed,
  focusFields,
  placeFoci,
  score,
  sustainingModifiers,
  type WithCaster,
} from "../caster.js";
import { type Attack, type Body, capFor, damageTypes, makeDamageDice, physicalTypes } from "../damage.js";
import { karmaFields, readKarma } from "../karma.js";
import { type Opponent, partyOf } from "../opponent.js";
import {
  aimFields,
  aimModifiers,
  lowEssenceModifiers,
  rangeModifier,
  sizeModifier,
  targetModifiers,
} from "./casting-modifiers.js";
import { type Defender, type Defense, defenderFields, readDefenses } from "./defenders.js";
import { type Force, forceFields, readForce, readMagic } from "./force.js";
import { readSpellDrain, spellDrainFields } from "./spell-drain.js";
import { isResisted, readResistance, type Target, type Targets, targetFields } from "./targets.js";

export const attributes = ["st", "dx", "iq", "ht"] as const;

export type Attribute = (typeof attributes)[number];

const { spell: listedSpell, ...unlistedSpellFields } = spellFields;

export const castingFields = {
  spell: listedSpell,
  skill: score("Skill", "The caster's skill with this spell."),
  ...forceFields,
  ...spellDrainFields,
  ...conditionFields,
  ...targetFields,
  ...defenderFields,
  ...aimFields,
  ...focusFields,
  ...karmaFields(["cast", "damage", "drain"]),
  ...spellTotemFields,
  damageType: optional(
    word({ label: "Damage type", help: "The type of a physical spell's damage.", words: physicalTypes }),
  ),
  attribute: optional(
    word({ label: "Attribute", help: "What an Increase or Decrease spell moves.", words: attributes }),
  ),
  ...unlistedSpellFields,
};

export interface SpellParts extends WithCaster {
  readonly aimedAt: Targets;
  readonly opposedBy: readonly Defender[];
}

type Input = Situation<typeof castingFields, SpellParts>;

/** A target, with the numbers that matter against this spell. */
export interface SettledTarget extends Opponent, Body {
  readonly resistance?: Test;
  readonly injury?: number;
}

/** A spell with every number settled, ready to roll. */
export interface Casting extends Repeatable, WithCaster {
  readonly spell: Spell;
  readonly force: Force;
  readonly test: Test;
  readonly targets: readonly [SettledTarget, ...SettledTarget[]];
  readonly defenses: readonly Defense[];
  readonly attack?: Attack;
  readonly attribute?: Attribute;
  readonly radius?: number;
  readonly foci: FociUsed;
}

const resistedCap = 16;

/** `hindrances` are those of the terms that come from the targets, and the caster's player learns only their sum. */
function castingLine(terms: readonly Modifier[], hindrances: readonly Modifier[], targets: Targets): Line {
  const sum = (shown: readonly Modifier[]): Line => sumLine(castingRules.casting, "Casting target", shown, "cast");
  if (total(hindrances) === 0) return about("caster", sum(terms));
  const unseen = modifier(castingRules.casting, "something unseen", total(hindrances));
  const inPart = sum([...terms.filter((term) => !hindrances.includes(term)), unseen]);
  return about(["caster", ...targets.map(partyOf)], sum(terms), about("caster", inPart));
}

function cappedTerms(terms: readonly Modifier[], resisted: boolean, context: Context): readonly Modifier[] {
  const excess = Math.max(0, total(terms) - resistedCap);
  const capped = resisted && excess > 0 && context.isOn(switches.ruleOfSixteen);
  return capped ? [...terms, modifier(switches.ruleOfSixteen, "rule of 16", -excess)] : terms;
}

function readAttack(input: Input, spell: Spell, context: Context): Attack | undefined {
  const { damage: level } = spell;
  if (!level) return undefined;
  const type = spell.type === "mana" ? "mana" : (input.damageType ?? spell.damageType ?? "crushing");
  const extra = context.adjustments("damage");
  if (extra.length > 0) context.explain(casterSum(effectRules.damage, "Added to the damage dice", extra, "damage"));
  const adds = level.adds + total(extra);
  const capped = type === "mana" || (damageTypes[type].cap !== undefined && context.isOn(switches.blowThrough));
  const dice = makeDamageDice(level.dice, adds);
  const rule = isBorrowed(spell) ? effectRules.spellList : ruleFor(spell, effectRules.damage);
  context.explain(casterLine(rule, `${level.name} damage: ${dice} ${type}${spell.stun ? ", to fatigue" : ""}.`));
  if (!capped) {
    context.explain(reminder(effectRules.physicalLimit, `Any usual limit on ${type} damage is for the GM to apply.`));
  }
  return { level, adds, type, track: spell.stun ? "fatigue" : "injury", capped };
}

function explainProtection(attack: Attack, target: SettledTarget, context: Context): void {
  const cap = capFor(attack, target);
  const explain = (rule: Rule, text: string): void => context.explain(about(partyOf(target), line(rule, text)));
  if (target.dr > 0) explain(effectRules.damageOrder, `DR ${target.dr} comes off after the multiplier.`);
  if (Number.isFinite(cap)) explain(effectRules.capLast, `Against HT ${target.ht}, the most is ${cap}.`);
}

function explainReach(spell: Spell, magic: number, [first, ...others]: Targets, context: Context): void {
  if (spell.limit) context.explain(about("caster", reminder(effectRules.spellList, `${spell.name} ${spell.limit}.`)));
  if (spell.notes) context.explain(about("caster", reminder(homebrewRule, `${spell.name}: ${spell.notes}`)));
  if (spell.area) context.explain(casterLine(castingRules.area, `The area has a radius of ${count(magic, "yard")}.`));
  if (others.length > 0) {
    context.explain(
      line(castingRules.areaOdds, say`Success means any target. Other odds for one target are for ${first.name}.`),
    );
  }
}

export function readCasting(input: Input, context: Context): Casting {
  const { caster, aimedAt, shock } = input;
  const [first, ...others] = aimedAt;
  const spell = readSpell(input);
  context.explain(...packLines(spell));
  const force = readForce(input, context);
  const magic = readMagic(input, context);
  if (others.length > 0 && !spell.area) {
    const problem = `${spell.name} has ${aimedAt.length} targets. Only an area spell takes more than 1.`;
    context.refuse(castingRules.area, problem);
  }
  explainReach(spell, magic, aimedAt, context);

  const { range, speed } = aimedAt.every(({ isCaster }) => isCaster) ? { range: 0, speed: 0 } : input;
  const foci = placeFoci(input, input, context);
  const size = input.size === undefined ? [] : [sizeModifier(input.size)];
  const own = [
    modifier(castingRules.casting, "skill", input.skill),
    ...force.terms,
    ...totemOnSpell(input, spell.category, context),
    ...foci.cast,
    ...size,
    rangeModifier(range, speed),
    ...aimModifiers(input, spell, context),
    ...lowEssenceModifiers("caster's", input.essenceLoss, ["caster"], context),
  ];
  const hindrances = targetModifiers(aimedAt, spell, context);
  const terms = [
    ...own,
    ...hindrances,
    ...sustainingModifiers(rollRules.sustaining, caster.sustained, input.sustaining),
    modifier(rollRules.shock, "shock", -shock),
    modifier(rollRules.situation, "modifier", input.modifier),
    ...context.adjustments("cast"),
  ];
  const resisted = !input.object && isResisted(input, spell, context);
  const counted = cappedTerms(terms, resisted, context);
  context.explain(castingLine(counted, hindrances, aimedAt));
  refuseIfHopeless("casting", total(counted), context);

  const incoming = { category: spell.category, force: force.effective, targets: aimedAt.length, size, speed };
  const defenses = readDefenses(input.opposedBy, incoming, context);
  const settle = (target: Target): SettledTarget => {
    const { id, name, karma, modifiers, casterIsSecret, stats } = target;
    const label = others.length > 0 ? say`Resistance (${name})` : "Resistance";
    const resistance = resisted ? readResistance(target, label, spell, force.effective, context) : undefined;
    const dr = spell.damage && spell.type === "physical" ? stats.dr : 0;
    const injury = spell.effect?.kind === "healing" ? stats.injury : undefined;
    return { id, name, karma, modifiers, casterIsSecret, resistance, dr, ht: spell.damage && stats.ht, injury };
  };
  const targets = [settle(first), ...others.map(settle)] as const;
  const attack = readAttack(input, spell, context);
  if (attack && others.length === 0) explainProtection(attack, targets[0], context);
  const drain = readSpellDrain(input, { spell, force: force.plain, magic, patient: first, foci: foci.drain }, context);
  const karma = readKarma(input, context);
  explainRepeating({ drain, karma, shock }, context);
  return {
    spell,
    force,
    test: skillTest(total(counted)),
    defenses,
    targets,
    attack,
    drain,
    shock,
    steadyTarget: total(terms) + shock,
    karma,
    attribute: spell.effect?.kind === "attribute" ? input.attribute : undefined,
    radius: spell.area ? magic : undefined,
    foci: foci.used,
    caster,
  };
}
