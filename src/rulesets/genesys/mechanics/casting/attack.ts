import type { Context, Measures } from "../../../../engine/actions/index.js";
import type { Rule } from "../../../../engine/basics/index.js";
import {
  about,
  type Fact,
  type Line,
  line,
  type Modifier,
  modifier,
  openly,
  type Party,
  sumLine,
  total,
} from "../../../../engine/facts/index.js";
import { type Grant, hasTrait, type Quality, scopeOf, statOf, textOf } from "../../content/index.js";
import { type PoolModifier, succeeds, type Tally } from "../../dice/index.js";
import { rules } from "../../reference/index.js";
import { harmOf, type Strike } from "../spending/qualities.js";
import { note } from "../telling.js";
import type { SpellInput } from "./fields.js";

/** An Attack before its roll, as plain numbers. */
export interface Attack extends Omit<Strike, "hit" | "successes" | "damage" | "baseDamage"> {
  readonly foe: Party;
  readonly base: readonly Modifier[];
  readonly perSuccess: number;
  readonly unhealed: number;
  readonly injuryAdjustments: readonly Modifier[];
  readonly allyEngaged: boolean;
}

/** What only a campaign knows of an attack's target. */
export interface Foe {
  /** Whose secret their numbers are. */
  readonly party: Party;
  readonly inHolyFog: boolean;
  /** The attacker may not know their soak. */
  readonly soakIsSecret: boolean;
  readonly standing?: Strike["standing"];
}

export const plainFoe: Foe = { party: "target", inHolyFog: false, soakIsSecret: false };

/** The measures of what an attack deals. */
export const harmMeasures = {
  damage: { kind: "number", label: "Damage", of: (result) => result.damage },
  wounds: { kind: "number", label: "Wounds past soak", of: (result) => result.wounds },
  strainDealt: { kind: "number", label: "Strain dealt", of: (result) => result.strainDealt },
} as const satisfies Measures<Dealt>;

export interface Dealt {
  readonly damage?: number;
  /** The first hit's damage past the target's soak, if it goes to wounds. A hit that goes astray deals them none. */
  readonly wounds?: number;
  /** The strain that each target takes before any spend, from Stun Damage, Telepathy or Sleep. */
  readonly strainDealt?: number;
}

const holyDamage = 2;
export const mostDefense = 4;
const notableSizeGap = 2;

/** A holy fog doubles what each success is worth against an antithesis inside it. */
export function damagePerSuccess(usual: number, { inHolyFog }: Foe, input: { readonly antithesis: boolean }): number {
  return inHolyFog && input.antithesis ? holyDamage : usual;
}

export function readAttack(
  input: SpellInput,
  foe: Foe,
  grants: readonly Grant[],
  bonus: readonly Modifier[],
  context: Context,
): Attack {
  const qualities: Partial<Record<Quality, number>> = {};
  for (const grant of grants) if (grant.kind === "quality") qualities[grant.quality] = grant.amount ?? 0;
  const { characteristic } = input;
  const rule = textOf(input.spell);
  return {
    base: [
      modifier(rule, "characteristic", characteristic),
      modifier(rule, "Empowered", statOf(grants, "damage") - characteristic),
      ...bonus,
      ...context.adjustments("damage"),
    ],
    foe: foe.party,
    soakIsSecret: foe.soakIsSecret,
    standing: foe.standing,
    perSuccess: damagePerSuccess(scopeOf(grants, "damage-per-success"), foe, input),
    track: "stun-damage" in qualities ? "strain" : "wounds",
    qualities,
    criticalRating: statOf(grants, "critical-rating") || undefined,
    autoFire: "auto-fire" in qualities && input.autoFire,
    wideBlast: hasTrait(grants, "wide-blast"),
    target: {
      soak: Math.max(0, input.targetSoak + total(context.adjustments("soak"))),
      reduction: input.targetBarrier,
      silhouette: input.targetSilhouette,
    },
    unhealed: input.targetCriticals,
    injuryAdjustments: context.adjustments("critical"),
    allyEngaged: !hasTrait(grants, "engaged-target") && input.allyEngaged,
  };
}

