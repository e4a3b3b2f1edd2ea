import type { Context } from "../../../../engine/actions/action.js";
import { about } from "../../../../engine/facts/facts.js";
import {
  count,
  type Line,
  line,
  type Modifier,
  modifier,
  reminder,
  sumLine,
  total,
} from "../../../../engine/facts/working.js";
import { integer, optional, type Values, word } from "../../../../engine/fields/fields.js";
import { homebrewRule, packLines, ruleFor } from "../../../../engine/packs/packs.js";
import { rangeModifier, sizeModifier } from "../../content/distance.js";
import { isBorrowed, type Spell } from "../../content/spells.js";
import { spellTotemFields, totemOnSpell } from "../../content/totems.js";
import { explainRepeating, type Repeatable } from "../../dice/kernel/drain-odds.js";
import { refuseIfHopeless, skillTest, type Test } from "../../dice/success.js";
import { castingRules, effectRules, rollRules } from "../../reference/rules.js";
import { switches } from "../../reference/switches.js";
import { conditionFields, type FociUsed, focusFields, placeFoci, sustainingModifiers } from "../caster.js";
import { type Attack, capFor, damageTypes, makeDamageDice, physicalTypes } from "../damage.js";
import { karmaFields, readKarma } from "../karma.js";
import { partyOf, type StagedContext } from "../stage.js";
import { aimFields, aimModifiers, lowEssenceModifiers, subjectModifiers } from "./casting-modifiers.js";
import { type Defenses, defenderFields, readDefenders } from "./defenders.js";
import { type Force, forceFields, readForce, readMagic } from "./force.js";
import { readSpell, spellFields } from "./spell-choice.js";
import { readSpellDrain, spellDrainFields } from "./spell-drain.js";
import {
  isOnSelf,
  isResisted,
  readResistance,
  readSubjects,
  type Subject,
  type Target,
  targetFields,
} from "./targets.js";

export const attributes = ["st", "dx", "iq", "ht"] as const;

export type Attribute = (typeof attributes)[number];

const { spell: listedSpell, ...unlistedSpellFields } = spellFields;

