import type { Context } from "../../../../engine/actions/index.js";
import { about, inFull, type Modifier, modifier, sumLine, total } from "../../../../engine/facts/index.js";
import {
  type Duration,
  type EffectSpend,
  type Grant,
  hasTrait,
  horizons,
  type Lasting,
  type RangeBand,
  rangeBands,
  type Subject,
  scopeOf,
  type Track,
  textOf,
} from "../../content/index.js";
import { type Check, type DiceCounts, easy, formidable, nameDifficulty, type PoolModifier } from "../../dice/index.js";
import { rules, switches } from "../../reference/index.js";
import { backgroundModifier, type CheckParts, planCheck, skillDice } from "../check.js";
import { note, warn } from "../telling.js";
import { Binder, type Pending, settle } from "./amounts.js";
import { type Attack, combatModifiers, difficultyForSize, type Foe, readAttack } from "./attack.js";
import { type BoughtEffect, type Design, designSpell } from "./design.js";
import type { SpellInput } from "./fields.js";
import { aidOf } from "./implement.js";

export interface BoundSpend extends Omit<EffectSpend, "adds"> {
  readonly pick: BoughtEffect;
  readonly adds: readonly Grant<Pending>[];
}

/** What a cast goes by besides its flags. */
export interface CastParts extends CheckParts {
  readonly foe: Foe;
  /** A campaign applies the result, so it rolls the injuries and hazards and tells of the harm itself. */
  readonly inCampaign: boolean;
}

/** A spell that is ready to roll, with nothing left to read from the input. */
export interface Casting extends Design {
  readonly inCampaign: CastParts["inCampaign"];
  readonly check: Check;
  readonly on: Subject;
  readonly range?: RangeBand;
  readonly duration?: Duration;
  readonly grants: readonly Grant<Pending>[];
  /** Effects on clocks of their own. */
  readonly apart: readonly (Lasting<Pending> & { readonly source: string })[];
  readonly spends: readonly BoundSpend[];
  readonly attack?: Attack;
  readonly healingBonus: readonly Modifier[];
  readonly hasImplement: boolean;
  readonly strainTrack: Track;
  readonly targetPool?: DiceCounts;
  /** The spell's own difficulty, which the cap applies to. The check's can differ, as by the target's size. */
  readonly difficulty: number;
}

type Bound = { [Key in "grants" | "apart" | "spends"]: Casting[Key] };

export const furthestBand = rangeBands.length - 1;

function baseDifficulty(input: SpellInput, { spell, adept }: Design): Modifier[] {
  if (adept) return [modifier(rules.adeptAugment, "Qi Augment", easy)];
  const rule = textOf(spell);
  if (spell.takes === "horizon") return [modifier(rule, `${spell.name} (${input.horizon})`, horizons[input.horizon])];
  const alien = spell.takes === "alien-mind" ? [modifier(rule, "alien mind", input.alienMind)] : [];
  return [modifier(rule, spell.name, spell.difficulty), ...alien];
}

/** `surcharges` count as effects do, and `discounts` are those of an implement. */
function difficultyOf(
  input: SpellInput,
  design: Design,
  { surcharges, discounts }: { surcharges: readonly Modifier[]; discounts: readonly Modifier[] },
  context: Context,
): number {
  const base = baseDifficulty(input, design);
  const costs = design.picks.map(({ effect, cost, copies, costRule }) =>
    modifier(costRule, effect.name, cost * copies),
  );
  const priced = [...base, ...costs, ...surcharges];
  const terms = [...priced, ...discounts];
  const floor = Math.min(total(base), total(priced));
  terms.push(modifier(rules.discountFloor, "to stay at the base", Math.max(0, floor - total(terms))));
  terms.push(modifier(rules.easyFloor, "to stay at Easy", Math.max(0, easy - total(terms))));
  const difficulty = total(terms);
  const sum = sumLine(rules.spellDifficulty, "Difficulty", terms);
  if (difficulty > formidable) {
    context.refuse(
      rules.difficultyCap,
      `${inFull(sum.text)}. No spell can be cast above difficulty ${nameDifficulty(formidable)}.`,
    );
  }
  context.explain(about("caster", sum));
  return difficulty;
}

function castingPenalties(input: SpellInput): PoolModifier[] {
  return [
    backgroundModifier(input.background),
    ["setback", modifier(rules.castingPenalties, "no hand free", input.handsFull ? 1 : 0)],
    ["setback", modifier(rules.castingPenalties, "unable to speak", input.silenced ? 2 : 0)],
    ["setback", modifier(rules.castingPenalties, "hampered", input.hampered ? 1 : 0)],
    ["upgrade-difficulty", modifier(rules.castingPenalties, "distracted", input.distracted ? 1 : 0)],
    ["upgrade-difficulty", modifier(rules.counterspell, "counterspell", input.counterspelled ? 1 : 0)],
  ];
}

