import { type Fact, type Line, line, type Phrase, reminder, say, warning } from "../../../engine/facts/index.js";
import type { ExtraSlot } from "../content/catalogs.js";
import { nameOf, type Rank, type RankName } from "../dice/ranks.js";
import { diceRules, spellRules, sustainRules } from "../reference/rules.js";
import type { Slots } from "./assigning/assignments.js";
import { type Casting, type CastingResult, type ComplicationOffer, offerFor, resultOf } from "./casting.js";
import { drainSource, finalEffect } from "./effect.js";
import {
  aboutTarget,
  castingLines,
  describeCosts,
  describeEffect,
  describeRoll,
  toCaster,
  toEitherSide,
} from "./narration.js";
import { type Aim, describeImpact, type Impact, impactOf, isLasting } from "./purposes.js";
import type { RollSetup } from "./setup.js";

export const waysToSustain = ["concentration", "focus", "metamagic", "spirit"] as const;

export interface Holder {
  readonly by: (typeof waysToSustain)[number];
  /** The largest effect die that it holds. Concentration has no limit. */
  readonly rating?: Rank;
}

interface Sustained {
  readonly by: Holder["by"];
  /** The spell's size as assigned, and so that of a Concentration complication. */
  readonly die: RankName;
  /** What it costs a spirit. */
  readonly services: number;
}

function sustainedBy({ by, rating }: Holder, slots: Slots): Sustained | null {
  const size = drainSource(slots);
  if (rating !== undefined && size > rating) return null;
  return { by, die: nameOf(size), services: by === "spirit" ? 1 : 0 };
}

/** For a spell that took effect, and that would lapse by itself. */
function sustainLines(holder: Holder | undefined, slots: Slots): Line[] {
  const die = nameOf(drainSource(slots));
  if (!holder) {
    const ways = `${die} Concentration, or a focus, metamagic or spirit rated ${die} or more`;
    return [reminder(sustainRules.duration, `To keep it past this turn takes ${ways}.`)];
  }
  if (holder.rating === undefined) {
    return [reminder(sustainRules.concentrationTerms, `The ${die} Concentration joins every pool against the caster.`)];
  }
  const named = `The ${nameOf(holder.rating)} ${holder.by}`;
  return sustainedBy(holder, slots)
    ? [line(sustainRules.holders, `${named} holds the ${die} spell, and no other.`)]
    : [warning(sustainRules.holders, `${named} cannot hold a ${die} spell. Concentration still could.`)];
}

function describeSustained({ by, die, services }: Sustained): string {
  if (by === "concentration") return `Sustained, with a ${die} Concentration complication.`;
  return `Sustained by the ${by}${services > 0 ? ", as one service" : ""}.`;
}

/** A spell as it stands before any die is rolled. */
export interface Spell extends RollSetup {
  readonly aim: Aim;
  readonly holder?: Holder;
  readonly freeExtraEffects: boolean;
}

/** A character whom an effect die is for. */
export interface Bearer {
  readonly id: string;
  readonly name: Phrase;
}

export interface TargetResult extends Impact {
  readonly success: boolean;
  readonly opposition: number;
  readonly effect: RankName;
  /** The 1s on the dice that opposed the spell. */
  readonly hitches: number;
  /** A complication from the defender's hitches, which is the caster's to buy. */
  readonly extraEffect: ComplicationOffer | null;
}

export interface SpellResult extends CastingResult {
  readonly purpose: Aim["purpose"];
  /** The largest effect die as assigned, which is what a holder must bear. */
  readonly size: RankName;
  readonly targets: readonly TargetResult[];
  /** Stress and complications last `until-recovered`. It is `none` when nothing took effect. */
  readonly lasts: "none" | "turn" | "sustained" | "until-recovered";
  readonly sustained: Sustained | null;
}