/** What the target does to the pool of a combat check. */
export function combatModifiers(
  input: Pick<SpellInput, "targetDefense" | "targetConcealment" | "targetAdversary">,
  { allyEngaged }: Attack,
): PoolModifier[] {
  const defense = input.targetDefense;
  const source = defense > mostDefense ? `defense (${defense}, capped)` : "defense";
  return [
    ["setback", modifier(rules.defense, source, Math.min(defense, mostDefense))],
    ["setback", modifier(rules.concealment, "concealment", input.targetConcealment)],
    ["upgrade-difficulty", modifier(rules.adversary, "Adversary", input.targetAdversary)],
    ["upgrade-difficulty", modifier(rules.firingIntoMelee, "ally engaged", allyEngaged ? 1 : 0)],
  ];
}

/** Size changes the difficulty of the check and not of the spell, so it is outside the cap. */
export function difficultyForSize(
  input: Pick<SpellInput, "silhouette" | "targetSilhouette">,
  difficulty: number,
  context: Context,
): number {
  const gap = input.targetSilhouette - input.silhouette;
  if (Math.abs(gap) < notableSizeGap) return difficulty;
  const sized = Math.max(0, difficulty - Math.sign(gap));
  note(
    context,
    ["caster", "target"],
    rules.silhouette,
    `The target is much ${gap > 0 ? "larger" : "smaller"}, so the difficulty is ${sized}.`,
  );
  return sized;
}

export function strikeOf(attack: Attack, successes: number): Strike {
  const hit = succeeds(successes);
  const baseDamage = Math.max(0, total(attack.base));
  const damage = hit ? baseDamage + successes * attack.perSuccess : 0;
  return { hit, successes, baseDamage, damage, ...attack };
}

/** Whether a despair turns the hit on someone engaged with the target. */
export function goesAstray(
  attack: Attack | undefined,
  { successes, despair }: Pick<Tally, "successes" | "despair">,
): boolean {
  return Boolean(attack?.allyEngaged) && succeeds(successes) && despair > 0;
}

/** The roll as the GM has it to spend, since a hit that goes astray has used a despair. */
export function leftForGm(attack: Attack | undefined, rolled: Tally): Tally {
  return goesAstray(attack, rolled) ? { ...rolled, despair: rolled.despair - 1 } : rolled;
}

/** The strike that spends are offered for. Nobody yet knows whose soak a stray hit will meet. */
export function strikeOnOffer(attack: Attack, rolled: Tally): Strike {
  return strikeOf(goesAstray(attack, rolled) ? { ...attack, soakIsSecret: true } : attack, rolled.successes);
}

/** `disables` is for a hit whose damage was given up to disable the target. */
export function dealtBy(attack: Attack, rolled: Pick<Tally, "successes" | "despair">, disables = false): Dealt {
  const strike = strikeOf(attack, rolled.successes);
  const { damage, track } = strike;
  const harm = disables || goesAstray(attack, rolled) ? 0 : harmOf(strike);
  return track === "wounds" ? { damage, wounds: harm } : { damage, wounds: 0, strainDealt: harm };
}

/** One who is hit learns how hard, and onlookers only that it hit. */
export function describeHit({ foe }: Attack, attacker: Party, damage: number): Fact {
  const hit = `It hits for ${damage} damage.`;
  return about(attacker, hit, about(foe, hit, openly("It hits.")));
}

export function explainStrike(rule: Rule, attack: Attack, attacker: Party, rolled: Tally): Line[] {
  const { successes } = rolled;
  const strike = strikeOf(attack, successes);
  if (!strike.hit) return [];
  const { soak, reduction } = attack.target;
  const source = attack.perSuccess > 1 ? `for successes (×${attack.perSuccess})` : "for successes";
  const damage = about(
    attacker,
    sumLine(rule, "Damage", [...attack.base, modifier(rule, source, successes * attack.perSuccess)], "damage"),
  );
  if (goesAstray(attack, rolled))
    return [damage, about(attacker, line(rules.firingIntoMelee, "A despair is spent on turning the hit aside."))];
  if (soak + reduction === 0) return [damage];
  const terms = [
    modifier(rules.soak, "damage", strike.damage),
    modifier(rules.soak, "Barrier", -reduction),
    modifier(rules.soak, "soak", -soak),
    modifier(rules.soak, "Pierce", Math.min(soak, attack.qualities.pierce ?? 0)),
  ];
  return [damage, about(attack.foe, sumLine(rules.soak, "Past soak", terms))];
}