export const castingFields = {
  spell: listedSpell,
  skill: integer({ label: "Skill", help: "The caster's skill with this spell.", min: 1, max: 50 }),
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

type Input = Values<typeof castingFields>;

/** A spell with every number settled, ready to roll. */
export interface Casting extends Repeatable, Defenses {
  readonly spell: Spell;
  readonly force: Force;
  readonly test: Test;
  readonly targets: readonly [Target, ...Target[]];
  readonly attack?: Attack;
  readonly attribute?: Attribute;
  readonly radius?: number;
  readonly foci: FociUsed;
  readonly watched?: boolean;
}

const resistedCap = 16;

/** `hindrances` are those of the terms that come from the targets, and the caster's player learns only their sum. */
function castingLine(terms: readonly Modifier[], hindrances: readonly Modifier[], subjects: readonly Subject[]): Line {
  const sum = (shown: readonly Modifier[]): Line => sumLine(castingRules.casting, "Casting target", shown);
  if (total(hindrances) === 0) return about("caster", sum(terms));
  const unseen = modifier(castingRules.casting, "something unseen", total(hindrances));
  const veiled = sum([...terms.filter((term) => !hindrances.includes(term)), unseen]);
  return about(["caster", ...subjects.map(partyOf)], sum(terms), about("caster", veiled));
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
  if (extra.length > 0)
    context.explain(about("caster", sumLine(effectRules.damage, "Added to the damage dice", extra)));
  const adds = level.adds + total(extra);
  const capped = type === "mana" || (damageTypes[type].cap !== undefined && context.isOn(switches.blowThrough));
  const dice = makeDamageDice(level.dice, adds);
  const rule = isBorrowed(spell) ? effectRules.spellList : ruleFor(spell, effectRules.damage);
  context.explain(
    about("caster", line(rule, `${level.name} damage: ${dice} ${type}${spell.stun ? ", to fatigue" : ""}.`)),
  );
  if (!capped) {
    context.explain(reminder(effectRules.physicalLimit, `Any usual limit on ${type} damage is for the GM to apply.`));
  }
  return { level, adds, type, track: spell.stun ? "fatigue" : "injury", capped };
}

function targetOf(subject: Subject, spell: Spell, resistance: Test | undefined): Target {
  return {
    name: subject.name,
    opponent: subject.opponent,
    resistance,
    dr: spell.damage && spell.type === "physical" ? subject.get("dr") : 0,
    ht: spell.damage && subject.get("ht"),
    injury: spell.effect?.kind === "healing" ? subject.get("injury") : undefined,
  };
}

function explainProtection(attack: Attack, target: Target, context: Context): void {
  const cap = capFor(attack, target);
  if (target.dr > 0)
    context.explain(
      about(partyOf(target), line(effectRules.damageOrder, `DR ${target.dr} comes off after the multiplier.`)),
    );
  if (Number.isFinite(cap))
    context.explain(about(partyOf(target), line(effectRules.capLast, `Against HT ${target.ht}, the most is ${cap}.`)));
}

function explainReach(
  spell: Spell,
  magic: number,
  [first, ...others]: readonly [Subject, ...Subject[]],
  context: Context,
): void {
  if (spell.limit) context.explain(about("caster", reminder(effectRules.spellList, `${spell.name} ${spell.limit}.`)));
  if (spell.notes) context.explain(about("caster", reminder(homebrewRule, `${spell.name}: ${spell.notes}`)));
  if (spell.area)
    context.explain(about("caster", line(castingRules.area, `The area has a radius of ${count(magic, "yard")}.`)));
  if (others.length > 0) {
    context.explain(
      line(castingRules.areaOdds, `Success means any target. Other odds for one target are for ${first.name}.`),
    );
  }
}

export function readCasting(input: Input, context: StagedContext): Casting {
  const spell = context.stage?.spell ?? readSpell(input);
  context.explain(...packLines(spell));
  const force = readForce(input, context);
  const magic = readMagic(input, context);
  const subjects = readSubjects(input, spell, context);
  const [first, ...others] = subjects;
  explainReach(spell, magic, subjects, context);

  const { shock } = input;
  const { range, speed } = isOnSelf(subjects) ? { range: 0, speed: 0 } : input;
  const foci = placeFoci(input, input, ["cast", "drain"], context);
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
  const hindrances = subjectModifiers(subjects, spell, context);
  const terms = [
    ...own,
    ...hindrances,
    ...sustainingModifiers(rollRules.sustaining, input.sustaining, context.stage?.sustained),
    modifier(rollRules.shock, "shock", -shock),
    modifier(rollRules.situation, "modifier", input.modifier),
    ...context.adjustments("cast"),
  ];
  const resisted = !input.object && isResisted(input, spell, context);
  const counted = cappedTerms(terms, resisted, context);
  context.explain(castingLine(counted, hindrances, subjects));
  refuseIfHopeless("casting", total(counted), context);

  const incoming = { category: spell.category, force: force.effective, targets: subjects.length, size, speed };
  const defenses = readDefenders(input, incoming, context);
  const readTarget = (subject: Subject): Target => {
    const label = others.length > 0 ? `Resistance (${subject.name})` : "Resistance";
    return targetOf(
      subject,
      spell,
      resisted ? readResistance(subject, label, spell, force.effective, context) : undefined,
    );
  };
  const targets = [readTarget(first), ...others.map(readTarget)] as const;
  const attack = readAttack(input, spell, context);
  if (attack && others.length === 0) explainProtection(attack, targets[0], context);
  const drain = readSpellDrain(input, { spell, force: force.plain, magic, patient: first, foci: foci.drain }, context);
  const karma = readKarma(input, context);
  explainRepeating({ drain, karma, shock }, context);
  return {
    spell,
    force,
    test: skillTest(total(counted)),
    ...defenses,
    targets,
    attack,
    drain,
    shock,
    steadyTarget: total(terms) + shock,
    karma,
    attribute: spell.effect?.kind === "attribute" ? input.attribute : undefined,
    radius: spell.area ? magic : undefined,
    foci: foci.used,
    watched: context.stage?.watched,
  };
}