export function spellResultOf(spell: Spell, casting: Casting): SpellResult {
  const { caster, opposition, aim, holder } = spell;
  const { assignment, against } = casting;
  const assigned = [assignment.primary, ...assignment.others];
  const targets = against.map(({ total, hitches, verdict }, index): TargetResult => {
    const effect = finalEffect(assigned[index] as Rank, verdict);
    const exposed = verdict.success && opposition.kind === "defenders";
    return {
      success: verdict.success,
      opposition: total,
      effect: nameOf(effect),
      hitches,
      ...impactOf(aim, effect),
      extraEffect: exposed ? offerFor(hitches, spell.freeExtraEffects) : null,
    };
  });
  const tookEffect = targets.some(({ effect }) => effect !== "none");
  const sustained = tookEffect && holder ? sustainedBy(holder, assignment) : null;
  const unaided = isLasting(aim) ? "until-recovered" : "turn";
  const lasts = sustained ? "sustained" : tookEffect ? unaided : "none";
  const size = nameOf(drainSource(assignment));
  return { ...resultOf(caster, opposition, casting), purpose: aim.purpose, size, targets, lasts, sustained };
}

function* targetLines(target: TargetResult, prefix: string, inCampaign: boolean): Generator<Line> {
  const { effect, stress, trait, extraEffect } = target;
  if (effect === "d12+" && !stress && trait?.after !== "d12+") {
    yield reminder(diceRules.pastD12, `${prefix}Past d12, the spell wins outright or yields a second effect die.`);
  }
  if (extraEffect && !inCampaign) {
    const price = extraEffect.plotPoints > 0 ? "for a plot point" : "at no cost";
    const offer = `The defender's hitches offer a ${extraEffect.die} complication, such as catching fire, ${price}.`;
    yield reminder(spellRules.extraEffectSize, prefix + offer);
  }
}

export function spellLines({ caster, opposition, holder }: Spell, casting: Casting, result: SpellResult): Line[] {
  const { targets, lasts } = result;
  const { inCampaign } = caster.participants;
  const lapses = lasts === "turn" || lasts === "sustained";
  const own = [
    ...targets.flatMap((target, index) => [...targetLines(target, aboutTarget(index, targets.length), inCampaign)]),
    ...(lapses && (holder || !inCampaign) ? sustainLines(holder, casting.assignment) : []),
  ];
  return [...castingLines(caster, opposition, casting, result), ...toCaster(own)];
}

export function describeSlot(extra: ExtraSlot | undefined, { success, slot = "none" }: SpellResult): string[] {
  if (!extra || !success) return [];
  if (slot === "none") return [`The ${extra.name} slot is empty, and does nothing.`];
  const meaning = extra.gives?.[slot];
  return [`${extra.name} is a ${slot}${meaning ? `: ${meaning.replace(/\.$/, "")}` : ""}.`];
}

/** How the roll went at each bearer, for a campaign that goes on to say what the effect does. */
export function describeAtBearers(bearers: readonly (Bearer | undefined)[], result: SpellResult): Fact[] {
  if (result.botch) return [toEitherSide(describeEffect(result))];
  return result.targets.map((target, index, { length }) => {
    const bearer = bearers[index];
    const prefix = bearer && length > 1 ? say`${bearer.name}: ` : aboutTarget(index, length);
    return toEitherSide(say`${prefix}${describeEffect({ ...result, ...target })}`, bearer);
  });
}

export function describeSpell(result: SpellResult): string[] {
  const { targets, sustained, lasts } = result;
  const perTarget = targets.slice(0, result.botch ? 1 : undefined).map((target, index) => {
    const rolled = describeRoll({ ...result, success: target.success, opposition: target.opposition });
    const impact = target.success ? ` ${describeImpact(target.effect, target)}` : "";
    return result.botch ? rolled : aboutTarget(index, targets.length) + rolled + impact;
  });
  return [
    ...perTarget,
    ...describeCosts(result),
    ...(sustained ? [describeSustained(sustained)] : []),
    ...(lasts === "turn" ? ["The spell ends with this turn."] : []),
  ];
}