function rangeOf(
  input: SpellInput,
  { spell, adept, picks }: Design,
  grants: readonly Grant[],
  context: Context,
): RangeBand | undefined {
  if (adept || !spell.range) return undefined;
  const close = picks.find(({ effect }) => effect.touches);
  if (close && spell.takes === "disguise") {
    note(
      context,
      "caster",
      rules.characterEffects,
      `${close.effect.name} makes this a disguise, cast from engaged range.`,
    );
  }
  const touching = close || (spell.takes === "disguise" && input.disguise);
  const start = touching ? "engaged" : spell.range;
  const room = furthestBand - rangeBands.indexOf(start);
  const [bands, area] = [scopeOf(grants, "range"), scopeOf(grants, "area")];
  if (bands > room)
    context.refuse(rules.furthestBand, `Range ×${bands} from ${start} goes past extreme range. The most is ×${room}.`);
  if (area > furthestBand)
    context.refuse(rules.furthestBand, `Extend ×${area} goes past extreme range. The most is ×${furthestBand}.`);
  return rangeBands[rangeBands.indexOf(start) + Math.min(bands, room)];
}

function durationOf({ spell, adept }: Design, sustained: boolean, context: Context): Duration | undefined {
  if (adept || sustained) return { until: "encounter-ends" };
  const switched = spell.switchedConcentration && context.isOn(switches[spell.switchedConcentration]);
  return spell.concentration || switched ? { until: "concentration-lapses" } : spell.duration;
}

function bindEffects({ spell, picks }: Design, on: Subject, binder: Binder): Bound {
  const grants = picks.some(({ effect }) => effect.supersedes) ? [] : [...binder.grants(spell.grants)];
  const [apart, spends]: [Bound["apart"][number][], Bound["spends"][number][]] = [[], []];
  for (const pick of picks) {
    const { effect } = pick;
    grants.push(...binder.grants(effect.grants, pick.copies));
    if (effect.apart) {
      const timed = effect.apart.duration;
      const duration = "amount" in timed ? { ...timed, amount: binder.amount(timed.amount) } : timed;
      apart.push({ source: effect.id, on, grants: binder.grants(effect.apart.grants), duration });
    }
    for (const spend of effect.spends ?? [])
      if (binder.holds(spend)) spends.push({ pick, ...spend, adds: binder.grants(spend.adds) });
  }
  return { grants, apart, spends };
}

/** An illusion can hide things, but it cannot hurt, hold or change the size of anyone. */
function harmlessIfIllusory(bound: Bound): Bound {
  if (!hasTrait(bound.grants, "illusory")) return bound;
  const isReal = (grant: Grant<Pending>): boolean =>
    ["harm", "hazard", "quality"].includes(grant.kind) || (grant.kind === "stat" && grant.stat === "silhouette");
  return {
    ...bound,
    grants: bound.grants.filter((grant) => !isReal(grant)),
    spends: bound.spends.filter(({ adds }) => !adds.some(isReal)),
  };
}

export function planCasting(input: SpellInput, { roller, foe, inCampaign }: CastParts, context: Context): Casting {
  const design = designSpell(input, context);
  const aid = aidOf(input, design, context);
  const on = design.adept ? "caster" : design.spell.on;
  const binder = new Binder(input, context);
  const bound = harmlessIfIllusory(bindEffects(design, on, binder));
  if (binder.usedKnowledge && input.knowledge === 0) {
    warn(context, "caster", rules.knowledge, "With no ranks in Knowledge, the effects that it rates come to 0.");
  }
  const fixed = settle(bound.grants, 0);
  const range = rangeOf(input, design, fixed, context);
  const attack =
    design.spell.hostile === "combat" ? readAttack(input, foe, fixed, aid?.damage ?? [], context) : undefined;

  const surcharges = attack?.autoFire ? [modifier(rules.autoFireCost, "Auto-fire", 1)] : [];
  const difficulty = difficultyOf(input, design, { surcharges, discounts: aid?.discounts ?? [] }, context);
  const dice = skillDice(input, attack ? difficultyForSize(input, difficulty, context) : difficulty, context);
  const modifiers = [
    ...castingPenalties(input),
    ...(aid?.dice ?? []),
    ...(attack ? combatModifiers(input, attack) : []),
  ];
  return {
    check: planCheck(input, roller, context, dice, modifiers),
    ...design,
    ...bound,
    inCampaign,
    difficulty,
    on,
    range,
    duration: durationOf(design, aid?.sustains ?? false, context),
    attack,
    healingBonus: aid?.healing ?? [],
    hasImplement: aid !== undefined,
    strainTrack: input.casterType === "rival" ? "wounds" : "strain",
    targetPool: fixed.some(({ kind }) => kind === "hazard") ? input.targetPool : undefined,
  };
}
