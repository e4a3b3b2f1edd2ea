import { inFull } from "../../../../dice/phrase.js";
import type { Duration } from "../../content/spells.js";
import { type Critical, criticalOf, marginOf, pointsOf, successesOf } from "../../dice/success.js";
import type { FociUsed } from "../caster.js";
import { damageTo, multiplied, multiplierFor } from "../damage.js";
import type { Cost, Track } from "../drain.js";
import type { Attribute, Casting, SettledTarget } from "./casting.js";
import type { RestrictionId } from "./force.js";

/** What a spell does to one target. */
export interface TargetResult {
  readonly name: string;
  readonly points: number;
  readonly successes: number;
  readonly damage?: { readonly amount: number; readonly track: Track };
  /** Where players follow the cast, the damage before DR and the cap, which are the target's secrets. */
  readonly rawDamage?: number;
  readonly healed?: number;
  /** A number that the spell moves while it lasts. `attribute` stands for one that was not named. */
  readonly modifier?: { readonly on: Attribute | "attribute" | "reflexes" | "dr"; readonly amount: number };
}

/** `points`, `successes` and `damage` are those of the first target. */
export interface SpellResult extends Cost {
  readonly spell: string;
  /** The Force as chosen, and with restrictions. */
  readonly force: number;
  readonly effectiveForce: number;
  /** The target number of the casting roll. */
  readonly target: number;
  readonly critical: Critical;
  /** Whether any target is left with 1 or more net points. */
  readonly success: boolean;
  readonly outcome: "effect" | "missed" | "made-exactly" | "defended" | "resisted";
  /** The points of the casting roll, and what Spell Defense left of them. */
  readonly castPoints: number;
  readonly pointsPastDefense: number;
  readonly points: number;
  readonly successes: number;
  readonly damage: number;
  readonly targets: readonly [TargetResult, ...TargetResult[]];
  readonly duration: Duration;
  /** In yards, for an area spell. */
  readonly radius?: number;
  readonly restrictions: readonly RestrictionId[];
  readonly foci: FociUsed;
  /** In a campaign, the id of a defender or target for each point of Karma that they spent. */
  readonly opposingKarma?: readonly string[];
  /** Where there are players, the id of each defender who rolled. */
  readonly defendedBy?: readonly string[];
}

/** How the dice fell, drain aside. */
interface SpellRolls {
  readonly cast: number;
  /** The points left after Spell Defense. */
  readonly defended: number;
  /** The net points on each target. */
  readonly nets: readonly number[];
  /** The total of the damage dice, or 0 where they were not rolled. */
  readonly damage: number;
}

export function healedBy({ injury }: SettledTarget, points: number): number {
  return Math.min(points, injury ?? points);
}

function modifierFrom({ spell: { effect }, attribute }: Casting, points: number): TargetResult["modifier"] {
  if (points === 0) return undefined;
  if (effect?.kind === "armor") return { on: "dr", amount: successesOf(points) };
  return effect && "step" in effect ? { on: attribute ?? effect.kind, amount: effect.step } : undefined;
}

function targetResult(casting: Casting, target: SettledTarget, points: number, rolled: number): TargetResult {
  const { attack, spell } = casting;
  const modifier = modifierFrom(casting, points);
  return {
    name: inFull(target.name),
    points,
    successes: successesOf(points),
    ...(attack && { damage: { amount: damageTo(target, attack, rolled, multiplierFor(points)), track: attack.track } }),
    ...(attack && casting.caster.isOpen && { rawDamage: multiplied(attack, rolled, multiplierFor(points)) }),
    ...(spell.effect?.kind === "healing" && { healed: healedBy(target, points) }),
    ...(modifier && { modifier }),
  };
}

function outcomeOf({ test }: Casting, { cast, defended, nets }: SpellRolls): SpellResult["outcome"] {
  if (pointsOf(test, cast) === 0) return marginOf(test, cast) < 0 ? "missed" : "made-exactly";
  if (defended === 0) return "defended";
  return nets.some((points) => points > 0) ? "effect" : "resisted";
}

export function spellEffects(casting: Casting, rolls: SpellRolls): Omit<SpellResult, keyof Cost> {
  const { spell, force, test, radius, foci } = casting;
  const resultAt = (target: SettledTarget, index: number): TargetResult =>
    targetResult(casting, target, rolls.nets[index] ?? 0, rolls.damage);
  const [main, ...others] = casting.targets;
  const first = resultAt(main, 0);
  const outcome = outcomeOf(casting, rolls);
  return {
    spell: spell.id,
    force: force.plain,
    effectiveForce: force.effective,
    target: test.target,
    critical: criticalOf(test, rolls.cast),
    success: outcome === "effect",
    outcome,
    castPoints: pointsOf(test, rolls.cast),
    pointsPastDefense: rolls.defended,
    points: first.points,
    successes: first.successes,
    damage: first.damage?.amount ?? 0,
    targets: [first, ...others.map((target, index) => resultAt(target, index + 1))],
    duration: spell.duration,
    ...(radius !== undefined && { radius }),
    restrictions: force.restrictions,
    foci,
  };
}
