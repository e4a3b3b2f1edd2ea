import type { Arithmetic } from "../../../dice/index.js";
import { type Context, defineAction, type Figures, type Plan, type Situation } from "../../../engine/actions/index.js";
import { about, openly } from "../../../engine/facts/index.js";
import { type Check, checkMeasures, checkOdds, type PoolModifier, type RollName, spreadsOf } from "../dice/index.js";
import {
  type Attack,
  type Dealt,
  dealtBy,
  describeHit,
  explainStrike,
  harmMeasures,
  leftForGm,
  strikeOf,
  strikeOnOffer,
} from "../mechanics/casting/attack.js";
import {
  type CheckParts,
  type CheckPlan,
  type CheckResult,
  plainCheck,
  plainCheckRule,
  planCheck,
} from "../mechanics/check.js";
import type { SpendOption } from "../mechanics/spending/cart.js";
import { boughtDisable, combatSpends } from "../mechanics/spending/combat.js";
import { combatMishaps } from "../mechanics/spending/mishaps.js";
import { mayWound, strikeSpends } from "../mechanics/spending/qualities.js";
import { campaignRules } from "../reference/index.js";
import { check } from "./check.js";

const measures = { ...checkMeasures, ...harmMeasures };

/** An attack with a weapon, ready to roll. */
export interface WeaponAttack {
  readonly weapon: string;
  /** Nothing for bare hands or claws. */
  readonly kind?: "melee" | "ranged";
  readonly attack: Attack;
  /** What the weapon and the target do to the pool. */
  readonly modifiers: readonly PoolModifier[];
}

type AttackPlan = Plan<CheckResult & Dealt, typeof measures, CheckPlan["setup"]>;

/** `roll` names the roll of an attack that is not the command's own, such as a Counterstrike. */
export function planAttack({ weapon, kind, attack }: WeaponAttack, built: Check, roll?: RollName): AttackPlan {
  const { roller } = built;
  const plan = plainCheck({
    title: about(roller, `Attack (${weapon})`),
    roll,
    check: built,
    explain: (rolled) => explainStrike(campaignRules.weapons, attack, roller, rolled),
    spends(rolled): SpendOption[] {
      const strike = strikeOnOffer(attack, rolled);
      return [...strikeSpends(strike), ...combatSpends(mayWound(strike))];
    },
    mishaps: combatMishaps(kind),
    leftForGm: (rolled) => leftForGm(attack, rolled),
    verdict: ({ success, successes }) =>
      success ? describeHit(attack, roller, strikeOf(attack, successes).damage) : openly("It misses."),
  });
  return {
    ...plan,
    chance: plan.chance.map((result) => ({ ...result, ...dealtBy(attack, result, boughtDisable(result)) })),
    kernel<N>(math: Arithmetic<N>): Figures<typeof measures, N> {
      const { figures, rolls } = checkOdds(math, built, attack.allyEngaged);
      return { ...figures, ...spreadsOf(math, rolls, (rolled) => dealtBy(attack, rolled)) };
    },
  };
}

export const weaponAttack = defineAction({
  summary: "Attack with a weapon or bare hands, and apply the hit.",
  fields: check.fields,
  ...plainCheckRule,
  measures,
  examples: [],
  plan: (input: Situation<typeof check.fields, CheckParts & WeaponAttack>, context: Context): AttackPlan =>
    planAttack(input, planCheck(input, input.roller, context, input.pool, input.modifiers)),
});
